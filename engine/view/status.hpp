#pragma once

#include "core/tick.hpp"
#include "view/layout.hpp"

namespace fulcrum::view {

/// What a window has to say about itself. A screenshot has none of it.
struct Status {
    bool showsKeys = false;
    bool showsHelp = false;
    bool isPaused = false;
    bool isOver = false;
    double speed = 1;
    std::string notice{}; ///< Takes the place of the keys.
};

/// The keys, the state of play, the time, and a bar as long as a square of the grid.
void drawFooter(Pen& pen, const Typesetter& typesetter, const Layout& layout, const Status& status, Tick tick,
                double gridMetres, double gridPixels);

/// Every key, on a card in the middle of the window.
void drawHelp(Pen& pen, const Typesetter& typesetter, double unit);

} // namespace fulcrum::view
