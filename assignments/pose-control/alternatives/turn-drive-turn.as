// Parks in three moves with no use of the law: face the goal, drive straight, face its way. It follows by steering a
// point ahead of the axle, which unlike the axle's centre can be moved in any direction.

#include "provided/robot.as"

double shortestTurn(double from, double to) {
    return atan2(sin(to - from), cos(to - from));
}

double blendHeadings(double from, double to, double fraction) {
    return polar(1, from).rotated(shortestTurn(from, to) * fraction).angle();
}

Polar polarError(Pose robot, Pose goal) {
    const Vec2 seenByRobot = (goal.position - robot.position).rotated(-robot.heading);
    const Vec2 seenByGoal = (goal.position - robot.position).rotated(-goal.heading);
    return Polar(seenByRobot.length(), seenByRobot.angle(), -seenByGoal.angle());
}

Wheels wheelsFor(Motion motion, Chassis chassis) {
    const double needed = abs(motion.speed) + abs(motion.turnRate) * chassis.axle / 2;
    const double share = needed > chassis.topSpeed ? chassis.topSpeed / needed : 1.0;
    const double difference = motion.turnRate * chassis.axle;
    return Wheels(share * (motion.speed - difference / 2), share * (motion.speed + difference / 2));
}

Motion controlLaw(Pose robot, Pose goal, Gains gains, bool isBackwards) {
    const Polar error = polarError(robot, goal);
    const double flip = isBackwards ? PI : 0.0;
    return Motion(cos(flip) * gains.kRho * error.rho,
                  gains.kAlpha * shortestTurn(flip, error.alpha) + gains.kBeta * shortestTurn(flip, error.beta));
}

// By the coefficients of the characteristic polynomial.
bool isStable(Gains gains) {
    return min(gains.kRho, min(gains.kAlpha - gains.kRho, -gains.kRho * gains.kBeta)) > 0;
}

bool isStronglyStable(Gains gains) {
    return isStable(gains) && 3 * PI * gains.kAlpha + 5 * PI * gains.kBeta > 6 * gains.kRho;
}

Wheels park(Pose robot, Pose goal, Chassis chassis, bool mayReverse) {
    const double briskness = 10;
    const Polar error = polarError(robot, goal);
    if (error.rho < 0.01) return wheelsFor(Motion(0, briskness * shortestTurn(robot.heading, goal.heading)), chassis);
    const bool isBackwards = mayReverse && cos(error.alpha) < 0;
    const double aim = shortestTurn(isBackwards ? PI : 0.0, error.alpha);
    const double speed = abs(aim) > 0.05 ? 0.0 : min(chassis.topSpeed, briskness * error.rho);
    return wheelsFor(Motion(isBackwards ? -speed : speed, briskness * aim), chassis);
}

Wheels follow(Pose robot, Pose goal, Motion goalMotion, Chassis chassis) {
    const double noseLength = 0.2;
    const Vec2 gap = goal.position + polar(noseLength, goal.heading) - robot.position - polar(noseLength, robot.heading);
    const Vec2 goalNoseVelocity = Vec2(goalMotion.speed, noseLength * goalMotion.turnRate).rotated(goal.heading);
    const Vec2 wanted = (goalNoseVelocity + gap * 4).rotated(-robot.heading);
    return wheelsFor(Motion(wanted.x, wanted.y / noseLength), chassis);
}
