#pragma once

#include "core/vec2.hpp"

#include <vector>

namespace fulcrum::ai {

/// The way from one convex cell to the next, as one who walks through sees it.
struct Portal {
    Vec2 left;
    Vec2 right;
};

/// The shortest path through a row of portals, one portal at a time.
class Funnel {
public:
    struct Corner {
        Vec2 point;
        int portal; ///< -1 for the start; one past the last for the goal.
    };

    Funnel(Vec2 start, std::vector<Portal> portals, Vec2 goal);

    /// Narrows the funnel to the next portal, or turns a corner and goes back to it. False once the goal is reached.
    bool step();
    /// So far. The last is the funnel's apex.
    const std::vector<Corner>& corners() const { return m_corners; }
    Portal mouth() const { return {m_left.point, m_right.point}; }

private:
    void turnAt(Corner corner);

    std::vector<Portal> m_portals; ///< The goal is the last.
    std::vector<Corner> m_corners;
    Corner m_left;
    Corner m_right;
    int m_next = 0;
    bool m_isOver = false;
};

} // namespace fulcrum::ai
