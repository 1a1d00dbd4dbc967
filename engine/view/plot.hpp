#pragma once

#include "core/drawing.hpp"
#include "view/pen.hpp"
#include "view/typesetter.hpp"

namespace fulcrum::view {

/// Its lines on one scale, with their names if there are several, but not its title.
void drawPlot(Pen& pen, const Typesetter& typesetter, const draw::Plot& plot, Bounds box, double unit);

} // namespace fulcrum::view
