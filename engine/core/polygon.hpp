#pragma once

#include "core/vec2.hpp"

#include <array>
#include <vector>

namespace fulcrum {

/// Corners in order; the last joins the first.
using Polygon = std::vector<Vec2>;
using Triangle = std::array<Vec2, 3>;

/// Positive when the corners run counter-clockwise.
double signedArea(const Polygon& polygon);

/// Counter-clockwise, without repeated corners or corners in the middle of a straight edge.
Polygon tidied(const Polygon& polygon);

/// Whether it has an inside and no edge touches another, neighbours' shared corners aside. O(n^2).
bool isSimple(const Polygon& polygon);

/// Of a tidied simple polygon.
bool isConvex(const Polygon& polygon);

/// Counter-clockwise triangles that cover a simple polygon exactly. Of any other, some triangles.
std::vector<Triangle> triangulate(const Polygon& polygon);

bool contains(const Polygon& polygon, Vec2 point);

/// A rectangle centred on the origin.
Polygon boxPolygon(Vec2 size);

/// Turned by `angle` about the origin, then moved to `position`.
Polygon placed(Polygon polygon, Vec2 position, double angle);

} // namespace fulcrum
