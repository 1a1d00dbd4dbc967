// Who steers: the assignment's law, its whole controller, or the engine's law.

#include "provided/robot.as"

import Motion controlLaw(Pose robot, Pose goal, Gains gains, bool isBackwards) from "submission";
import Wheels park(Pose robot, Pose goal, Chassis chassis, bool mayReverse) from "submission";
import Wheels follow(Pose robot, Pose goal, Motion goalMotion, Chassis chassis) from "submission";

const Chassis chassis(0.6, 3);

// What the sliders say.
class Settings {
    Gains gains;
    bool mayReverse;
    bool isMoving;
    string solver;

    bool opEquals(const Settings&in other) const {
        return gains.kRho == other.gains.kRho && gains.kAlpha == other.gains.kAlpha &&
               gains.kBeta == other.gains.kBeta && mayReverse == other.mayReverse && isMoving == other.isMoving &&
               solver == other.solver;
    }

    bool isStable() const { return gains.kRho > 0 && gains.kBeta < 0 && gains.kAlpha > gains.kRho; }
    bool usesGains() const { return solver != "autopilot"; }

    // The goal drives round a circle, if it moves at all.
    Motion goalMotion() const { return isMoving ? Motion(1.2, 0.6) : Motion(); }
}

// If the submission's answer is not a motion that the robot can make, it stands still and `problem` says why.
Motion command(const Settings&in settings, const Pose&in robot, const Pose&in goal, bool isBackwards,
               string&out problem) {
    if (settings.solver == "native") {
        const Vec2 law = steer::toPose(robot.position, robot.heading, goal.position, goal.heading, settings.gains.kRho,
                                       settings.gains.kAlpha, settings.gains.kBeta, isBackwards);
        return governed(Motion(law.x, law.y));
    }
    if (settings.solver == "submission") {
        const Motion motion = controlLaw(robot, goal, settings.gains, isBackwards);
        if (isFinite(motion.speed) && isFinite(motion.turnRate)) return governed(motion);
        problem = "controlLaw returned NaN or an infinity";
        return Motion();
    }
    Wheels wheels;
    if (settings.isMoving) wheels = follow(robot, goal, settings.goalMotion(), chassis);
    else wheels = park(robot, goal, chassis, settings.mayReverse);
    if (isPossible(wheels.left) && isPossible(wheels.right)) return kinematics::motionOf(wheels, chassis);
    problem = "the wheel speeds are " + wheels.left + " and " + wheels.right + "; the limit is " + chassis.topSpeed;
    return Motion();
}

bool isPossible(double wheelSpeed) {
    return isFinite(wheelSpeed) && abs(wheelSpeed) <= chassis.topSpeed + 0.0001;
}

// The bare law has no limits. Playing its fast parts in slow motion makes them visible, and leaves its curve alone.
Motion governed(const Motion&in motion) {
    const double fastestTurn = 6; // rad/s
    const double slowing = max(1.0, max(abs(motion.speed) / chassis.topSpeed, abs(motion.turnRate) / fastestTurn));
    return Motion(motion.speed / slowing, motion.turnRate / slowing);
}
