#include "view/layout.hpp"

#include <algorithm>

namespace fulcrum::view {

Layout::Layout(Vec2 windowSize, const draw::Overlay& overlay, const Typesetter& typesetter, std::size_t sliderCount)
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
    footer = {{left, windowSize.y - pixels(sliderCount > 0 ? 46 : 42)}, {right, windowSize.y}};

    constexpr std::size_t mostInARow = 6;
    sliderCount = std::min(sliderCount, 2 * mostInARow);
    const std::size_t rows = (sliderCount + mostInARow - 1) / mostInARow;
    const double bottom = std::max(top + 1, footer.low.y - pixels(54) * static_cast<double>(rows));
    for (std::size_t index = 0; index < sliderCount; ++index) {
        const std::size_t perRow = std::max<std::size_t>(4, (sliderCount + rows - 1) / rows);
        const std::size_t row = index / perRow;
        const double width = (right - left + pixels(16)) / static_cast<double>(perRow);
        const Vec2 corner{left + pixels(8) + width * static_cast<double>(index % perRow),
                          bottom + pixels(7 + 54.0 * static_cast<double>(row))};
        sliders.push_back({corner, corner + Vec2{width - pixels(32), pixels(46)}});
    }

    stage = {{left, top}, {right, bottom}};
    if (overlay.readouts.empty() && overlay.legend.empty() && overlay.log.empty() && overlay.plots.empty()) return;
    panel = {{right - pixels(284), top}, {right, bottom}};
    stage.high.x = std::max(left + 1, panel.low.x - pixels(16));
}

} // namespace fulcrum::view
