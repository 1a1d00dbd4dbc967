#pragma once

// For the sources of this folder alone, since Box2D's headers are heavy.

#include "core/appearance.hpp"

#include <box2d/box2d.h>

#include <memory>

namespace fulcrum::sim {

inline b2Vec2 toBox2d(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline Vec2 fromBox2d(b2Vec2 point) {
    return {point.x, point.y};
}

/// Convex pieces that cover the shape.
std::vector<std::unique_ptr<b2Shape>> convexPieces(const Shape& shape);

/// A shape at a place, to test bodies against.
class Region {
public:
    Region(const Shape& shape, Vec2 position, double angle);

    const b2AABB& bounds() const { return m_bounds; }
    bool overlaps(const b2Fixture& fixture) const;
    bool overlaps(const b2Body& body) const;

private:
    std::vector<std::unique_ptr<b2Shape>> m_pieces;
    b2Transform m_transform;
    b2AABB m_bounds{};
};

b2AABB boundsOf(const b2Body& body);

/// Calls `visit(b2Fixture&)` for every fixture near `bounds`, until it returns false.
template <class Visit>
void forFixturesNear(const b2World& world, const b2AABB& bounds, Visit visit) {
    struct Query final : b2QueryCallback {
        explicit Query(Visit& visit) : visit(visit) {}
        bool ReportFixture(b2Fixture* fixture) override { return visit(*fixture); }
        Visit& visit;
    } query(visit);
    world.QueryAABB(&query, bounds);
}

} // namespace fulcrum::sim
