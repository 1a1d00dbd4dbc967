#include "api/metrics.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace fulcrum::api {

void Metrics::record(const std::string& column, Value value) {
    const std::size_t index = std::ranges::find(columns, column) - columns.begin();
    if (index == columns.size()) columns.push_back(column);
    if (!std::exchange(isRowOpen, true)) rows.emplace_back();
    if (rows.back().size() <= index) rows.back().resize(index + 1);
    rows.back()[index] = std::move(value);
}

std::optional<double> Metrics::numberAt(std::size_t row, const std::string& column) const {
    const std::size_t index = std::ranges::find(columns, column) - columns.begin();
    const double* number = index < rows[row].size() ? std::get_if<double>(&rows[row][index]) : nullptr;
    return number && std::isfinite(*number) ? std::optional(*number) : std::nullopt;
}

std::vector<draw::Plot> Metrics::plots() const {
    constexpr std::size_t mostSamples = 120;
    constexpr std::array<Color, mostLines> colors{palette::blue,   palette::orange, palette::green,
                                                  palette::purple, palette::sky,    palette::red};
    // A stride that only doubles keeps the old part of a line still as it grows.
    std::size_t stride = 1;
    while (rows.size() - firstPlotted > mostSamples * stride) stride *= 2;

    std::vector<draw::Plot> drawn;
    for (const Chart& chart : charts) {
        std::vector<draw::Series>& lines = drawn.emplace_back(draw::Plot{chart.title, {}}).series;
        for (const std::string& column : chart.columns) {
            std::vector<double> values;
            for (std::size_t row = firstPlotted; row + 1 < rows.size() + stride; row += stride) {
                if (const auto value = numberAt(std::min(row, rows.size() - 1), column)) values.push_back(*value);
            }
            lines.push_back({column, colors[lines.size()], std::move(values)});
        }
    }
    return drawn;
}

} // namespace fulcrum::api
