// Throws the fewest darts that the handout allows, compares the three pieces of the obstacle's edge, and solves the
// linear program by trying every point that could be its answer. In a crowd it leans a little to the left.

#include "provided/agents.as"

// By the point of closest approach.
double timeToCollision(const Vec2&in offset, const Vec2&in closing, double reach) {
    const double ahead = offset.dot(closing.normalized());
    const double miss = abs(offset.cross(closing.normalized()));
    if (ahead <= 0 || miss >= reach) return INF;
    return max(0.0, ahead - sqrt(reach * reach - miss * miss)) / closing.length();
}

bool isInVO(const Vec2&in candidate, const Agent&in self, const Agent&in other, double horizon) {
    const Vec2 offset = other.position - self.position;
    return timeToCollision(offset, candidate - other.velocity, self.radius + other.radius) < horizon;
}

bool isInRVO(const Vec2&in candidate, const Agent&in self, const Agent&in other, double horizon) {
    return isInVO(candidate + (candidate - self.velocity), self, other, horizon);
}

funcdef bool Obstacle(const Vec2&in candidate, const Agent&in self, const Agent&in other, double horizon);

Vec2 throwDarts(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon,
                Obstacle@ isIn) {
    Vec2 best;
    double nearest = INF;
    for (int i = 0; i <= 500; i++) {
        const Vec2 dart = i == 0 ? preferred : random::direction() * self.maxSpeed * sqrt(random::uniform());
        bool isBetter = dart.distanceTo(preferred) < nearest;
        for (int j = 0; j < neighbors.length() && isBetter; j++) isBetter = !isIn(dart, self, neighbors[j], horizon);
        if (!isBetter) continue;
        best = dart;
        nearest = dart.distanceTo(preferred);
    }
    return best;
}

Vec2 chooseByVO(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon) {
    return throwDarts(self, neighbors, preferred, horizon, isInVO);
}

Vec2 chooseByRVO(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon) {
    return throwDarts(self, neighbors, preferred, horizon, isInRVO);
}

crowd::HalfPlane agentLimit(const Agent&in self, const Agent&in other, double horizon, double step) {
    const Vec2 offset = other.position - self.position;
    const Vec2 closing = self.velocity - other.velocity;
    const double reach = self.radius + other.radius;
    const bool isApart = offset.length() > reach;
    const Vec2 center = offset / (isApart ? horizon : step);
    const double radius = reach / (isApart ? horizon : step);
    Vec2 normal = (closing - center).normalized();
    Vec2 edge = center + normal * radius;
    // Only the part of the circle that faces the origin is on the edge.
    double nearest = !isApart || normal.dot(edge) < 0 ? edge.distanceTo(closing) : INF;
    for (int side = 1; side >= -1 && isApart; side -= 2) {
        const Vec2 leg = offset.normalized().rotated(side * asin(reach / offset.length()));
        const Vec2 foot = leg * max(closing.dot(leg), center.dot(leg));
        if (foot.distanceTo(closing) >= nearest) continue;
        nearest = foot.distanceTo(closing);
        edge = foot;
        normal = leg.perpendicular() * side;
    }
    return crowd::HalfPlane(self.velocity + (edge - closing) * 0.5, normal);
}

crowd::HalfPlane wallLimit(const Agent&in self, const Wall&in wall, double horizon) {
    const Vec2 away = self.position - wall.nearestTo(self.position);
    const Vec2 normal = away.normalized();
    return crowd::HalfPlane(normal * min(0.0, self.radius - away.length()) / horizon + normal.perpendicular(), normal);
}

class Contest {
    const array<crowd::HalfPlane>@ limits;
    Vec2 preferred;
    double maxSpeed;
    Vec2 best;
    double nearest = INF;

    void enter(const Vec2&in velocity) {
        if (velocity.distanceTo(preferred) >= nearest || velocity.length() > maxSpeed + 1e-7) return;
        for (int i = 0; i < limits.length(); i++) {
            if ((velocity - limits[i].point).dot(limits[i].normal) < -1e-7) return;
        }
        best = velocity;
        nearest = velocity.distanceTo(preferred);
    }
}

bool nearestAllowed(const array<crowd::HalfPlane>&in limits, const Vec2&in preferred, double maxSpeed, Vec2&out best) {
    Contest contest;
    @contest.limits = limits;
    contest.preferred = preferred;
    contest.maxSpeed = maxSpeed;
    contest.enter(preferred.limited(maxSpeed));
    for (int i = 0; i < limits.length(); i++) {
        const Vec2 along = limits[i].normal.perpendicular();
        const Vec2 middle = limits[i].point - along * limits[i].point.dot(along);
        if (middle.length() > maxSpeed) continue;
        const double halfChord = sqrt(max(0.0, maxSpeed * maxSpeed - middle.lengthSquared()));
        contest.enter(middle + along * preferred.dot(along));
        contest.enter(middle + along * halfChord);
        contest.enter(middle - along * halfChord);
        for (int j = 0; j < i; j++) {
            const double slant = along.dot(limits[j].normal);
            if (abs(slant) < 1e-6) continue;
            contest.enter(middle + along * (limits[j].point - middle).dot(limits[j].normal) / slant);
        }
    }
    best = contest.best;
    return isFinite(contest.nearest);
}

// Settles the slack one binary digit at a time.
Vec2 leastForbidden(const array<crowd::HalfPlane>&in firm, const array<crowd::HalfPlane>&in soft, double maxSpeed) {
    Vec2 best;
    double slack = 32;
    for (double cut = slack / 2; cut > 0.002; cut /= 2) {
        array<crowd::HalfPlane> limits = soft;
        for (int i = 0; i < soft.length(); i++) limits[i].point -= soft[i].normal * (slack - cut);
        for (int i = 0; i < firm.length(); i++) limits.insertLast(firm[i]);
        Vec2 found;
        if (!nearestAllowed(limits, best, maxSpeed, found)) continue;
        best = found;
        slack -= cut;
    }
    return best;
}

Vec2 chooseByORCA(const Agent&in self, const array<Agent>&in neighbors, const array<Wall>&in walls,
                  const Vec2&in preferred, double horizon, double step) {
    array<crowd::HalfPlane> soft;
    for (int i = 0; i < neighbors.length(); i++) soft.insertLast(agentLimit(self, neighbors[i], horizon, step));
    array<crowd::HalfPlane> firm;
    array<crowd::HalfPlane> all = soft;
    for (int i = 0; i < walls.length(); i++) {
        firm.insertLast(wallLimit(self, walls[i], wallHorizon));
        all.insertLast(firm.last());
    }
    Vec2 best;
    if (nearestAllowed(all, preferred.rotated(0.02), self.maxSpeed, best)) return best;
    return leastForbidden(firm, soft, self.maxSpeed);
}
