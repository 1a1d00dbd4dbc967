#pragma once

#include "core/drawing.hpp"
#include "view/typesetter.hpp"

namespace fulcrum::view {

/// Where everything goes, in pixels. No part overlaps another, so words never cover the picture.
struct Layout {
    Layout(Vec2 windowSize, const draw::Overlay& overlay, const Typesetter& typesetter, std::size_t sliderCount);

    TextStyle titleStyle() const { return {.size = 26 * unit, .isBold = true}; }
    TextStyle captionStyle() const { return {.size = 17 * unit, .color = palette::slate}; }
    /// What to leave round the subject, for its labels.
    double stageMargin() const { return 30 * unit; }

    double unit = 1; ///< Real pixels per pixel of a window 720 high.
    std::vector<std::string> titleLines;
    std::vector<std::string> captionLines;
    Bounds header;
    Bounds stage; ///< The picture.
    Bounds panel; ///< Empty when there is nothing to put in it.
    Bounds footer;
    std::vector<Bounds> sliders; ///< In rows under the picture; at most twelve.
};

} // namespace fulcrum::view
