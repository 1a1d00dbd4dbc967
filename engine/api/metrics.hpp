#pragma once

#include <string>
#include <variant>
#include <vector>

namespace fulcrum::api {

/// The table that a run records. A row may be shorter than the list of columns.
struct Metrics {
    using Value = std::variant<std::monostate, double, std::string>;

    std::vector<std::string> columns;
    std::vector<std::vector<Value>> rows;
    bool isRowOpen = false;
};

} // namespace fulcrum::api
