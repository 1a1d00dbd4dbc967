#include "launch/metrics_file.hpp"

#include "core/csv.hpp"
#include "core/text.hpp"

#include <cmath>
#include <fmt/core.h>

namespace fulcrum::launch {
namespace {

std::string cellFor(const api::Metrics::Value& value) {
    if (const auto* number = std::get_if<double>(&value))
        return std::isnan(*number) ? "nan" : fmt::format("{}", *number); // A NaN's sign is an accident.
    if (const auto* text = std::get_if<std::string>(&value)) return csvText(*text);
    return {};
}

} // namespace

std::string toCsv(const api::Metrics& metrics) {
    if (metrics.columns.empty()) return {};
    std::vector<std::string> cells;
    for (const std::string& column : metrics.columns) cells.push_back(csvText(column));
    std::string text = join(cells, ",") + '\n';
    for (const std::vector<api::Metrics::Value>& row : metrics.rows) {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            cells[index] = index < row.size() ? cellFor(row[index]) : "";
        }
        text += join(cells, ",") + '\n';
    }
    return text;
}

} // namespace fulcrum::launch
