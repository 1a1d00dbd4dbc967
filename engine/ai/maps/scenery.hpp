#pragma once

#include "core/polygon.hpp"

namespace fulcrum::ai {

/// An upright solid, from one height to another.
struct Prism {
    Polygon outline;
    double bottom = 0;
    double top = 0;

    Bounds bounds() const {
        Bounds all;
        for (const Vec2 corner : outline) all.include(corner);
        return all;
    }
};

/// A surface to walk on, with a height for each corner.
struct Floor {
    Polygon outline;
    std::vector<double> heights;
};

} // namespace fulcrum::ai
