#pragma once

#include "core/vec2.hpp"

#include <optional>

namespace fulcrum {

/// What a person or an AI asks of a player for one tick.
struct Move {
    Vec2 direction;                 ///< A length of 1 is full speed.
    std::optional<double> facing{}; ///< Radians; without it, the way it is going.

    bool operator==(const Move&) const = default;
    void serialize(auto& archive) { archive(direction, facing); }
};

/// The velocity after obeying `move` for one tick. An `acceleration` (m/s^2) of 0 means no inertia.
Vec2 velocityAfter(const Move& move, Vec2 velocity, double maxSpeed, double acceleration);

} // namespace fulcrum
