// Walls from polygons and from grids.

#include "ai/clipping.hpp"
#include "ai/maps/walls.hpp"

#include <map>

namespace fulcrum::ai {
namespace {

ClipperLib::Paths counterClockwise(const std::vector<Polygon>& polygons) {
    ClipperLib::Paths paths;
    for (const Polygon& polygon : polygons) paths.push_back(toClipper(tidied(polygon)));
    return paths;
}

Walls wallsBetween(const ClipperLib::Paths& open, const ClipperLib::Paths& blocked) {
    ClipperLib::Clipper clipper;
    clipper.AddPaths(open, ClipperLib::ptSubject, true);
    clipper.AddPaths(blocked, ClipperLib::ptClip, true);
    ClipperLib::Paths outlines;
    clipper.Execute(ClipperLib::ctDifference, outlines, ClipperLib::pftNonZero, ClipperLib::pftNonZero);

    std::vector<Wall> walls;
    for (const ClipperLib::Path& path : outlines) {
        const Polygon outline = fromClipper(path);
        for (std::size_t i = 0; i < outline.size(); ++i)
            walls.push_back({outline[i], outline[(i + 1) % outline.size()]});
    }
    // Clipper may leave both sides of a seam, which cancel once they are cut to the same lengths.
    const Walls cut(std::move(walls));
    const auto keyOf = [](Vec2 from, Vec2 to) { return std::array{from.x, from.y, to.x, to.y}; };
    std::map<std::array<double, 4>, int> twinsLeft;
    for (const Wall& wall : cut.all()) ++twinsLeft[keyOf(wall.to, wall.from)];
    walls = cut.all();
    std::erase_if(walls, [&](const Wall& wall) { return twinsLeft[keyOf(wall.from, wall.to)]-- > 0; });
    return Walls(std::move(walls));
}

/// Adds the walls on one line of a grid. `sideAt` is +1 where only the left of the line is open, and -1 the right.
void addRuns(Vec2 start, Vec2 step, int length, auto sideAt, std::vector<Wall>& walls) {
    for (int first = 0, last = 1; first < length; first = last++) {
        const int side = sideAt(first);
        while (last < length && sideAt(last) == side) ++last;
        if (side > 0) walls.push_back({start + step * first, start + step * last});
        if (side < 0) walls.push_back({start + step * last, start + step * first});
    }
}

} // namespace

Walls Walls::inRoom(const Obstacles& obstacles, const Bounds& room, double radius) {
    const Vec2 size = room.size() - Vec2{2 * radius, 2 * radius};
    if (size.x <= 0 || size.y <= 0) return Walls({});
    ClipperLib::Paths blocked = counterClockwise(obstacles);
    if (radius > 0) blocked = grownPaths(blocked, radius);
    return wallsBetween({toClipper(placed(boxPolygon(size), room.center(), 0))}, blocked);
}

Walls Walls::around(const std::vector<Polygon>& floors) {
    return wallsBetween(counterClockwise(floors), {});
}

Walls Walls::ofCells(Cell size, const std::vector<bool>& isOpen) {
    const auto open = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < size.x && y < size.y && isOpen[y * size.x + x] ? 1 : 0;
    };
    std::vector<Wall> walls;
    for (int y = 0; y <= size.y && walls.size() <= mostWalls; ++y)
        addRuns(
            {0, 1.0 * y}, {1, 0}, size.x, [&](int x) { return open(x, y) - open(x, y - 1); }, walls);
    for (int x = 0; x <= size.x && walls.size() <= mostWalls; ++x)
        addRuns(
            {1.0 * x, 0}, {0, 1}, size.y, [&](int y) { return open(x - 1, y) - open(x, y); }, walls);
    return Walls(std::move(walls));
}

} // namespace fulcrum::ai
