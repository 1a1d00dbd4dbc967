#include "launch/sweep.hpp"

#include "core/decode.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace fulcrum::launch {
namespace {

// In pixels.
constexpr Vec2 panelSize{520, 360};
constexpr Bounds graphArea{{76, 44}, {490, 296}};
constexpr double headerHeight = 76;
constexpr std::size_t mostPanels = 6;

std::string svgText(Vec2 at, std::string_view words, std::string_view style) {
    const std::string plain = replaced(replaced(printable(validUtf8(words)), "&", "&amp;"), "<", "&lt;");
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", at.x, at.y, style,
                       replaced(plain, ">", "&gt;"));
}

/// Round numbers that cover a range, four to ten of them.
std::vector<double> marksFor(double low, double high) {
    if (high - low <= 1e-9 * std::abs(high))
        return marksFor(low - std::max(1.0, std::abs(low)), high + std::max(1.0, std::abs(low)));
    const double step = roundStep((high - low) / 7);
    const double first = std::floor(low / step + 1e-9);
    std::vector<double> marks;
    for (int index = 0; marks.empty() || marks.back() < high - 1e-9 * step; ++index)
        marks.push_back((first + index) * step);
    return marks;
}

std::string panelFor(const api::Metrics& results, const std::string& parameter, const std::string& column) {
    std::map<double, std::vector<double>> samples;
    Bounds data;
    for (std::size_t row = 0; row < results.rows.size(); ++row) {
        const std::optional<double> value = results.numberAt(row, column);
        const double setting = results.numberAt(row, parameter).value();
        if (!value || std::max(std::abs(*value), std::abs(setting)) > 1e100) continue; // An axis would overflow.
        samples[setting].push_back(*value);
        data.include({setting, *value});
    }
    if (samples.empty()) return {};
    const std::vector<double> across = marksFor(data.low.x, data.high.x);
    const std::vector<double> up = marksFor(data.low.y, data.high.y);
    const auto pixelOf = [&](double x, double y) {
        return Vec2{
            std::lerp(graphArea.low.x, graphArea.high.x, (x - across.front()) / (across.back() - across.front())),
            std::lerp(graphArea.high.y, graphArea.low.y, (y - up.front()) / (up.back() - up.front()))};
    };

    std::string svg = svgText({graphArea.low.x, 24}, column, R"(font-size="19" font-weight="700" fill="#1D2433")");
    for (const double mark : up) {
        const double y = pixelOf(0, mark).y;
        svg += fmt::format("<path d=\"M{} {:.1f}H{}\" stroke=\"#DDDCD8\"/>\n", graphArea.low.x, y, graphArea.high.x);
        svg += svgText({graphArea.low.x - 12, y + 5}, fmt::format("{:g}", mark + 0.0), R"(text-anchor="end")");
    }
    for (const double mark : across) {
        svg += svgText({pixelOf(mark, 0).x, graphArea.high.y + 24}, fmt::format("{:g}", mark + 0.0),
                       R"(text-anchor="middle")");
    }
    svg +=
        svgText({graphArea.center().x, graphArea.high.y + 48}, parameter, R"(text-anchor="middle" font-weight="700")");
    std::string means;
    for (const auto& [setting, values] : samples) {
        for (const double value : values) {
            const Vec2 dot = pixelOf(setting, value);
            svg += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"4\" fill=\"#E69F00\" opacity=\"0.55\"/>\n",
                               dot.x, dot.y);
        }
        const Vec2 mean =
            pixelOf(setting, std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()));
        means += fmt::format("{:.1f},{:.1f} ", mean.x, mean.y);
    }
    return svg + fmt::format("<polyline points=\"{}\" fill=\"none\" stroke=\"#0072B2\" stroke-width=\"3\" "
                             "stroke-linejoin=\"round\"/>\n",
                             means);
}

} // namespace

std::string sweepPlot(const api::Metrics& results, const Sweep& sweep, const std::string& title) {
    std::vector<std::string> columns;
    for (const api::Metrics::Chart& chart : results.charts)
        columns.insert(columns.end(), chart.columns.begin(), chart.columns.end());
    if (columns.empty()) columns = results.columns;
    std::vector<std::string> panels;
    for (const std::string& column : columns) {
        std::string panel =
            column == sweep.parameter || column == "seed" ? "" : panelFor(results, sweep.parameter, column);
        if (!panel.empty() && panels.size() < mostPanels) panels.push_back(std::move(panel));
    }

    const std::size_t perRow = panels.size() > 1 ? 2 : 1;
    const auto cornerOf = [&](std::size_t index) {
        const std::size_t row = index / perRow;
        return Vec2{panelSize.x * static_cast<double>(index % perRow),
                    headerHeight + panelSize.y * static_cast<double>(row)};
    };
    std::string svg =
        fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}" )"
                    R"(font-family="Inter, sans-serif" font-size="15" fill="#465066">)"
                    "\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n",
                    panelSize.x * static_cast<double>(perRow), cornerOf(panels.size() + perRow - 1).y);
    svg += svgText({24, 34}, title, R"(font-size="22" font-weight="700" fill="#1D2433")");
    svg += svgText(
        {24, 58}, fmt::format("Dots: the end of each of {} for a value. Line: their mean.", counted(sweep.runs, "run")),
        "");
    for (std::size_t index = 0; index < panels.size(); ++index) {
        svg += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", cornerOf(index).x, cornerOf(index).y,
                           panels[index]);
    }
    return svg + "</svg>\n";
}

} // namespace fulcrum::launch
