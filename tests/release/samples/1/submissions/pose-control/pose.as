// Pose control, written from the handout alone. Both controllers are the law, and keep nothing between ticks.

#include "provided/robot.as"

const Gains usualGains = Gains(3, 8, -1.5);
const double arrivalRadius = 0.015; // Metres. Any nearer, and the bearing is not to be trusted.

// The turn, from -PI to PI, that leads from one heading to the other.
double shortestTurn(double from, double to) {
    return wrapAngle(to - from);
}

// The heading after that fraction of the shortest turn.
double blendHeadings(double from, double to, double fraction) {
    return from + fraction * shortestTurn(from, to);
}

// The distance to the goal, and the two turns, each from -PI to PI.
Polar polarError(Pose robot, Pose goal) {
    Vec2 gap = goal.position - robot.position;
    double bearing = gap.angle();
    return Polar(gap.length(), shortestTurn(robot.heading, bearing), shortestTurn(bearing, goal.heading));
}

// The wheel speeds for a motion. If it is too fast, those for the same curve at the greatest possible speed.
Wheels wheelsFor(Motion motion, Chassis chassis) {
    double left = motion.speed - motion.turnRate * chassis.axle / 2;
    double right = motion.speed + motion.turnRate * chassis.axle / 2;
    double fastest = max(abs(left), abs(right));
    double scale = fastest > chassis.topSpeed ? chassis.topSpeed / fastest : 1.0;
    return Wheels(left * scale, right * scale);
}

// The control law, with no limits.
Motion controlLaw(Pose robot, Pose goal, Gains gains, bool isBackwards) {
    if (isBackwards) { // These are copies, so the real poses do not turn.
        robot.heading += PI;
        goal.heading += PI;
    }
    Polar error = polarError(robot, goal);
    double speed = gains.kRho * error.rho;
    return Motion(isBackwards ? -speed : speed, gains.kAlpha * error.alpha + gains.kBeta * error.beta);
}

// Whether the law takes every small error to zero: the distance shrinks, and the spring has friction and stiffness.
bool isStable(Gains gains) {
    return gains.kRho > 0 && gains.kAlpha > gains.kRho && gains.kBeta < 0;
}

// Whether, besides, a goal that starts ahead of the robot is sure to stay ahead.
bool isStronglyStable(Gains gains) {
    return isStable(gains) && gains.kAlpha + 5.0 / 3 * gains.kBeta - 2 / PI * gains.kRho > 0;
}

// Turns on the spot, more slowly as less of the turn is left.
Motion turnInPlace(double turn) {
    return Motion(0, usualGains.kAlpha * turn);
}

// Called in every tick, to bring the robot to rest on the goal.
Wheels park(Pose robot, Pose goal, Chassis chassis, bool mayReverse) {
    Polar error = polarError(robot, goal);
    if (error.rho < arrivalRadius) return wheelsFor(turnInPlace(shortestTurn(robot.heading, goal.heading)), chassis);

    bool isBehind = abs(error.alpha) > PI / 2;
    if (isBehind && !mayReverse) return wheelsFor(turnInPlace(error.alpha), chassis);
    return wheelsFor(controlLaw(robot, goal, usualGains, isBehind), chassis);
}

// Called in every tick, to catch a goal that is moving and stay on it.
Wheels follow(Pose robot, Pose goal, Motion goalMotion, Chassis chassis) {
    // The law trails its target by 1 / kRho seconds, so aim that far ahead of the goal.
    Pose target = kinematics::poseAfter(goal, goalMotion, 1 / usualGains.kRho);
    // Never reverse: a robot that chases tail first keeps up, and so never gets to turn round.
    return park(robot, target, chassis, false);
}
