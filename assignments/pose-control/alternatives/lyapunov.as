// Parks with a smooth nonlinear law whose speed fades as the goal comes abeam, and follows by adding feedback on the
// errors along and across the robot to the goal's own motion.

#include "provided/robot.as"

double shortestTurn(double from, double to) {
    const double laps = (to - from) / (2 * PI);
    return (laps - round(laps)) * 2 * PI;
}

double blendHeadings(double from, double to, double fraction) {
    return to + (1 - fraction) * shortestTurn(to, from);
}

Polar polarError(Pose robot, Pose goal) {
    Polar error;
    error.rho = robot.position.distanceTo(goal.position);
    const double bearing = atan2(goal.position.y - robot.position.y, goal.position.x - robot.position.x);
    error.alpha = wrapAngle(bearing - robot.heading);
    error.beta = wrapAngle(goal.heading - robot.heading - error.alpha);
    return error;
}

Wheels wheelsFor(Motion motion, Chassis chassis) {
    Vec2 pair = Vec2(1, 1) * motion.speed + Vec2(-0.5, 0.5) * motion.turnRate * chassis.axle;
    if (abs(pair.x) > chassis.topSpeed) pair = pair * (chassis.topSpeed / abs(pair.x));
    if (abs(pair.y) > chassis.topSpeed) pair = pair * (chassis.topSpeed / abs(pair.y));
    return Wheels(pair.x, pair.y);
}

// Reversing to a goal steers as driving forwards to its mirror image through the robot does.
Motion controlLaw(Pose robot, Pose goal, Gains gains, bool isBackwards) {
    if (isBackwards) goal.position = robot.position * 2 - goal.position;
    const Polar error = polarError(robot, goal);
    return Motion((isBackwards ? -1 : 1) * gains.kRho * error.rho,
                  gains.kAlpha * error.alpha + gains.kBeta * error.beta);
}

bool isStable(Gains gains) {
    if (gains.kRho <= 0 || gains.kBeta >= 0) return false;
    return gains.kAlpha - gains.kRho > 0;
}

bool isStronglyStable(Gains gains) {
    return isStable(gains) && gains.kAlpha > gains.kRho * 2 / PI - gains.kBeta * 5 / 3;
}

Wheels park(Pose robot, Pose goal, Chassis chassis, bool mayReverse) {
    Polar error = polarError(robot, goal);
    if (error.rho < 0.03) return wheelsFor(Motion(0, 4 * shortestTurn(robot.heading, goal.heading)), chassis);
    const double direction = mayReverse && cos(error.alpha) < 0 ? -1.0 : 1.0;
    if (direction < 0) error = Polar(error.rho, wrapAngle(error.alpha + PI), wrapAngle(error.beta + PI));
    const double facing = max(0.0, cos(error.alpha));
    const double sinc = error.alpha == 0 ? 1.0 : sin(error.alpha) / error.alpha;
    const double turnRate = 5 * error.alpha + 2 * facing * sinc * (error.alpha - error.beta);
    return wheelsFor(Motion(direction * 2 * facing * error.rho, turnRate), chassis);
}

Wheels follow(Pose robot, Pose goal, Motion goalMotion, Chassis chassis) {
    const Vec2 gap = (goal.position - robot.position).rotated(-robot.heading);
    if (gap.length() > 1) return wheelsFor(Motion(max(0.0, 4 * gap.x), 8 * gap.angle()), chassis);
    const double skew = shortestTurn(robot.heading, goal.heading);
    const double turnRate = goalMotion.turnRate + goalMotion.speed * 20 * gap.y + 6 * skew;
    return wheelsFor(Motion(goalMotion.speed * cos(skew) + 3 * gap.x, turnRate), chassis);
}
