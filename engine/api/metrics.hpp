#pragma once

#include "core/drawing.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace fulcrum::api {

/// The table that a run records. A row may be shorter than the list of columns.
struct Metrics {
    using Value = std::variant<std::monostate, double, std::string>;

    static constexpr std::size_t mostCharts = 3;
    static constexpr std::size_t mostLines = 6;

    struct Chart {
        std::string title;
        std::vector<std::string> columns;
    };

    /// Fills a cell of the open row, opening one and adding the column if need be.
    void record(const std::string& column, Value value);
    /// Nothing unless that cell holds a finite number.
    std::optional<double> numberAt(std::size_t row, const std::string& column) const;
    /// The charts, with a sample of the rows so far.
    std::vector<draw::Plot> plots() const;

    std::vector<std::string> columns{};
    std::vector<std::vector<Value>> rows{};
    bool isRowOpen = false;
    std::vector<Chart> charts{};
    std::size_t firstPlotted = 0; ///< A row.
};

} // namespace fulcrum::api
