#include "ai/motion/avoidance.hpp"

#include <algorithm>

namespace fulcrum::ai {

double timeToCollision(Vec2 offset, Vec2 closing, double reach) {
    const double approach = dot(offset, closing);
    if (approach <= 0) return HUGE_VAL;
    const double room = offset.lengthSquared() - reach * reach;
    if (room <= 0) return 0;
    const double square = approach * approach - closing.lengthSquared() * room;
    return square <= 0 ? HUGE_VAL : room / (approach + std::sqrt(square));
}

// The obstacle is the hull of a disc and its enlargements from the origin, so its edge has an outward normal for each
// direction within some angle of -offset. The normal nearest to the closing velocity, seen from the disc, is the one.
HalfPlane orcaHalfPlane(Vec2 velocity, Vec2 offset, Vec2 closing, double reach, double horizon, double step,
                        double share, bool isFirst) {
    const double gap = offset.length();
    const bool overlaps = gap <= reach;
    const double seconds = overlaps ? step : horizon;
    const Vec2 fromCenter = closing - offset / seconds;
    Vec2 normal = (fromCenter == Vec2{} ? -offset : fromCenter).normalized();
    if (normal == Vec2{}) normal = {isFirst ? -1.0 : 1.0, 0};
    if (!overlaps && -dot(normal, offset) < reach) {
        const Vec2 ahead = offset / gap;
        const double sine = reach / gap;
        const double side = cross(ahead, fromCenter) > 0 ? 1 : -1;
        normal = ahead.perpendicular() * (side * std::sqrt(1 - sine * sine)) - ahead * sine;
    }
    return {velocity + normal * (share * (reach / seconds - dot(fromCenter, normal))), normal};
}

HalfPlane wallHalfPlane(Vec2 offset, double radius, double horizon) {
    const Vec2 toward = offset.normalized();
    return {toward * (std::max(0.0, offset.length() - radius) / horizon), -toward};
}

// If the best velocity so far breaks a new limit, the new best lies on that limit's line.
std::optional<Vec2> nearestAllowed(std::span<const HalfPlane> limits, Vec2 preferred, double maxSpeed,
                                   std::size_t firmCount, double slack) {
    constexpr double rounding = 1e-12;
    const auto excess = [&](std::size_t index, Vec2 velocity) {
        return limits[index].excess(velocity) - (index < firmCount ? 0 : slack);
    };
    Vec2 best = preferred.limited(maxSpeed);
    for (std::size_t index = 0; index < limits.size(); ++index) {
        if (excess(index, best) <= rounding) continue;
        const Vec2 foot = limits[index].normal * excess(index, {});
        const Vec2 along = limits[index].normal.perpendicular();
        const double halfChordSquared = maxSpeed * maxSpeed - foot.lengthSquared();
        if (halfChordSquared < 0) return {};
        double most = std::sqrt(halfChordSquared);
        double least = -most;
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            const double needed = excess(earlier, foot) - rounding;
            const double gain = dot(along, limits[earlier].normal);
            if (gain > 0) least = std::max(least, needed / gain);
            if (gain < 0) most = std::min(most, needed / gain);
            if (least > most || (gain == 0 && needed > 0)) return {};
        }
        best = foot + along * std::clamp(dot(preferred, along), least, most);
    }
    return best;
}

Vec2 leastForbidden(std::span<const HalfPlane> limits, Vec2 preferred, double maxSpeed, std::size_t firmCount) {
    Vec2 best;
    double tooLittle = 0;
    double enough = 0;
    for (const HalfPlane& limit : limits) enough = std::max(enough, limit.excess(best));
    for (int halving = 0; halving < 16; ++halving) {
        const double slack = (tooLittle + enough) / 2;
        const std::optional<Vec2> found = nearestAllowed(limits, preferred, maxSpeed, firmCount, slack);
        (found ? enough : tooLittle) = slack;
        best = found.value_or(best);
    }
    return best;
}

Sample sampleVelocity(std::span<const Threat> threats, std::span<const HalfPlane> firmLimits, Vec2 preferred,
                      double maxSpeed, double horizon) {
    constexpr int speeds = 8;
    constexpr int directions = 64;
    Sample best{{}, false};
    double leastPenalty = HUGE_VAL;
    const auto consider = [&](Vec2 velocity) {
        const double detour = distance(velocity, preferred);
        if (best.isSafe && detour >= leastPenalty - 1e-9) return;
        if (std::ranges::any_of(firmLimits, [&](const HalfPlane& limit) { return limit.excess(velocity) > 0; })) return;
        double soonest = HUGE_VAL;
        for (const Threat& threat : threats)
            soonest = std::min(soonest,
                               timeToCollision(threat.offset, (velocity - threat.apex) * threat.scale, threat.reach));
        const bool isSafe = soonest > horizon;
        const double penalty = isSafe ? detour : detour + 2 * maxSpeed / soonest;
        if (isSafe == best.isSafe ? penalty >= leastPenalty : !isSafe) return;
        best = {velocity, isSafe};
        leastPenalty = penalty;
    };
    consider(preferred.limited(maxSpeed));
    consider({});
    // To the right first, so that two who meet head on pass each other.
    const Vec2 ahead = preferred == Vec2{} ? Vec2{1, 0} : preferred.normalized();
    for (int direction = 0; direction < directions; ++direction) {
        const Vec2 way = ahead.rotated(-2 * pi * direction / directions);
        for (int speed = speeds; speed > 0; --speed) consider(way * (maxSpeed * speed / speeds));
    }
    return best;
}

} // namespace fulcrum::ai
