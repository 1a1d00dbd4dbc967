#pragma once

#include "core/color.hpp"
#include "core/polygon.hpp"

#include <string>

namespace fulcrum {

/// A circle about the origin or, when it has corners, a simple polygon.
struct Shape {
    double radius = 0;
    Polygon corners{};

    bool isCircle() const { return corners.empty(); }
    void serialize(auto& archive) { archive(radius, corners); }
};

/// How an object is painted, back to front.
enum class Look : std::uint8_t { Zone, Route, Block, Pin, Pickup, Character };

/// All that a client knows of an object besides where it is.
struct Appearance {
    Look look = Look::Pin;
    Shape shape; ///< For a Route, the corners are its waypoints.
    Color color;
    std::string label;
    bool isHidden = false;
    bool isActive = false; ///< A Zone that is occupied.

    void serialize(auto& archive) { archive(look, shape, color, label, isHidden, isActive); }
};

} // namespace fulcrum
