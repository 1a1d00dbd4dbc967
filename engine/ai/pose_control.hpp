#pragma once

#include "core/vec2.hpp"

namespace fulcrum::ai {

struct PoseGains {
    double rho = 3;
    double alpha = 8;
    double beta = -1.5;
};

struct Drive {
    double speed;    ///< m/s along the heading; negative in reverse.
    double turnRate; ///< rad/s, counter-clockwise.
};

/// Siegwart's control law, with no limits on speed. Backwards, it steers the robot's tail to the goal's.
inline Drive driveToPose(Vec2 position, double heading, Vec2 goal, double goalHeading, PoseGains gains,
                         bool isBackwards) {
    const double bearing = (goal - position).angle() + (isBackwards ? pi : 0);
    const double alpha = wrapAngle(bearing - heading);
    const double beta = wrapAngle(goalHeading - bearing);
    return {(isBackwards ? -1 : 1) * gains.rho * distance(position, goal), gains.alpha * alpha + gains.beta * beta};
}

} // namespace fulcrum::ai
