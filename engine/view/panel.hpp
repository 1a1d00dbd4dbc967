#pragma once

#include "view/layout.hpp"

namespace fulcrum::view {

/// Readouts, plots, legend and log, as far as they fit; the log gives up its oldest lines first.
void drawPanel(Pen& pen, const Typesetter& typesetter, const Layout& layout, const draw::Overlay& overlay);

/// A white box with round corners.
void drawCard(Pen& pen, const Bounds& box, double unit);

} // namespace fulcrum::view
