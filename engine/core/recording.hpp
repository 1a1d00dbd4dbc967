#pragma once

#include "core/drawing.hpp"
#include "core/tick.hpp"

#include <cstdint>

namespace fulcrum::draw {

/// What was shown, as pictures, so that playing it needs neither the scripts nor the engine. A figure or an overlay
/// that stays the same is kept once.
struct Recording {
    /// Consecutive entries of `figures`.
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t count = 0;

        void serialize(auto& archive) { archive(first, count); }
    };

    /// Each is shown for the length of a tick.
    struct Frame {
        Tick tick = 0;
        std::uint32_t overlay = 0;
        Bounds view{};
        std::vector<Run> runs{}; ///< Back to front.

        void serialize(auto& archive) { archive(tick, overlay, view, runs); }
    };

    std::string title{};
    Figures figures{};
    std::vector<Overlay> overlays{};
    std::vector<Frame> frames{};

    void serialize(auto& archive) { archive(title, figures, overlays, frames); }
};

} // namespace fulcrum::draw
