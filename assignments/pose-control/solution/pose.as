// Pose control. README.md describes each task, and `fulcrum check` tests it.
//
// Units are metres, seconds and radians, and counter-clockwise is positive. provided/robot.as declares the types.

#include "provided/robot.as"

// Task 1. The turn, from -PI to PI, that leads from one heading to the other.
double shortestTurn(double from, double to) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    return wrapAngle(to - from);
    // END SOLUTION
}

// Task 1. The heading after that fraction of the shortest turn.
double blendHeadings(double from, double to, double fraction) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    return from + fraction * shortestTurn(from, to);
    // END SOLUTION
}

// Task 2. The distance to the goal, and the two turns, each from -PI to PI.
Polar polarError(Pose robot, Pose goal) {
    // BEGIN SOLUTION
    // STARTER: return Polar(0, 0, 0);
    const Vec2 toGoal = goal.position - robot.position;
    const double bearing = toGoal.angle();
    return Polar(toGoal.length(), shortestTurn(robot.heading, bearing), shortestTurn(bearing, goal.heading));
    // END SOLUTION
}

// Task 3. The wheel speeds for a motion. If it is too fast, those for the same curve at the greatest possible speed.
Wheels wheelsFor(Motion motion, Chassis chassis) {
    // BEGIN SOLUTION
    // STARTER: return Wheels(0, 0);
    const double spin = motion.turnRate * chassis.axle / 2;
    const double left = motion.speed - spin;
    const double right = motion.speed + spin;
    const double excess = max(1.0, max(abs(left), abs(right)) / chassis.topSpeed);
    return Wheels(left / excess, right / excess);
    // END SOLUTION
}

// Task 4. The control law, with no limits.
Motion controlLaw(Pose robot, Pose goal, Gains gains, bool isBackwards) {
    // BEGIN SOLUTION
    // STARTER: return Motion(0, 0);
    if (isBackwards) {
        robot.heading += PI;
        goal.heading += PI;
    }
    const Polar error = polarError(robot, goal);
    const double speed = gains.kRho * error.rho;
    return Motion(isBackwards ? -speed : speed, gains.kAlpha * error.alpha + gains.kBeta * error.beta);
    // END SOLUTION
}

// Task 5. Whether the law takes every small error to zero.
bool isStable(Gains gains) {
    // BEGIN SOLUTION
    // STARTER: return false;
    return gains.kRho > 0 && gains.kBeta < 0 && gains.kAlpha > gains.kRho;
    // END SOLUTION
}

// Task 5. Whether, besides, a goal that starts ahead of the robot is sure to stay ahead.
bool isStronglyStable(Gains gains) {
    // BEGIN SOLUTION
    // STARTER: return false;
    return isStable(gains) && gains.kAlpha + 5.0 / 3 * gains.kBeta - 2 / PI * gains.kRho > 0;
    // END SOLUTION
}

// BEGIN SOLUTION
// Strongly stable, so choosing the direction afresh in each tick does not make the robot dither.
const Gains driveGains(3, 8, -1.5);

const double arrivalRadius = 0.02; // Metres; well inside the tolerance.

Motion turnInPlace(double angle) {
    return Motion(0, driveGains.kAlpha * angle);
}

// END SOLUTION
// Task 6. Called in every tick, to bring the robot to rest on the goal.
Wheels park(Pose robot, Pose goal, Chassis chassis, bool mayReverse) {
    // BEGIN SOLUTION
    // STARTER: return Wheels(0, 0);
    const Polar error = polarError(robot, goal);
    if (error.rho < arrivalRadius) return wheelsFor(turnInPlace(shortestTurn(robot.heading, goal.heading)), chassis);
    const bool isBehind = abs(error.alpha) > PI / 2;
    if (isBehind && !mayReverse) return wheelsFor(turnInPlace(error.alpha), chassis);
    return wheelsFor(controlLaw(robot, goal, driveGains, isBehind), chassis);
    // END SOLUTION
}

// Task 7. Called in every tick, to catch a goal that is moving and stay on it.
Wheels follow(Pose robot, Pose goal, Motion goalMotion, Chassis chassis) {
    // BEGIN SOLUTION
    // STARTER: return Wheels(0, 0);
    // The law trails its target by 1 / kRho seconds, so give it one that is that far ahead.
    const Pose target = kinematics::poseAfter(goal, goalMotion, 1 / driveGains.kRho);
    return park(robot, target, chassis, false);
    // END SOLUTION
}
