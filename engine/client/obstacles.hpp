#pragma once

#include "client/ghosts.hpp"

namespace fulcrum::client {

/// The walls in one part of a client's world, which has no physics of its own.
class Obstacles {
public:
    Obstacles(const Ghosts& ghosts, const Bounds& area, ObjectId ignored = 0);

    /// Pushes a disc out of them, and takes from its velocity what goes into them.
    void slide(Vec2& center, double radius, Vec2& velocity) const;
    /// Whether a disc could go straight from one point to the other.
    bool isClear(Vec2 from, Vec2 to, double radius) const;

private:
    struct Wall {
        Polygon outline; ///< A circle's is its centre alone.
        double radius;
    };

    std::vector<Wall> m_walls;
};

} // namespace fulcrum::client
