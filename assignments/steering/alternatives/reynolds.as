// After Reynolds: steering is the desired velocity minus the present one, with no gain, so it responds in a second.

#include "provided/types.as"

Vec2 seek(steer::Vehicle self, Vec2 target) {
    return (target - self.position).normalized() * self.maxSpeed - self.velocity;
}

Vec2 flee(steer::Vehicle self, Vec2 threat) {
    return (self.position - threat).normalized() * self.maxSpeed - self.velocity;
}

Vec2 matchVelocity(steer::Vehicle self, Vec2 velocity, double seconds) {
    return ((velocity - self.velocity) / seconds).limited(self.maxAcceleration);
}

Vec2 arrive(steer::Vehicle self, Vec2 target) {
    const double slowingDistance = 3 * self.maxSpeed;
    return ((target - self.position) / slowingDistance).limited(1) * self.maxSpeed - self.velocity;
}

double align(steer::Vehicle self, double heading) {
    return 2 * (0.6 * wrapAngle(heading - self.heading) - self.spin);
}

// The look-ahead is a constant times the distance.
Vec2 futureOf(const steer::Vehicle&in self, const steer::Vehicle&in other) {
    return other.position + other.velocity * 0.1 * self.position.distanceTo(other.position);
}

Vec2 pursue(steer::Vehicle self, steer::Vehicle quarry) {
    return seek(self, futureOf(self, quarry));
}

Vec2 evade(steer::Vehicle self, steer::Vehicle threat) {
    return flee(self, futureOf(self, threat));
}

Vec2 onCircle(1, 0);

// The force itself is kept on a circle ahead, and displaced a little in each tick.
Vec2 wander(steer::Vehicle self) {
    onCircle = (onCircle + random::direction() * 0.2).normalized();
    return (Vec2(1.4, 0) + onCircle).rotated(self.forward.angle());
}

// Projects a future position onto the path, and seeks a little beyond that.
Vec2 followPath(steer::Vehicle self, const array<Vec2>&in path) {
    if (self.position.distanceTo(path.last()) < 4.5) return arrive(self, path.last());
    const Vec2 future = self.position + self.velocity * 0.8;
    double leastGap = INF;
    Vec2 aim;
    for (int i = 1; i < path.length(); i++) {
        const Vec2 leg = path[i] - path[i - 1];
        const double fraction = clamp((future - path[i - 1]).dot(leg) / leg.lengthSquared(), 0.0, 1.0);
        const Vec2 projection = path[i - 1] + leg * fraction;
        if (future.distanceTo(projection) > leastGap + 1e-9) continue;
        leastGap = future.distanceTo(projection);
        aim = projection + leg.normalized();
    }
    self.maxSpeed *= 0.7;
    return seek(self, aim);
}

// The nearest obstacle in a corridor ahead gives a sideways force, which has priority over seeking.
Vec2 avoidObstacles(steer::Vehicle self, Vec2 goal, const array<Obstacle>&in obstacles) {
    double nearest = 2 + self.velocity.length();
    Vec2 force = seek(self, goal);
    for (int i = 0; i < obstacles.length(); i++) {
        const Vec2 local = (obstacles[i].center - self.position).rotated(-self.forward.angle());
        if (local.x < 0 || local.x > nearest || abs(local.y) > obstacles[i].radius + self.radius + 0.3) continue;
        nearest = local.x;
        force = self.forward.perpendicular() * (local.y > 0 ? -1 : 1) * self.maxAcceleration;
    }
    return force;
}

// Each push is in inverse proportion to the distance.
Vec2 separation(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    Vec2 sum;
    for (int i = 0; i < neighbors.length(); i++) {
        const Vec2 away = self.position - neighbors[i].position;
        if (away != Vec2() && away.length() < 1.8) sum += away / away.lengthSquared();
    }
    return sum;
}

Vec2 cohesion(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    Vec2 sum;
    for (int i = 0; i < neighbors.length(); i++) sum += neighbors[i].position - self.position;
    return sum.normalized();
}

Vec2 alignment(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    Vec2 sum;
    for (int i = 0; i < neighbors.length(); i++) sum += neighbors[i].forward - self.forward;
    return sum.normalized();
}

// Each rule is normalised, and then weighted.
Vec2 flock(steer::Vehicle self, const array<steer::Vehicle>&in neighbors, Dials dials) {
    return separation(self, neighbors).normalized() * 3 * dials.separation +
           cohesion(self, neighbors) * 2 * dials.cohesion + alignment(self, neighbors) * 2 * dials.alignment +
           self.forward * self.maxSpeed - self.velocity;
}
