#pragma once

#include "view/art_store.hpp"
#include "view/typesetter.hpp"

namespace fulcrum::view {

/// Every control that is shown, over what is there. The GUI must have been given the pen's size.
void drawGui(Pen& pen, const Typesetter& typesetter, ArtStore& art, ui::Presentation& presentation);
/// Tiles, walls and whatever has a colour, seen from far above, within `box`. `range` is in metres from the middle to
/// the top, about `center`; 0 shows all.
void drawMinimap(Pen& pen, const client::Replica& replica, const Bounds& box, Vec2 center, double range, double unit);

} // namespace fulcrum::view
