#include "view/plot.hpp"

#include <fmt/core.h>

namespace fulcrum::view {
namespace {

/// Round numbers that enclose every value.
std::pair<double, double> scaleOf(const draw::Plot& plot) {
    Bounds range;
    for (const draw::Series& series : plot.series) {
        for (const double value : series.values) range.include({value, 0});
    }
    if (range.isEmpty()) return {0, 1};
    const double step = roundStep(std::fmax(range.size().x / 4, std::fmax(std::abs(range.high.x) / 100, 1e-3)));
    const double low = std::floor(range.low.x / step) * step;
    return {low, std::fmax(std::ceil(range.high.x / step) * step, low + step)};
}

/// There is room for five digits.
std::string markFor(double value) {
    const double size = std::abs(value);
    if (size >= 1e6 && size < 1e9) return fmt::format("{:.3g}M", value / 1e6);
    return size >= 1e5 && size < 1e6 ? fmt::format("{:.3g}k", value / 1e3) : fmt::format("{:.5g}", value + 0.0);
}

} // namespace

void drawPlot(Pen& pen, const Typesetter& typesetter, const draw::Plot& plot, Bounds box, double unit) {
    const TextStyle keyStyle{.size = 14 * unit, .color = palette::slate};
    if (plot.series.size() > 1) {
        Vec2 at = box.low + Vec2{0, keyStyle.lineHeight() / 2};
        for (const draw::Series& series : plot.series) {
            const double width = 16 * unit + typesetter.widthOf(series.label, keyStyle);
            if (at.x > box.low.x && at.x + width > box.high.x) at = {box.low.x, at.y + keyStyle.lineHeight()};
            pen.stroke({at + Vec2{2 * unit, 0}, at + Vec2{10 * unit, 0}}, series.color, 4 * unit);
            typesetter.draw(pen, series.label, at + Vec2{16 * unit, 0}, keyStyle);
            at.x += width + 10 * unit;
        }
        box.low.y = at.y + keyStyle.lineHeight() / 2;
    }

    const auto [low, high] = scaleOf(plot);
    const Bounds graph{box.low + Vec2{46, 10} * unit, box.high - Vec2{4, 8} * unit};
    const TextStyle markStyle{.size = 14 * unit, .color = palette::slate, .align = Align::Right};
    // The middle mark is at zero, unless that would crowd one at an end.
    const double zero = low / (low - high);
    const double middle = zero > 0.3 && zero < 0.7 ? zero : 0.5;
    for (const double fraction : {0.0, middle, 1.0}) {
        const double y = std::round(std::lerp(graph.high.y, graph.low.y, fraction));
        pen.fillBox({{graph.low.x, y}, {graph.high.x, y + 1}}, palette::mist);
        if (fraction == middle && graph.size().y < 44 * unit) continue;
        typesetter.draw(pen, markFor(fraction == zero ? 0 : std::lerp(low, high, fraction)),
                        {graph.low.x - 6 * unit, y}, markStyle);
    }
    for (const draw::Series& series : plot.series) {
        Polyline points;
        for (const double value : series.values) {
            const double along =
                static_cast<double>(points.size()) / std::fmax(1, static_cast<double>(series.values.size()) - 1);
            points.push_back({std::lerp(graph.low.x, graph.high.x, along),
                              std::lerp(graph.high.y, graph.low.y, (value - low) / (high - low))});
        }
        pen.stroke(points, series.color, 2.5 * unit);
        if (!points.empty()) pen.fillCircle(points.back(), 3.5 * unit, series.color);
    }
}

} // namespace fulcrum::view
