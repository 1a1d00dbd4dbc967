#include "core/move.hpp"

#include "core/tick.hpp"

namespace fulcrum {

Vec2 velocityAfter(const Move& move, Vec2 velocity, double maxSpeed, double acceleration) {
    const Vec2 wanted = move.direction.limited(1) * maxSpeed;
    if (acceleration == 0) return wanted;
    return velocity + (wanted - velocity).limited(acceleration * tickSeconds);
}

} // namespace fulcrum
