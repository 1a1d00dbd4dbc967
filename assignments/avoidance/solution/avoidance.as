// Collision avoidance. README.md describes each task, and `fulcrum check` tests it.
//
// Units are metres and seconds. provided/agents.as declares Agent and Wall.

#include "provided/agents.as"

// Task 1. Seconds until two discs touch, or INF. `offset` leads to the other, `closing` is one's own velocity less the
// other's, and `reach` is the sum of the radii.
double timeToCollision(const Vec2&in offset, const Vec2&in closing, double reach) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    const double approach = offset.dot(closing);
    if (approach <= 0) return INF;
    const double room = offset.lengthSquared() - reach * reach;
    if (room <= 0) return 0;
    const double discriminant = approach * approach - closing.lengthSquared() * room;
    if (discriminant <= 0) return INF;
    return (approach - sqrt(discriminant)) / closing.lengthSquared();
    // END SOLUTION
}

// BEGIN SOLUTION
// If the other is reciprocal it makes the opposite change, so the closing velocity changes twice as much.
double timeAt(const Vec2&in candidate, const Agent&in self, const Agent&in other, bool isReciprocal) {
    const Vec2 effective = isReciprocal ? candidate * 2 - self.velocity : candidate;
    return timeToCollision(other.position - self.position, effective - other.velocity, self.radius + other.radius);
}

// END SOLUTION
// Task 2. Whether that velocity would hit the other within `horizon` seconds, if the other kept its own.
bool isInVO(const Vec2&in candidate, const Agent&in self, const Agent&in other, double horizon) {
    // BEGIN SOLUTION
    // STARTER: return false;
    return timeAt(candidate, self, other, false) <= horizon;
    // END SOLUTION
}

// Task 2. The same, if the other changed its velocity by as much, the opposite way.
bool isInRVO(const Vec2&in candidate, const Agent&in self, const Agent&in other, double horizon) {
    // BEGIN SOLUTION
    // STARTER: return false;
    return timeAt(candidate, self, other, true) <= horizon;
    // END SOLUTION
}

// BEGIN SOLUTION
// Tries ever wider rings round the preferred velocity, so the first safe candidate is about the nearest.
Vec2 chooseBySampling(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon,
                      bool isReciprocal) {
    const int rings = 40;
    const int directions = 48;
    Vec2 bestOfBad;
    double latest = 0;
    for (int ring = 0; ring <= rings; ring++) {
        const double detour = 2 * self.maxSpeed * ring / rings;
        for (int direction = 0; direction < (ring == 0 ? 1 : directions); direction++) {
            // Backwards, and then to the right, so that two who meet head on pass each other.
            const Vec2 candidate = preferred - polar(detour, preferred.angle() + 2 * PI * direction / directions);
            if (ring > 0 && candidate.length() > self.maxSpeed) continue;
            double soonest = INF;
            for (int i = 0; i < neighbors.length() && soonest > latest; i++) {
                soonest = min(soonest, timeAt(candidate, self, neighbors[i], isReciprocal));
            }
            if (soonest > horizon) return candidate;
            if (soonest <= latest) continue;
            latest = soonest;
            bestOfBad = candidate;
        }
    }
    return bestOfBad;
}

// END SOLUTION
// Task 3. A velocity near the preferred one, within the top speed, and in no neighbour's velocity obstacle.
Vec2 chooseByVO(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon) {
    // BEGIN SOLUTION
    // STARTER: return Vec2();
    return chooseBySampling(self, neighbors, preferred, horizon, false);
    // END SOLUTION
}

// Task 3. The same, with reciprocal velocity obstacles.
Vec2 chooseByRVO(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon) {
    // BEGIN SOLUTION
    // STARTER: return Vec2();
    return chooseBySampling(self, neighbors, preferred, horizon, true);
    // END SOLUTION
}

// Task 4. The velocities by which `self` does its half of avoiding the other for `horizon` seconds, or of parting from
// it within `step` seconds if they overlap.
crowd::HalfPlane agentLimit(const Agent&in self, const Agent&in other, double horizon, double step) {
    // BEGIN SOLUTION
    // STARTER: return crowd::HalfPlane(Vec2(), Vec2(1, 0));
    const Vec2 offset = other.position - self.position;
    const Vec2 closing = self.velocity - other.velocity;
    const double reach = self.radius + other.radius;
    const bool overlaps = offset.length() <= reach;
    const double seconds = overlaps ? step : horizon;
    const Vec2 fromCenter = closing - offset / seconds;
    Vec2 normal = fromCenter == Vec2() ? -offset.normalized() : fromCenter.normalized();
    const bool isNearerToLeg = !overlaps && -normal.dot(offset) < reach;
    if (isNearerToLeg) {
        const double side = offset.cross(closing) > 0 ? 1 : -1;
        normal = offset.normalized().rotated(side * (asin(reach / offset.length()) + PI / 2));
    }
    const Vec2 change = normal * (reach / seconds - fromCenter.dot(normal));
    return crowd::HalfPlane(self.velocity + change / 2, normal);
    // END SOLUTION
}

