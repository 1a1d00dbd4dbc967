#include "sim/box2d_shapes.hpp"

#include <algorithm>
#include <span>

namespace fulcrum::sim {
namespace {

/// Fills the shape directly, because b2PolygonShape::Set aborts on slivers. Null if rounding left no area.
std::unique_ptr<b2Shape> convexPiece(std::span<const Vec2> corners) {
    auto piece = std::make_unique<b2PolygonShape>();
    Vec2 sum;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 next = corners[(i + 1) % corners.size()];
        sum = sum + corners[i];
        if (toBox2d(next) == toBox2d(corners[i])) continue;
        piece->m_vertices[piece->m_count] = toBox2d(corners[i]);
        piece->m_normals[piece->m_count++] = toBox2d((corners[i] - next).perpendicular().normalized());
    }
    if (piece->m_count < 3) return nullptr;
    piece->m_centroid = toBox2d(sum / static_cast<double>(corners.size()));
    return piece;
}

void include(b2AABB& bounds, bool isFirst, const b2Shape& shape, const b2Transform& transform) {
    b2AABB own{};
    shape.ComputeAABB(&own, transform, 0);
    if (isFirst) bounds = own;
    bounds.Combine(own);
}

} // namespace

std::vector<std::unique_ptr<b2Shape>> convexPieces(const Shape& shape) {
    std::vector<std::unique_ptr<b2Shape>> pieces;
    if (shape.isCircle()) {
        pieces.push_back(std::make_unique<b2CircleShape>());
        pieces.back()->m_radius = static_cast<float>(shape.radius);
    } else if (shape.corners.size() <= b2_maxPolygonVertices && isConvex(shape.corners)) {
        pieces.push_back(convexPiece(shape.corners));
    } else {
        for (const Triangle& triangle : triangulate(shape.corners)) pieces.push_back(convexPiece(triangle));
    }
    std::erase(pieces, nullptr);
    return pieces;
}

Region::Region(const Shape& shape, Vec2 position, double angle)
    : m_pieces(convexPieces(shape)), m_transform(toBox2d(position), b2Rot(static_cast<float>(angle))) {
    m_bounds = {m_transform.p, m_transform.p};
    for (const std::unique_ptr<b2Shape>& piece : m_pieces) {
        if (piece->GetType() == b2Shape::e_polygon) piece->m_radius = 0; // Only solid shapes need a skin.
        include(m_bounds, piece == m_pieces.front(), *piece, m_transform);
    }
}

bool Region::overlaps(const b2Fixture& fixture) const {
    return std::ranges::any_of(m_pieces, [&](const std::unique_ptr<b2Shape>& piece) {
        return b2TestOverlap(piece.get(), 0, fixture.GetShape(), 0, m_transform, fixture.GetBody()->GetTransform());
    });
}

bool Region::overlaps(const b2Body& body) const {
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        if (overlaps(*fixture)) return true;
    }
    return false;
}

b2AABB boundsOf(const b2Body& body) {
    b2AABB bounds{body.GetPosition(), body.GetPosition()};
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        include(bounds, fixture == body.GetFixtureList(), *fixture->GetShape(), body.GetTransform());
    }
    return bounds;
}

} // namespace fulcrum::sim
