#pragma once

#include <cmath>
#include <cstdint>

namespace fulcrum {

using Tick = std::int64_t;

/// Ids start at 1 and are never reused within a world; 0 is no object.
using ObjectId = std::int32_t;

inline constexpr int tickMilliseconds = 32;
inline constexpr double tickSeconds = tickMilliseconds / 1000.0;

/// The fewest ticks, at least one, that last `seconds`. An exact multiple is not rounded up by float error.
inline Tick ticksFor(double seconds) {
    return static_cast<Tick>(std::fmax(1.0, std::ceil(seconds / tickSeconds - 1e-9)));
}

} // namespace fulcrum
