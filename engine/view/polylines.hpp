#pragma once

#include "core/vec2.hpp"

#include <optional>
#include <vector>

// Geometry in pixels, which keeps the work of drawing a line in proportion to what can be seen of it.
namespace fulcrum::view {

using Polyline = std::vector<Vec2>;

/// Past this a double cannot place a pixel, and a point is treated like one that is not finite.
inline bool isDrawable(Vec2 pixel) {
    return std::abs(pixel.x) < 1e14 && std::abs(pixel.y) < 1e14;
}

/// The part of a segment inside `box`, as fractions of the way along it.
std::optional<std::pair<double, double>> clipSegment(Vec2 from, Vec2 to, const Bounds& box);

struct Run {
    Polyline points;
    double start = 0; ///< How far along the whole line it begins.
};

/// The stretches of a line that are inside `box`. A point that is not drawable breaks the line.
std::vector<Run> clipPolyline(const Polyline& points, const Bounds& box);

/// The pattern starts with a dash at the start of the whole line, so it stays put as the view moves.
std::vector<Polyline> dashesOf(const Run& run, double dash, double gap);

double lengthOf(const Polyline& points);
/// Without its last `length`.
Polyline shortened(Polyline points, double length);

/// The corners of a rectangle with round corners; the last is not the first again.
Polyline roundedBox(const Bounds& box, double radius);

} // namespace fulcrum::view
