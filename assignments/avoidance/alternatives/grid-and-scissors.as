// Samples the coarsest grid that the handout allows, finds the normal by clamping an angle, and solves the linear
// program by cutting each half-plane off a polygon that stands for the disc of speeds.

#include "provided/agents.as"

double timeToCollision(const Vec2&in offset, const Vec2&in closing, double reach) {
    const double a = closing.lengthSquared();
    const double b = -2 * offset.dot(closing);
    const double c = offset.lengthSquared() - reach * reach;
    if (c < 0) return b < 0 ? 0.0 : INF;
    if (a < 1e-8 || b * b < 4 * a * c) return INF;
    const double time = (-b - sqrt(b * b - 4 * a * c)) / (2 * a);
    return time < 0 ? INF : time;
}

// The cone is moved to the apex, and needs no time to collision: does the relative path come within reach?
bool isInCone(const Vec2&in fromApex, const Agent&in self, const Agent&in other, double seconds) {
    if (fromApex.dot(other.position - self.position) <= 0) return false;
    const Wall path(self.position, self.position + fromApex * seconds);
    return path.nearestTo(other.position).distanceTo(other.position) < self.radius + other.radius;
}

bool isInVO(const Vec2&in candidate, const Agent&in self, const Agent&in other, double horizon) {
    return isInCone(candidate - other.velocity, self, other, horizon);
}

bool isInRVO(const Vec2&in candidate, const Agent&in self, const Agent&in other, double horizon) {
    return isInCone(candidate - lerp(self.velocity, other.velocity, 0.5), self, other, 2 * horizon);
}

Vec2 searchGrid(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon,
                bool isReciprocal) {
    Vec2 best;
    double least = INF;
    for (int x = -8; x <= 8; x++) {
        for (int y = -8; y <= 8; y++) {
            const Vec2 candidate = preferred + Vec2(x, y) * self.maxSpeed / 4;
            if (candidate.length() > self.maxSpeed + 1e-9) continue;
            double cost = hypot(x, y);
            for (int i = 0; i < neighbors.length() && cost < least; i++) {
                if (isReciprocal ? isInRVO(candidate, self, neighbors[i], horizon)
                                 : isInVO(candidate, self, neighbors[i], horizon)) cost += 100;
            }
            if (cost >= least) continue;
            least = cost;
            best = candidate;
        }
    }
    return best;
}

Vec2 chooseByVO(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon) {
    return searchGrid(self, neighbors, preferred, horizon, false);
}

Vec2 chooseByRVO(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon) {
    return searchGrid(self, neighbors, preferred, horizon, true);
}

crowd::HalfPlane agentLimit(const Agent&in self, const Agent&in other, double horizon, double step) {
    const Vec2 back = self.position - other.position;
    const double reach = self.radius + other.radius;
    const bool isApart = back.length() > reach;
    const double seconds = isApart ? horizon : step;
    const Vec2 fromCenter = self.velocity - other.velocity + back / seconds;
    const double widest = isApart ? acos(reach / back.length()) : PI;
    const double turn = clamp(atan2(back.cross(fromCenter) + 1e-13, back.dot(fromCenter)), -widest, widest);
    const Vec2 normal = back.normalized().rotated(turn);
    return crowd::HalfPlane(self.velocity + normal * (reach / seconds - fromCenter.dot(normal)) / 2, normal);
}

crowd::HalfPlane wallLimit(const Agent&in self, const Wall&in wall, double horizon) {
    const Vec2 offset = wall.nearestTo(self.position) - self.position;
    return crowd::HalfPlane((offset - offset.limited(self.radius)) / horizon, polar(1, offset.angle() + PI));
}

array<Vec2>@ discOfSpeeds(double maxSpeed) {
    array<Vec2> corners;
    for (int i = 0; i < 200; i++) corners.insertLast(polar(maxSpeed, 2 * PI * i / 200));
    return corners;
}

array<Vec2>@ cut(array<Vec2>@ corners, const array<crowd::HalfPlane>&in limits, double slack) {
    for (int i = 0; i < limits.length(); i++) {
        array<Vec2> kept;
        for (int j = 0; j < corners.length(); j++) {
            const Vec2 next = corners[(j + 1) % corners.length()];
            const double here = (corners[j] - limits[i].point).dot(limits[i].normal) + slack;
            const double there = (next - limits[i].point).dot(limits[i].normal) + slack;
            if (here >= 0) kept.insertLast(corners[j]);
            if (here * there < 0) kept.insertLast(lerp(corners[j], next, here / (here - there)));
        }
        @corners = kept;
    }
    return corners;
}

bool nearestAllowed(const array<crowd::HalfPlane>&in limits, const Vec2&in preferred, double maxSpeed, Vec2&out best) {
    best = preferred;
    if (preferred.length() <= maxSpeed && !cut({preferred}, limits, 0).isEmpty()) return true;
    const array<Vec2>@ corners = cut(discOfSpeeds(maxSpeed), limits, 0);
    if (corners.isEmpty()) return false;
    best = corners[0];
    for (int i = 0; i < corners.length(); i++) {
        const Vec2 next = corners[(i + 1) % corners.length()];
        if (next.distanceTo(corners[i]) < 1e-9) continue;
        const Vec2 foot = Wall(corners[i], next).nearestTo(preferred);
        if (foot.distanceTo(preferred) < best.distanceTo(preferred)) best = foot;
    }
    return true;
}

// Tightens the soft limits in ever smaller strides, for as long as something is left of the polygon.
Vec2 leastForbidden(const array<crowd::HalfPlane>&in firm, const array<crowd::HalfPlane>&in soft, double maxSpeed) {
    array<Vec2>@ corners = cut(discOfSpeeds(maxSpeed), firm, 0);
    double slack = 0;
    for (int i = 0; i < soft.length(); i++) slack = max(slack, soft[i].point.length());
    for (double stride = 1; stride > 0.001 && !soft.isEmpty();) {
        array<Vec2>@ left = cut(corners, soft, slack - stride);
        if (left.isEmpty()) {
            stride /= 4;
        } else {
            @corners = left;
            slack -= stride;
        }
    }
    return corners.isEmpty() ? Vec2() : corners[0];
}

Vec2 chooseByORCA(const Agent&in self, const array<Agent>&in neighbors, const array<Wall>&in walls,
                  const Vec2&in preferred, double horizon, double step) {
    array<crowd::HalfPlane> firm;
    for (int i = 0; i < walls.length(); i++) firm.insertLast(wallLimit(self, walls[i], wallHorizon));
    array<crowd::HalfPlane> soft;
    array<crowd::HalfPlane> all = firm;
    for (int i = 0; i < neighbors.length(); i++) {
        soft.insertLast(agentLimit(self, neighbors[i], horizon, step));
        all.insertLast(soft.last());
    }
    Vec2 best;
    return nearestAllowed(all, preferred, self.maxSpeed, best) ? best : leastForbidden(firm, soft, self.maxSpeed);
}
