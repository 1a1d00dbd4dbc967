#pragma once

#include "core/vec2.hpp"

#include <optional>
#include <span>

// Choosing a velocity among moving discs. In each function `offset` leads from the agent to the other, `closing` is
// the agent's velocity less the other's, and `reach` is the sum of their radii.
namespace fulcrum::ai {

/// Infinite if they never touch. Of two that overlap it is 0 while they close, and else infinite.
double timeToCollision(Vec2 offset, Vec2 closing, double reach);

/// The velocities on the side that `normal` points to.
struct HalfPlane {
    Vec2 point;
    Vec2 normal; ///< Of length 1.

    /// How far outside it a velocity is; negative inside.
    double excess(Vec2 velocity) const { return dot(point - velocity, normal); }
};

/// ORCA's: the agent makes its `share` of the least change that keeps the two apart for `horizon` seconds, or parts
/// them within `step` if they overlap. Two on one spot, at one velocity, part along +x and -x: `isFirst` says which is
/// which.
HalfPlane orcaHalfPlane(Vec2 velocity, Vec2 offset, Vec2 closing, double reach, double horizon, double step,
                        double share, bool isFirst);
/// Keeps a disc off a wall for `horizon` seconds. `offset` leads to the wall's nearest point, and is not zero. To stand
/// still is always allowed.
HalfPlane wallHalfPlane(Vec2 offset, double radius, double horizon);

/// The velocity nearest to the preferred one that is in every half-plane and no faster than `maxSpeed`, if there is
/// one. All but the first `firmCount` are moved back by `slack`.
std::optional<Vec2> nearestAllowed(std::span<const HalfPlane> limits, Vec2 preferred, double maxSpeed,
                                   std::size_t firmCount = 0, double slack = 0);
/// For when there is none: the same with the least slack, to a part in 65,000. The firm ones must allow standing still.
Vec2 leastForbidden(std::span<const HalfPlane> limits, Vec2 preferred, double maxSpeed, std::size_t firmCount);

/// A velocity obstacle: a cone from `apex`, cut off at a horizon.
struct Threat {
    Vec2 offset;
    double reach;
    Vec2 apex;
    double scale; ///< The closing velocity, per unit of the agent's from the apex: 2 when the other gives way too.
};

struct Sample {
    Vec2 velocity;
    bool isSafe;
};

/// Of about 500 velocities within the firm limits, the nearest to the preferred that meets no threat within `horizon`.
/// If none does, the one that best trades that distance for time.
Sample sampleVelocity(std::span<const Threat> threats, std::span<const HalfPlane> firmLimits, Vec2 preferred,
                      double maxSpeed, double horizon);

} // namespace fulcrum::ai
