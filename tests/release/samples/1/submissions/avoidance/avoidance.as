// Follows the handout step by step. It passes the obstacle to its sampler as a function, puts the neighbours' limits
// before the walls', and in a crush prefers the last velocity that it found.

#include "provided/agents.as"

const double tiny = 1e-9; // Anything nearer to zero is rounding.

double timeToCollision(const Vec2&in offset, const Vec2&in closing, double reach) {
    const double approach = offset.dot(closing);
    if (approach <= 0) return INF;
    if (offset.length() < reach) return 0;
    const double a = closing.dot(closing);
    const double discriminant = approach * approach - a * (offset.dot(offset) - reach * reach);
    if (discriminant < 0) return INF;
    return (approach - sqrt(discriminant)) / a;
}

bool isInVO(const Vec2&in candidate, const Agent&in self, const Agent&in other, double horizon) {
    const Vec2 offset = other.position - self.position;
    return timeToCollision(offset, candidate - other.velocity, self.radius + other.radius) <= horizon;
}

bool isInRVO(const Vec2&in candidate, const Agent&in self, const Agent&in other, double horizon) {
    return isInVO(2 * candidate - self.velocity, self, other, horizon);
}

funcdef bool Obstacle(const Vec2&in candidate, const Agent&in self, const Agent&in other, double horizon);

bool isSafe(Obstacle@ isIn, const Vec2&in v, const Agent&in self, const array<Agent>&in neighbors, double horizon) {
    for (int i = 0; i < neighbors.length(); i++) {
        if (isIn(v, self, neighbors[i], horizon)) return false;
    }
    return true;
}

// Stands still if no sample is safe.
Vec2 choose(Obstacle@ isIn, const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred,
            double horizon) {
    if (isSafe(isIn, preferred, self, neighbors, horizon)) return preferred;
    Vec2 best;
    double nearest = INF;
    for (int x = -4; x <= 4; x++) {
        for (int y = -4; y <= 4; y++) {
            const Vec2 sample = Vec2(x, y) * (self.maxSpeed / 4);
            if (sample.length() > self.maxSpeed || sample.distanceTo(preferred) >= nearest) continue;
            if (!isSafe(isIn, sample, self, neighbors, horizon)) continue;
            best = sample;
            nearest = sample.distanceTo(preferred);
        }
    }
    return best;
}

Vec2 chooseByVO(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon) {
    return choose(isInVO, self, neighbors, preferred, horizon);
}

Vec2 chooseByRVO(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon) {
    return choose(isInRVO, self, neighbors, preferred, horizon);
}

crowd::HalfPlane agentLimit(const Agent&in self, const Agent&in other, double horizon, double step) {
    const Vec2 p = other.position - self.position;
    const Vec2 w = self.velocity - other.velocity;
    const double r = self.radius + other.radius;
    const bool overlaps = p.length() <= r;
    const double time = overlaps ? step : horizon;
    const Vec2 fromCenter = w - p / time;
    Vec2 n = fromCenter.normalized();
    if (!overlaps && -n.dot(p) <= r) {
        const double turn = asin(r / p.length()) + PI / 2;
        n = polar(1, p.angle() + (p.cross(w) > 0 ? turn : -turn));
    }
    const Vec2 u = (r / time - fromCenter.dot(n)) * n;
    return crowd::HalfPlane(self.velocity + u / 2, n);
}

crowd::HalfPlane wallLimit(const Agent&in self, const Wall&in wall, double horizon) {
    const Vec2 toWall = wall.nearestTo(self.position) - self.position;
    const Vec2 e = toWall.normalized();
    const double gap = max(toWall.length() - self.radius, 0);
    return crowd::HalfPlane(e * gap / horizon, -e);
}

double breach(const crowd::HalfPlane&in limit, const Vec2&in v) {
    return (limit.point - v).dot(limit.normal);
}

bool nearestAllowed(const array<crowd::HalfPlane>&in limits, const Vec2&in preferred, double maxSpeed, Vec2&out best) {
    best = preferred.limited(maxSpeed);
    for (int i = 0; i < limits.length(); i++) {
        if (breach(limits[i], best) <= tiny) continue;
        const Vec2 f = limits[i].point.dot(limits[i].normal) * limits[i].normal;
        const Vec2 d = limits[i].normal.perpendicular();
        const double room = maxSpeed * maxSpeed - f.dot(f);
        if (room < 0) return false;
        double low = -sqrt(room), high = sqrt(room);
        for (int j = 0; j < i; j++) {
            const double slope = d.dot(limits[j].normal);
            const double need = breach(limits[j], f);
            if (slope > tiny) low = max(low, need / slope);
            else if (slope < -tiny) high = min(high, need / slope);
            else if (need > tiny) return false;
        }
        if (low > high) return false;
        best = f + clamp(preferred.dot(d), low, high) * d;
    }
    return true;
}

Vec2 leastForbidden(const array<crowd::HalfPlane>&in firm, const array<crowd::HalfPlane>&in soft, double maxSpeed) {
    double low = 0, high = 0;
    for (int i = 0; i < soft.length(); i++) high = max(high, breach(soft[i], Vec2()));
    Vec2 best;
    while (high - low >= 0.001) {
        const double slack = (low + high) / 2;
        array<crowd::HalfPlane> limits = firm;
        for (int i = 0; i < soft.length(); i++) {
            limits.insertLast(crowd::HalfPlane(soft[i].point - slack * soft[i].normal, soft[i].normal));
        }
        Vec2 found;
        if (nearestAllowed(limits, best, maxSpeed, found)) {
            best = found;
            high = slack;
        } else {
            low = slack;
        }
    }
    return best;
}

Vec2 chooseByORCA(const Agent&in self, const array<Agent>&in neighbors, const array<Wall>&in walls,
                  const Vec2&in preferred, double horizon, double step) {
    array<crowd::HalfPlane> firm, soft;
    for (int i = 0; i < walls.length(); i++) firm.insertLast(wallLimit(self, walls[i], wallHorizon));
    for (int i = 0; i < neighbors.length(); i++) soft.insertLast(agentLimit(self, neighbors[i], horizon, step));
    array<crowd::HalfPlane> all = soft;
    for (int i = 0; i < firm.length(); i++) all.insertLast(firm[i]);
    Vec2 best;
    if (nearestAllowed(all, preferred, self.maxSpeed, best)) return best;
    return leastForbidden(firm, soft, self.maxSpeed);
}
