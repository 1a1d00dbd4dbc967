#pragma once

#include "ai/graph.hpp"
#include "core/polygon.hpp"

namespace fulcrum::ai {

/// Simple polygons, in either direction, which may touch and overlap. A path may run along an edge or through a
/// corner, but not along a seam that has an obstacle on both sides.
using Obstacles = std::vector<Polygon>;

/// The point of a segment that is nearest to another point.
Vec2 nearestOn(Vec2 from, Vec2 to, Vec2 point);
/// Counter-clockwise.
Polygon outlineOf(const Bounds& bounds);
/// Whether some of a segment is inside a polygon.
bool overlaps(const Polygon& polygon, Vec2 from, Vec2 to);
/// To the outline; negative inside.
double signedDistance(const Polygon& polygon, Vec2 point);
/// The least signed distance of any point of the segment: exact when it is outside, and to a hundredth of each stretch
/// that is inside.
double clearance(const Polygon& polygon, Vec2 from, Vec2 to);
/// Good to a micrometre.
bool isClear(const Obstacles& obstacles, Vec2 from, Vec2 to);

/// The nodes are `points`, then every corner that is not inside an obstacle.
Network visibilityGraph(const Obstacles& obstacles, const std::vector<Vec2>& points);
/// From start to goal; empty when there is no way.
std::vector<Vec2> shortestPath(const Obstacles& obstacles, Vec2 start, Vec2 goal);

/// The outline with each edge moved out by `radius`, and sharp corners cut off square, counter-clockwise. A pocket
/// that this closes is filled.
Polygon grown(const Polygon& polygon, double radius);

/// The lines that keep farthest from the obstacles and the walls of `room`, where that is more than `radius`. They come
/// from points `spacing` apart along every edge.
Network voronoiRoadmap(const Obstacles& obstacles, const Bounds& room, double radius, double spacing);

} // namespace fulcrum::ai
