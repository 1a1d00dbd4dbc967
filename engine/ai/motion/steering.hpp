#pragma once

#include "ai/maps/walls.hpp"

#include <span>

// Each behaviour gives an acceleration, no longer than the vehicle's limit.
namespace fulcrum::ai {

struct Vehicle {
    Vec2 position;
    Vec2 velocity;
    double heading = 0;
    double spin = 0; ///< rad/s.
    double radius = 0.5;
    double maxSpeed = 5;
    double maxAcceleration = 10;
    double maxSpin = 4;
    double maxSpinAcceleration = 16;

    /// Within its limits. The velocity changes first, and then the position.
    void advance(Vec2 acceleration, double spinAcceleration, double seconds);
    /// The way that it moves, or faces if it is at rest; of length 1.
    Vec2 forward() const { return velocity == Vec2{} ? Vec2::fromAngle(heading) : velocity.normalized(); }
};

namespace steer {

/// How soon the behaviours below try to have the velocity that they want, in seconds.
inline constexpr double responseTime = 0.25;

Vec2 seek(const Vehicle& self, Vec2 target);
Vec2 matchVelocity(const Vehicle& self, Vec2 wanted, double seconds = responseTime);
/// Matches full speed towards it, which unlike seek also cancels a sideways drift.
Vec2 headFor(const Vehicle& self, Vec2 target);
Vec2 arrive(const Vehicle& self, Vec2 target);
/// Where the other will be when it could first be met, but no more than `maxSeconds` ahead.
Vec2 predict(const Vehicle& self, const Vehicle& other, double maxSeconds);
Vec2 evade(const Vehicle& self, const Vehicle& threat, double maxSeconds);
/// Heads for the point at that angle on a circle ahead of it.
Vec2 wander(const Vehicle& self, double angle);
/// In rad/s².
double align(const Vehicle& self, double heading);
/// Heads for the point `lookAhead` metres on from the nearest, and arrives at the end.
Vec2 followPath(const Vehicle& self, const std::vector<Vec2>& path, double lookAhead, bool isLooping);
/// Zero unless it would touch the disc within that time.
Vec2 avoidDisc(const Vehicle& self, Vec2 center, double radius, double seconds);
/// Zero unless one of three whiskers, which reach as far as it goes in that time, touches a wall.
Vec2 avoidWalls(const Vehicle& self, const Walls& walls, double seconds);

/// Reynolds's three rules. Each heeds the others within `range` that are not on its very spot.
Vec2 separation(const Vehicle& self, std::span<const Vehicle> others, double range);
Vec2 cohesion(const Vehicle& self, std::span<const Vehicle> others, double range);
Vec2 alignment(const Vehicle& self, std::span<const Vehicle> others, double range);

} // namespace steer
} // namespace fulcrum::ai
