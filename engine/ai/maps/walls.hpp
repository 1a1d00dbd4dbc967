#pragma once

#include "ai/obstacles.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace fulcrum::ai {

/// Open ground is on its left.
struct Wall {
    Vec2 from;
    Vec2 to;
};

/// The edge of the open ground, indexed for sight lines. A line may touch corners and run along walls, but not pass
/// where two obstacles touch.
class Walls {
public:
    static constexpr std::size_t mostWalls = 400'000;

    /// One wedge of open ground at a point: counter-clockwise from `out` to `back`, which run along its two walls.
    struct Corner {
        Vec2 point;
        Vec2 out;
        Vec2 back;

        /// More than half a turn is open, so a shortest path may bend here.
        bool jutsOut() const;
        bool opensTo(Vec2 direction) const;
        /// Both walls are on one side of a line this way.
        bool isGrazedBy(Vec2 direction) const;
    };
    struct Hit {
        Vec2 point;
        Vec2 normal;
    };

    /// They must form closed loops that do not cross. Throws InputError if one has a loose end, or there are too many.
    explicit Walls(std::vector<Wall> walls);
    /// What is left of the room when each wall and obstacle has grown by `radius`.
    static Walls inRoom(const Obstacles& obstacles, const Bounds& room, double radius);
    /// The union of the floors.
    static Walls around(const std::vector<Polygon>& floors);
    /// Cell (x, y) covers x..x+1, y..y+1, and the outside is blocked.
    static Walls ofCells(Cell size, const std::vector<bool>& isOpen);

    const std::vector<Wall>& all() const { return m_walls; }
    /// Each wall's, at its start.
    const std::vector<Corner>& corners() const { return m_corners; }
    const Bounds& bounds() const { return m_bounds; }

    /// True on a wall too.
    bool isOpen(Vec2 point) const;
    bool isClear(Vec2 from, Vec2 to) const { return isOpen(from) && isClearFromOpen(from, to); }
    bool isClearFromOpen(Vec2 from, Vec2 to) const;
    /// The first wall that faces the ray.
    std::optional<Hit> castRay(Vec2 from, Vec2 to) const;
    /// The nearest point of any wall. There must be one.
    Vec2 nearest(Vec2 point) const;
    /// The walls within `range` that face the point, in order.
    void facing(Vec2 point, double range, std::vector<int>& found) const;

    /// The nearest point of each of those walls, unless another of them leads on from there to a nearer: a corner
    /// counts once.
    void nearestPoints(Vec2 point, const std::vector<int>& walls, std::vector<Vec2>& found) const;

    /// How many walls and squares of the index have been looked at since the last call.
    std::size_t takeWork() const { return std::exchange(m_work, 0); }

private:
    void index();
    void splitWhereTouched();
    void findCorners();
    bool blocks(int wall, Vec2 from, Vec2 to) const;
    Cell squareOf(Vec2 point) const;
    /// From `from` on, until `visit` returns true; it may hear of a wall twice.
    bool anySquareAlong(Vec2 from, Vec2 to, auto visit) const;
    bool anyWallAlong(Vec2 from, Vec2 to, auto visit) const;

    std::vector<Wall> m_walls;
    std::vector<Corner> m_corners;
    std::vector<int> m_nextAtPoint; ///< Rings of the walls that start at one point.
    std::vector<bool> m_isThin;     ///< It has open ground on both sides, and so a twin.
    Bounds m_bounds;
    double m_squareSize = 1;
    Cell m_squares{1, 1};
    std::vector<std::vector<int>> m_wallsIn;
    mutable std::size_t m_work = 0;
};

} // namespace fulcrum::ai
