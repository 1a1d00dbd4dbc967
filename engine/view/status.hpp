#pragma once

#include "core/parameter.hpp"
#include "core/tick.hpp"
#include "view/layout.hpp"

#include <optional>

namespace fulcrum::view {

/// What a window has to say about itself. A screenshot has none of it.
struct Status {
    bool showsControls = false;
    bool showsHelp = false;
    bool isPaused = false;
    bool isOver = false;
    double speed = 1;
    std::string notice{}; ///< Takes the place of the timeline.
    Tick position = 0;
    Tick length = 0;
    std::optional<std::uint64_t> seed{};
    std::vector<Parameter> parameters{}; ///< Those that get a slider or a button.
};

/// The time, and a bar as long as a square of the grid.
void drawFooter(Pen& pen, const Typesetter& typesetter, const Layout& layout, Tick tick, double gridMetres,
                double gridPixels);

/// Every key, on a card in the middle of the window.
void drawHelp(Pen& pen, const Typesetter& typesetter, double unit);

} // namespace fulcrum::view
