// One method's go at a scene, and what is measured of it.

#include "drivers.as"

class Trial {
    crowd::CrowdModel method;
    Walk walk;
    Walk before;     // As the agents saw it when they last chose.
    double swerving; // All changes of velocity added up, in m/s for each agent.
    double overlap;  // The deepest so far, in metres.
    string problem;  // With the submission, if there is one.

    Trial(crowd::CrowdModel method, const Walk&in scene) {
        this.method = method;
        walk = scene;
        before = scene;
    }

    bool isOver() const { return walk.isOver() || !problem.isEmpty(); }

    void step(const Settings&in settings) {
        if (isOver()) return;
        array<Vec2>@ velocities;
        try {
            @velocities = chooseVelocities(walk, method, settings);
            inspect(velocities);
        } catch {
            blame(getExceptionInfo());
        }
        if (!problem.isEmpty()) return;
        before = walk;
        for (int i = 0; i < velocities.length(); i++) {
            if (walk.hasArrived[i]) continue;
            swerving += velocities[i].distanceTo(walk.agents[i].velocity) / velocities.length();
            walk.agents[i].velocity = velocities[i];
        }
        walk.advance(settings.step);
        overlap = max(overlap, walk.worstOverlap());
    }

    // An agent's velocity to the left of the straight line from its start to its goal.
    double sidewaysOf(int agent) const {
        if (isOver() || walk.hasArrived[agent]) return 0;
        return (walk.goals[agent] - walk.trails[agent][0]).normalized().cross(walk.agents[agent].velocity);
    }

    // The walk is up to a step ahead of the picture, which shows it at `time`.
    Vec2 positionAt(int agent, double time) const {
        const double early = before.hasArrived[agent] ? 0.0 : max(0.0, walk.time - time);
        return walk.agents[agent].position - walk.agents[agent].velocity * early;
    }

    private void inspect(const array<Vec2>&in velocities) {
        bool isMoving = false;
        for (int i = 0; i < velocities.length(); i++) {
            if (!isPossible(velocities[i])) blame("a speed is " + velocities[i].length() + "; the top is " + topSpeed);
            isMoving = isMoving || velocities[i] != Vec2();
        }
        if (!isMoving && walk.time == 0) blame("nobody moves. Is it still to be written?");
    }

    private void blame(const string&in words) { problem = "chooseBy" + nameOf(method) + ": " + words; }
}
