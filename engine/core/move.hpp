#pragma once

#include "core/vec2.hpp"

#include <cstdint>
#include <optional>

namespace fulcrum {

/// What a person or an AI asks of a player for one tick.
struct Move {
    static constexpr int buttonCount = 8;

    Vec2 direction;                 ///< A length of 1 is full speed.
    std::optional<double> facing{}; ///< Radians; without it, the way it is going.
    std::uint8_t buttons = 0;       ///< A bit for each that is down.

    bool isDown(int button) const { return (buttons >> button & 1) != 0; }
    /// The way that a player who faced `angle` faces after it.
    double facingAfter(double angle) const;

    bool operator==(const Move&) const = default;
    void serialize(auto& archive) { archive(direction, facing, buttons); }
};

/// How a player answers Moves. The server and a predicting client both move by it.
struct Gait {
    double maxSpeed = 0;
    double acceleration = 0; ///< m/s^2; 0 means no inertia.
    Vec2 dash{};             ///< The velocity that replaces the Move's, for `dashTicks` more ticks.
    std::int32_t dashTicks = 0;

    /// The velocity after obeying `move` for one tick, which it counts off any dash.
    Vec2 advance(const Move& move, Vec2 velocity);

    void serialize(auto& archive) { archive(maxSpeed, acceleration, dash, dashTicks); }
};

} // namespace fulcrum
