#include "ai/motion/steering.hpp"

#include "ai/motion/avoidance.hpp"

namespace fulcrum::ai {

void Vehicle::advance(Vec2 acceleration, double spinAcceleration, double seconds) {
    velocity = (velocity + acceleration.limited(maxAcceleration) * seconds).limited(maxSpeed);
    position = position + velocity * seconds;
    spin += std::clamp(spinAcceleration, -maxSpinAcceleration, maxSpinAcceleration) * seconds;
    spin = std::clamp(spin, -maxSpin, maxSpin);
    heading = wrapAngle(heading + spin * seconds);
}

namespace steer {
namespace {

/// The fastest that one can close a gap: near it, critically damped; farther off, so that most of the brake is enough.
double closingSpeed(double gap, double maxSpeed, double maxAcceleration, double response) {
    const double brake = 0.8 * maxAcceleration;
    const double lag = 2 * brake * response;
    return std::min({maxSpeed, gap / (3 * response), std::sqrt(lag * lag / 4 + 2 * brake * gap) - lag / 2});
}

/// The mean of what `measure` gives for each neighbour, if there is one.
std::optional<Vec2> meanOver(const Vehicle& self, std::span<const Vehicle> others, double range, auto measure) {
    Vec2 sum;
    int count = 0;
    for (const Vehicle& other : others) {
        const double gap = distance(self.position, other.position);
        if (gap == 0 || gap >= range) continue;
        sum = sum + measure(other);
        ++count;
    }
    return count == 0 ? std::nullopt : std::optional(sum / count);
}

} // namespace

Vec2 seek(const Vehicle& self, Vec2 target) {
    return (target - self.position).normalized() * self.maxAcceleration;
}

Vec2 matchVelocity(const Vehicle& self, Vec2 wanted, double seconds) {
    return ((wanted - self.velocity) / seconds).limited(self.maxAcceleration);
}

Vec2 headFor(const Vehicle& self, Vec2 target) {
    return matchVelocity(self, (target - self.position).normalized() * self.maxSpeed);
}

Vec2 arrive(const Vehicle& self, Vec2 target) {
    const Vec2 way = target - self.position;
    return matchVelocity(self, way.normalized() *
                                   closingSpeed(way.length(), self.maxSpeed, self.maxAcceleration, responseTime));
}

Vec2 predict(const Vehicle& self, const Vehicle& other, double maxSeconds) {
    // The least t at which |offset + velocity t| = maxSpeed t, in the form that stands equal speeds.
    const Vec2 offset = other.position - self.position;
    const double opening = dot(offset, other.velocity);
    const double square =
        opening * opening + (self.maxSpeed * self.maxSpeed - other.velocity.lengthSquared()) * offset.lengthSquared();
    const double divisor = square < 0 ? 0 : std::sqrt(square) - opening;
    const double seconds = offset == Vec2{} ? 0 : divisor > 0 ? offset.lengthSquared() / divisor : maxSeconds;
    return other.position + other.velocity * std::min(seconds, maxSeconds);
}

Vec2 evade(const Vehicle& self, const Vehicle& threat, double maxSeconds) {
    // A threat is expected no farther on than halfway here, or one would flee into it from a point behind.
    const double speed = threat.velocity.length();
    const double halfway = speed > 0 ? distance(self.position, threat.position) / speed / 2 : 0;
    const Vec2 away = self.position - threat.position - threat.velocity * std::min(halfway, maxSeconds);
    return matchVelocity(self, (away == Vec2{} ? self.forward() : away.normalized()) * self.maxSpeed);
}

Vec2 wander(const Vehicle& self, double angle) {
    constexpr double circle = 0.3; // Its radius, over its distance ahead.

    return headFor(self, self.position + self.forward() + self.forward().rotated(angle) * circle);
}

double align(const Vehicle& self, double heading) {
    constexpr double response = 0.1;
    const double gap = wrapAngle(heading - self.heading);
    const double wanted =
        std::copysign(closingSpeed(std::abs(gap), self.maxSpin, self.maxSpinAcceleration, response), gap);
    return std::clamp((wanted - self.spin) / response, -self.maxSpinAcceleration, self.maxSpinAcceleration);
}

Vec2 followPath(const Vehicle& self, const std::vector<Vec2>& path, double lookAhead, bool isLooping) {
    if (path.empty()) return matchVelocity(self, {});
    const std::size_t legs = path.size() - (isLooping ? 0 : 1);
    const auto corner = [&](std::size_t index) { return path[index % path.size()]; };
    std::size_t leg = 0;
    Vec2 point = path.front();
    for (std::size_t each = 0; each < legs; ++each) {
        const Vec2 nearest = nearestOn(corner(each), corner(each + 1), self.position);
        if (distance(nearest, self.position) > distance(point, self.position)) continue;
        leg = each;
        point = nearest;
    }
    double walked = 0;
    std::optional<Vec2> target;
    for (const std::size_t end = isLooping ? leg + legs : legs; leg < end; point = corner(++leg)) {
        const double length = distance(point, corner(leg + 1));
        if (!target && walked + length > lookAhead)
            target = lerp(point, corner(leg + 1), (lookAhead - walked) / length);
        walked += length;
    }
    if (!target) return arrive(self, point);
    const double speed =
        isLooping ? self.maxSpeed : closingSpeed(walked, self.maxSpeed, self.maxAcceleration, responseTime);
    return matchVelocity(self, (*target - self.position).normalized() * speed);
}

Vec2 avoidDisc(const Vehicle& self, Vec2 center, double radius, double seconds) {
    const Vec2 offset = center - self.position;
    const double reach = radius + self.radius;
    if (offset.length() < reach)
        return (offset == Vec2{} ? self.forward() : -offset.normalized()) * self.maxAcceleration;
    if (timeToCollision(offset, self.velocity, reach) > seconds) return {};
    return self.forward().perpendicular() * (cross(self.velocity, offset) > 0 ? -1 : 1) * self.maxAcceleration;
}

Vec2 avoidWalls(const Vehicle& self, const Walls& walls, double seconds) {
    constexpr double splay = 0.7;
    Vec2 push;
    for (const double angle : {0.0, splay, -splay}) {
        const double reach = 2 * self.radius + self.velocity.length() * seconds * (angle == 0 ? 1 : 0.4);
        const auto hit = walls.castRay(self.position, self.position + self.forward().rotated(angle) * reach);
        if (!hit) continue;
        // Out and along, since braking alone would leave it stuck against what it seeks through.
        const Vec2 along = hit->normal.perpendicular() * (cross(hit->normal, self.forward()) < 0 ? -0.5 : 0.5);
        push = push + (hit->normal + along) * (2 - 2 * distance(self.position, hit->point) / reach);
    }
    return push.limited(1) * self.maxAcceleration;
}

Vec2 separation(const Vehicle& self, std::span<const Vehicle> others, double range) {
    Vec2 push;
    for (const Vehicle& other : others) {
        const Vec2 away = self.position - other.position;
        if (away.length() < range) push = push + away.normalized() * (1 - away.length() / range);
    }
    return push.limited(1) * self.maxAcceleration;
}

Vec2 cohesion(const Vehicle& self, std::span<const Vehicle> others, double range) {
    const auto offset =
        meanOver(self, others, range, [&](const Vehicle& other) { return other.position - self.position; });
    return offset ? *offset * (self.maxAcceleration / range) : Vec2{};
}

Vec2 alignment(const Vehicle& self, std::span<const Vehicle> others, double range) {
    const auto velocity = meanOver(self, others, range, [](const Vehicle& other) { return other.velocity; });
    return velocity ? matchVelocity(self, *velocity, 1) : Vec2{};
}

} // namespace steer
} // namespace fulcrum::ai
