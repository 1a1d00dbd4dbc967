#pragma once

#include "core/vec2.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

// The meshes and queries of the benchmarks for paths at any angle. Both functions throw InputError with the file, line
// and cause.
namespace fulcrum::mission {

struct Trip {
    Vec2 start;
    Vec2 goal;
    double length = 0; ///< As published.
};

/// The walls of a .mesh file of version 2 or 3, each with open ground on its left.
std::vector<std::array<Vec2, 2>> parseMeshWalls(std::string_view text, const std::string& fileName);
/// After a heading, each line ends in start_x, start_y, goal_x, goal_y and length.
std::vector<Trip> parseTrips(std::string_view text, const std::string& fileName);

} // namespace fulcrum::mission
