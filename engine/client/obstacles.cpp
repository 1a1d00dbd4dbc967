#include "client/obstacles.hpp"

#include "client/bounds.hpp"

#include <algorithm>

namespace fulcrum::client {
namespace {

Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to) {
    const double length = (to - from).lengthSquared();
    return length == 0 ? from : lerp(from, to, std::clamp(dot(point - from, to - from) / length, 0.0, 1.0));
}

Vec2 nearestOnOutline(Vec2 point, const Polygon& outline) {
    Vec2 nearest = outline.back();
    for (Vec2 from = outline.back(); const Vec2 to : outline) {
        const Vec2 candidate = nearestOnSegment(point, std::exchange(from, to), to);
        if (distance(point, candidate) < distance(point, nearest)) nearest = candidate;
    }
    return nearest;
}

bool segmentsCross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return cross(b - a, c - a) * cross(b - a, d - a) < 0 && cross(d - c, a - c) * cross(d - c, b - c) < 0;
}

} // namespace

Obstacles::Obstacles(const Ghosts& ghosts, const Bounds& area, ObjectId ignored) {
    for (const auto& [id, ghost] : ghosts.all()) {
        if (!ghost.appearance.isObstacle || id == ignored || !overlap(ghost.boundsAt(ghost.current), area)) continue;
        const Shape& shape = ghost.appearance.shape;
        m_walls.push_back(
            {placed(shape.isCircle() ? Polygon{{}} : shape.corners, ghost.current.position, ghost.current.angle),
             shape.radius});
    }
}

void Obstacles::slide(Vec2& center, double radius, Vec2& velocity) const {
    constexpr int passes = 2; // In a corner, one wall can push it into the other.
    for (int pass = 0; pass < passes; ++pass) {
        for (const auto& [outline, wallRadius] : m_walls) {
            const Vec2 nearest = nearestOnOutline(center, outline);
            const bool isInside = outline.size() > 2 && contains(outline, center);
            if (!isInside && distance(center, nearest) >= radius + wallRadius) continue;
            const Vec2 outwards = (isInside ? nearest - center : center - nearest).normalized();
            center = nearest + outwards * (radius + wallRadius);
            velocity = velocity - outwards * std::min(0.0, dot(velocity, outwards));
        }
    }
}

bool Obstacles::isClear(Vec2 from, Vec2 to, double radius) const {
    return std::ranges::none_of(m_walls, [&](const Wall& wall) {
        const double reach = radius + wall.radius;
        if (wall.outline.size() > 2 && contains(wall.outline, from)) return true;
        for (Vec2 before = wall.outline.back(); const Vec2 corner : wall.outline) {
            if (segmentsCross(from, to, std::exchange(before, corner), corner)) return true;
            if (distance(corner, nearestOnSegment(corner, from, to)) < reach) return true;
        }
        return std::min(distance(from, nearestOnOutline(from, wall.outline)),
                        distance(to, nearestOnOutline(to, wall.outline))) < reach;
    });
}

} // namespace fulcrum::client
