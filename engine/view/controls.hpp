// The buttons, the timeline and the sliders of a window.
#pragma once

#include "view/status.hpp"

namespace fulcrum::view {

struct Control {
    enum class Kind : std::uint8_t { Restart, Rewind, Pause, Step, Slower, Faster, NewSeed, Timeline, Slider, Choice };

    Kind kind;
    Bounds box;                ///< Where it can be pressed, in pixels.
    std::size_t parameter = 0; ///< For a slider or a choice, in the status's list.

    /// How far along a timeline or slider a pixel is, 0..1.
    double fractionAt(Vec2 pixel) const;
};

/// None for a screenshot.
std::vector<Control> placeControls(const Layout& layout, const Status& status);
void drawControls(Pen& pen, const Typesetter& typesetter, const Layout& layout, const Status& status);

/// The round value that is about that far along a number's range, as --set would write it.
std::string valueAt(const Parameter& parameter, double fraction);
std::string nextChoice(const Parameter& parameter);

} // namespace fulcrum::view
