#pragma once

#include "core/polygon.hpp"

#include <polyclipping/clipper.hpp>

// For sources alone: the door to Clipper, which works in integers.
namespace fulcrum::ai {

inline constexpr double clipperUnitsPerMetre = 1e8;

inline ClipperLib::Path toClipper(const Polygon& polygon) {
    ClipperLib::Path path;
    for (const Vec2 corner : polygon)
        path.emplace_back(std::llround(corner.x * clipperUnitsPerMetre), std::llround(corner.y * clipperUnitsPerMetre));
    return path;
}

inline Polygon fromClipper(const ClipperLib::Path& path) {
    Polygon polygon;
    for (const ClipperLib::IntPoint& corner : path)
        polygon.push_back(Vec2{static_cast<double>(corner.X), static_cast<double>(corner.Y)} / clipperUnitsPerMetre);
    return polygon;
}

/// With each edge moved out by `radius` metres, and sharp corners cut off square.
inline ClipperLib::Paths grownPaths(const ClipperLib::Paths& paths, double radius) {
    ClipperLib::ClipperOffset offset;
    offset.AddPaths(paths, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    ClipperLib::Paths outlines;
    offset.Execute(outlines, radius * clipperUnitsPerMetre);
    return outlines;
}

} // namespace fulcrum::ai
