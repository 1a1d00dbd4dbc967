#include "core/move.hpp"

#include "core/tick.hpp"

namespace fulcrum {

double Move::facingAfter(double angle) const {
    return facing ? wrapAngle(*facing) : direction != Vec2{} ? direction.angle() : angle;
}

Vec2 Gait::advance(const Move& move, Vec2 velocity) {
    if (dashTicks > 0) {
        --dashTicks;
        return dash;
    }
    const Vec2 wanted = move.direction.limited(1) * maxSpeed;
    if (acceleration == 0) return wanted;
    return velocity + (wanted - velocity).limited(acceleration * tickSeconds);
}

} // namespace fulcrum
