// Who chooses the velocities: the assignment's functions, or the engine's crowd.

#include "provided/oracle.as"
#include "provided/walk.as"

import Vec2 chooseByVO(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon)
    from "submission";
import Vec2 chooseByRVO(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon)
    from "submission";
import Vec2 chooseByORCA(const Agent&in self, const array<Agent>&in neighbors, const array<Wall>&in walls,
                         const Vec2&in preferred, double horizon, double step) from "submission";

// What the sliders say.
class Settings {
    string scene;
    int count;
    double radius;
    double horizon;
    double step;
    bool isNative;
}

string nameOf(crowd::CrowdModel method) {
    if (method == crowd::orca) return "ORCA";
    return method == crowd::vo ? "VO" : "RVO";
}

// One for each agent. A submission may throw, or give one that is not possible.
array<Vec2>@ chooseVelocities(const Walk@ walk, crowd::CrowdModel method, const Settings&in settings) {
    if (settings.isNative) return askEngine(walk, method, settings);
    // Ends an endless loop, with its line, before it freezes the window.
    sim::limitSubmission(50000000);
    array<Vec2> velocities(walk.agents.length());
    for (int i = 0; i < velocities.length(); i++) {
        if (!walk.hasArrived[i]) velocities[i] = askSubmission(walk, i, method, settings);
    }
    return velocities;
}

array<Vec2>@ askEngine(const Walk@ walk, crowd::CrowdModel method, const Settings&in settings) {
    crowd::Crowd discs(method, walk.room);
    discs.horizon = settings.horizon;
    discs.wallHorizon = wallHorizon;
    discs.range = sightRange;
    discs.maxNeighbors = walk.agents.length();
    array<int> walkers;
    for (int i = 0; i < walk.agents.length(); i++) {
        if (walk.hasArrived[i]) continue;
        const Agent@ agent = walk.agents[i];
        const int disc = discs.add(agent.position, agent.radius, agent.maxSpeed);
        discs.place(disc, agent.position, agent.velocity);
        discs.setPreferredVelocity(disc, walk.preferredBy(i));
        walkers.insertLast(i);
    }
    discs.step(settings.step);
    array<Vec2> velocities(walk.agents.length());
    for (int disc = 0; disc < walkers.length(); disc++) velocities[walkers[disc]] = discs.velocityOf(disc);
    return velocities;
}

Vec2 askSubmission(const Walk@ walk, int agent, crowd::CrowdModel method, const Settings&in settings) {
    const Agent@ self = walk.agents[agent];
    const array<Agent>@ neighbors = walk.neighborsOf(agent);
    if (method == crowd::orca) {
        return chooseByORCA(self, neighbors, walk.walls, walk.preferredBy(agent), settings.horizon, settings.step);
    }
    // The assignment's VO and RVO know nothing of walls, so what they are asked and what they answer are kept off them.
    const array<crowd::HalfPlane>@ limits = oracle::wallLimits(self, walk.walls, wallHorizon);
    const Vec2 preferred = crowd::nearestAllowed(limits, walk.preferredBy(agent), topSpeed);
    const Vec2 answer = method == crowd::vo ? chooseByVO(self, neighbors, preferred, settings.horizon)
                                            : chooseByRVO(self, neighbors, preferred, settings.horizon);
    return isPossible(answer) ? crowd::nearestAllowed(limits, answer, topSpeed) : answer;
}

bool isPossible(const Vec2&in velocity) {
    return velocity.isFinite() && velocity.length() <= topSpeed + 0.001;
}
