#include "view/layout.hpp"

#include <algorithm>

namespace fulcrum::view {

Layout::Layout(Vec2 windowSize, const draw::Overlay& overlay, const Typesetter& typesetter)
    : unit(std::max(0.5, std::min(windowSize.y / 720, windowSize.x / 960))) {
    const auto pixels = [this](double length) { return std::round(length * unit); };
    const double left = pixels(20);
    const double right = std::max(left + 1, windowSize.x - left);

    titleLines = typesetter.wrap(overlay.title, right - left, titleStyle(), 1);
    captionLines = typesetter.wrap(overlay.caption, right - left, captionStyle(), 3);
    const double headerHeight = static_cast<double>(titleLines.size()) * titleStyle().lineHeight() +
                                static_cast<double>(captionLines.size()) * captionStyle().lineHeight();
    header = {{left, pixels(14)}, {right, pixels(14) + headerHeight}};

    const double top = headerHeight > 0 ? header.high.y + pixels(12) : left;
    const double bottom = std::max(top + 1, windowSize.y - pixels(38));
    stage = {{left, top}, {right, bottom}};
    footer = {{left, bottom}, {right, bottom + pixels(38)}};

    if (overlay.readouts.empty() && overlay.legend.empty() && overlay.log.empty()) return;
    panel = {{right - pixels(284), top}, {right, bottom}};
    stage.high.x = std::max(left + 1, panel.low.x - pixels(16));
}

} // namespace fulcrum::view
