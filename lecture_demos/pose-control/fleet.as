// Works out every robot's whole trip in advance, so that the paths follow the mouse and the sliders at once.

#include "drivers.as"

const int tripTicks = 313; // Ten seconds.

class Trip {
    array<Pose> poses; // One for each tick, from 0 to tripTicks.
    array<Vec2> path;
    bool isBackwards;
}

class Fleet {
    array<Trip> trips;
    array<Pose> goals; // One for each tick.
    string problem;    // With the submission, if there is one.

    Fleet(const Settings&in settings, const array<Pose>&in starts, const Pose&in goal) {
        for (int tick = 0; tick <= tripTicks; tick++) {
            goals.insertLast(kinematics::poseAfter(goal, settings.goalMotion(), tick * kinematics::tickSeconds));
        }
        // Ends an endless loop, with its line, before it freezes the window.
        if (settings.solver != "native") sim::limitSubmission(20000000);
        trips.resize(starts.length());
        bool hasMoved = false;
        for (int i = 0; i < trips.length(); i++) {
            drive(trips[i], settings, starts[i]);
            hasMoved = hasMoved || trips[i].path.last() != starts[i].position;
        }
        const bool shouldMove = !settings.usesGains() || settings.gains.kRho != 0;
        if (problem.isEmpty() && !hasMoved && shouldMove) problem = "no robot moves. Is that task still to be written?";
    }

    // By the assignment's tolerances.
    bool isOnGoal(int robot, int tick) const {
        const Pose@ pose = trips[robot].poses[tick];
        return pose.position.distanceTo(goals[tick].position) <= 0.05 &&
               abs(wrapAngle(pose.heading - goals[tick].heading)) <= 0.05;
    }

    int countOnGoal(int tick) const {
        int count = 0;
        for (int i = 0; i < trips.length(); i++) {
            if (isOnGoal(i, tick)) count++;
        }
        return count;
    }

    // The first robot's error as the engine's law sees it: with one gain at 1 and the rest at 0, it returns one part.
    Polar errorAt(int tick) const {
        const Pose@ robot = trips[0].poses[tick];
        const Pose@ goal = goals[tick];
        const bool reverses = trips[0].isBackwards;
        const Vec2 first = steer::toPose(robot.position, robot.heading, goal.position, goal.heading, 1, 1, 0, reverses);
        const Vec2 last = steer::toPose(robot.position, robot.heading, goal.position, goal.heading, 0, 0, 1, reverses);
        return Polar(abs(first.x), first.y, last.y);
    }

    private void drive(Trip@ trip, const Settings&in settings, Pose robot) {
        // Any nearer, and the bearing would be rounding error.
        const double resolution = 1e-9;
        const bool facesAway = (goals[0].position - robot.position).dot(polar(1, robot.heading)) < 0;
        trip.isBackwards = facesAway && settings.mayReverse && !settings.isMoving;
        for (int tick = 0; tick <= tripTicks; tick++) {
            trip.poses.insertLast(robot);
            trip.path.insertLast(robot.position);
            if (!problem.isEmpty()) continue;
            if (settings.usesGains() && robot.position.distanceTo(goals[tick].position) < resolution) continue;
            try {
                const Motion motion = command(settings, robot, goals[tick], trip.isBackwards, problem);
                robot = kinematics::poseAfter(robot, motion, kinematics::tickSeconds);
            } catch {
                problem = getExceptionInfo();
            }
        }
    }
}
