#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace fulcrum::ai {

/// A point of Mehrabian's space of emotions. Each axis runs from -1 to 1.
struct Mood {
    double pleasure = 0;
    double arousal = 0;
    double dominance = 0;

    Mood after(const Mood& event) const {
        const auto sum = [](double a, double b) { return std::clamp(a + b, -1.0, 1.0); };
        return {sum(pleasure, event.pleasure), sum(arousal, event.arousal), sum(dominance, event.dominance)};
    }

    /// The gap to the temperament halves in each half-life, however the time is divided.
    Mood faded(const Mood& temperament, double halfLife, double seconds) const {
        const double gone = 1 - std::exp2(-seconds / halfLife);
        return {std::lerp(pleasure, temperament.pleasure, gone), std::lerp(arousal, temperament.arousal, gone),
                std::lerp(dominance, temperament.dominance, gone)};
    }

    double distanceTo(const Mood& other) const {
        return std::hypot(pleasure - other.pleasure, arousal - other.arousal, dominance - other.dominance);
    }

    /// Mehrabian's name for its octant. 0 counts as positive.
    std::string_view name() const {
        constexpr std::array<std::string_view, 8> names{"exuberant", "dependent", "relaxed",    "docile",
                                                        "hostile",   "anxious",   "disdainful", "bored"};
        return names[(pleasure < 0 ? 4 : 0) + (arousal < 0 ? 2 : 0) + (dominance < 0 ? 1 : 0)];
    }
};

} // namespace fulcrum::ai
