#pragma once

#include "core/appearance.hpp"
#include "sim/datablock.hpp"

// Both throw InputError at the field's line.
namespace fulcrum::sim {

/// From `angle` in radians, or from Torque's `rotation` seen from above.
double readAngle(const Fields& fields);

/// From `shape`, `radius`, `points`, `polyhedron` and `scale`; always one that Box2D accepts. With none of the
/// first four it is a circle of `defaultRadius` or, if that is 0, a box.
Shape readShape(const Fields& fields, double defaultRadius);

} // namespace fulcrum::sim