// Task 5. The velocities that keep `self` off a wall for `horizon` seconds.
crowd::HalfPlane wallLimit(const Agent&in self, const Wall&in wall, double horizon) {
    // BEGIN SOLUTION
    // STARTER: return crowd::HalfPlane(Vec2(), Vec2(1, 0));
    const Vec2 toWall = wall.nearestTo(self.position) - self.position;
    const double gap = max(0.0, toWall.length() - self.radius);
    return crowd::HalfPlane(toWall.normalized() * gap / horizon, -toWall.normalized());
    // END SOLUTION
}

// BEGIN SOLUTION
const double rounding = 1e-9; // In m/s. Without it, a point on a line could be outside a copy of that line.

// How far outside a limit a velocity is; negative inside.
double breach(const crowd::HalfPlane&in limit, const Vec2&in velocity) {
    return (limit.point - velocity).dot(limit.normal);
}

// The best velocity on the line of one limit, among those that the limits before it allow.
bool nearestOnLine(const array<crowd::HalfPlane>&in limits, int index, const Vec2&in preferred, double maxSpeed,
                   Vec2&out best) {
    const Vec2 foot = limits[index].normal * breach(limits[index], Vec2());
    if (foot.length() > maxSpeed) return false;
    const Vec2 along = limits[index].normal.perpendicular();
    double most = sqrt(max(0.0, maxSpeed * maxSpeed - foot.lengthSquared()));
    double least = -most;
    for (int i = 0; i < index; i++) {
        const double needed = breach(limits[i], foot);
        const double gain = along.dot(limits[i].normal);
        if (abs(gain) < rounding) {
            if (needed > rounding) return false;
        } else if (gain > 0) {
            least = max(least, needed / gain);
        } else {
            most = min(most, needed / gain);
        }
    }
    if (least > most) return false;
    best = foot + along * clamp(preferred.dot(along), least, most);
    return true;
}

// END SOLUTION
// Task 6. Whether any velocity is within every limit and the top speed. If so, `best` is set to the one that is nearest
// to the preferred velocity.
bool nearestAllowed(const array<crowd::HalfPlane>&in limits, const Vec2&in preferred, double maxSpeed, Vec2&out best) {
    // BEGIN SOLUTION
    // STARTER: return false;
    best = preferred.limited(maxSpeed);
    for (int i = 0; i < limits.length(); i++) {
        if (breach(limits[i], best) <= rounding) continue;
        if (!nearestOnLine(limits, i, preferred, maxSpeed, best)) return false;
    }
    return true;
    // END SOLUTION
}

// BEGIN SOLUTION
// The firm limits, and then the soft ones, each moved back by the slack.
array<crowd::HalfPlane>@ joined(const array<crowd::HalfPlane>&in firm, const array<crowd::HalfPlane>&in soft,
                                double slack) {
    array<crowd::HalfPlane> limits = firm;
    for (int i = 0; i < soft.length(); i++) {
        limits.insertLast(crowd::HalfPlane(soft[i].point - soft[i].normal * slack, soft[i].normal));
    }
    return limits;
}

// END SOLUTION
// Task 7. For when no velocity is allowed: one within the firm limits and the top speed, whose worst breach of a soft
// limit is least. The firm limits always allow standing still.
Vec2 leastForbidden(const array<crowd::HalfPlane>&in firm, const array<crowd::HalfPlane>&in soft, double maxSpeed) {
    // BEGIN SOLUTION
    // STARTER: return Vec2();
    Vec2 best;
    double tooLittle = 0;
    double enough = 0;
    for (int i = 0; i < soft.length(); i++) enough = max(enough, breach(soft[i], best));
    while (enough - tooLittle > 0.001) {
        const double slack = (tooLittle + enough) / 2;
        Vec2 found;
        if (nearestAllowed(joined(firm, soft, slack), Vec2(), maxSpeed, found)) {
            enough = slack;
            best = found;
        } else {
            tooLittle = slack;
        }
    }
    return best;
    // END SOLUTION
}

// Task 8. The velocity for the next `step` seconds. `horizon` is for the neighbours, and wallHorizon for the walls.
Vec2 chooseByORCA(const Agent&in self, const array<Agent>&in neighbors, const array<Wall>&in walls,
                  const Vec2&in preferred, double horizon, double step) {
    // BEGIN SOLUTION
    // STARTER: return Vec2();
    array<crowd::HalfPlane> ofWalls;
    for (int i = 0; i < walls.length(); i++) ofWalls.insertLast(wallLimit(self, walls[i], wallHorizon));
    array<crowd::HalfPlane> ofAgents;
    for (int i = 0; i < neighbors.length(); i++) ofAgents.insertLast(agentLimit(self, neighbors[i], horizon, step));
    Vec2 velocity;
    if (nearestAllowed(joined(ofWalls, ofAgents, 0), preferred, self.maxSpeed, velocity)) return velocity;
    return leastForbidden(ofWalls, ofAgents, self.maxSpeed);
    // END SOLUTION
}
