#include "mission/grid_map.hpp"

#include "mission/lines.hpp"

#include <fmt/core.h>

#include <array>

namespace fulcrum::mission {
namespace {

constexpr int longestSide = 8192;

void readHeader(Lines& lines, GridMap& map) {
    const std::string layout = "a map starts with the lines 'type octile', 'height H', 'width W' and 'map'";
    for (std::string line = lowercase(lines.next()); line != "map"; line = lowercase(lines.next())) {
        const std::vector<std::string_view> parts = words(line);
        if (parts.size() == 2 && parts[0] == "type") continue;
        if (parts.size() != 2 || (parts[0] != "height" && parts[0] != "width")) {
            lines.fail("this is not the header of a grid map", layout);
        }
        const std::int64_t side = parseInteger(parts[1]).value_or(0);
        if (side < 1 || side > longestSide) {
            lines.fail(fmt::format("the {} must be a whole number from 1 to {}", parts[0], longestSide));
        }
        (parts[0] == "height" ? map.height : map.width) = static_cast<int>(side);
    }
    if (map.width == 0 || map.height == 0) lines.fail("the header lacks the height or the width", layout);
}

} // namespace

GridMap parseGridMap(std::string_view text, const std::string& fileName) {
    Lines lines(text, fileName);
    GridMap map;
    readHeader(lines, map);
    for (int y = 0; y < map.height; ++y) {
        const std::string_view row = lines.next();
        if (row.empty()) lines.fail(fmt::format("the map ends after {} of its {} rows", y, map.height));
        if (const std::size_t odd = row.find_first_not_of(".GS@OTW"); odd != std::string_view::npos) {
            lines.fail(fmt::format("unknown terrain in column {}", odd + 1),
                       "open cells are . G S; blocked ones @ O T W");
        }
        if (std::ssize(row) != map.width) {
            lines.fail(fmt::format("this row has {} cells, but the width is {}", row.size(), map.width));
        }
        for (const char cell : row) map.isOpen.push_back(cell == '.' || cell == 'G' || cell == 'S');
    }
    if (!lines.next().empty()) lines.fail(fmt::format("there are more rows than the height of {}", map.height));
    return map;
}

std::vector<GridQuery> parseGridQueries(std::string_view text, const std::string& fileName, int width, int height) {
    const std::string layout = "a query is: bucket map width height start_x start_y goal_x goal_y length";
    Lines lines(text, fileName);
    if (!lowercase(lines.next()).starts_with("version")) lines.fail("a scenario file starts with 'version 1'");

    std::vector<GridQuery> queries;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        const std::vector<std::string_view> parts = words(line);
        if (parts.size() < 9) lines.fail(fmt::format("expected 9 columns, but found {}", parts.size()), layout);
        // Counted from the right, because the map's name may have spaces.
        std::array<int, 6> numbers{};
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const std::string_view part = parts[parts.size() - 7 + i];
            const std::int64_t number = parseInteger(part).value_or(-1);
            if (number < 0 || number > longestSide)
                lines.fail(fmt::format("'{}' is not a size or a cell", part), layout);
            numbers[i] = static_cast<int>(number);
        }
        const auto [mapWidth, mapHeight, startX, startY, goalX, goalY] = numbers;
        if (mapWidth != width || mapHeight != height) {
            lines.fail(
                fmt::format("this query is for a {}x{} map, but the map is {}x{}", mapWidth, mapHeight, width, height));
        }
        if (std::max(startX, goalX) >= width || std::max(startY, goalY) >= height) {
            lines.fail("the start or the goal is outside the map");
        }
        const std::optional<double> length = parseNumber(parts.back());
        if (!length) lines.fail(fmt::format("'{}' is not a length", parts.back()), "write decimals with a point");
        queries.push_back({{startX, startY}, {goalX, goalY}, *length});
    }
    return queries;
}

} // namespace fulcrum::mission
