#pragma once

#include "core/vec2.hpp"

#include <string>
#include <string_view>
#include <vector>

// The grid maps and queries of the Moving AI benchmarks. Cell (0, 0) is at the top left.
namespace fulcrum::mission {

struct GridMap {
    int width = 0;
    int height = 0;
    std::vector<bool> isOpen; ///< Row by row. Ground and swamp are open; trees, water and the outside are not.
};

struct GridQuery {
    Cell start;
    Cell goal;
    double length = 0; ///< The published optimum.
};

/// Both throw InputError with the file, line and cause.
GridMap parseGridMap(std::string_view text, const std::string& fileName);
/// The queries must be for a map of this size.
std::vector<GridQuery> parseGridQueries(std::string_view text, const std::string& fileName, int width, int height);

} // namespace fulcrum::mission
