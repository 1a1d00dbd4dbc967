// After Millington: seek is full acceleration, arriving has two radii, and the rest delegate to those.

#include "provided/types.as"

const double timeToTarget = 0.1;

Vec2 seek(steer::Vehicle self, Vec2 target) {
    return (target - self.position).normalized() * self.maxAcceleration;
}

Vec2 flee(steer::Vehicle self, Vec2 threat) {
    return -seek(self, threat);
}

Vec2 matchVelocity(steer::Vehicle self, Vec2 velocity, double seconds) {
    return ((velocity - self.velocity) / seconds).limited(self.maxAcceleration);
}

Vec2 arrive(steer::Vehicle self, Vec2 target) {
    const double targetRadius = 0.1;
    const double slowRadius = 6;
    const Vec2 way = target - self.position;
    if (way.length() < targetRadius) return Vec2();
    return matchVelocity(self, way.normalized() * self.maxSpeed * min(1.0, way.length() / slowRadius), timeToTarget);
}

double align(steer::Vehicle self, double heading) {
    const double targetRadius = 0.02;
    const double slowRadius = 2.5;
    const double turn = wrapAngle(heading - self.heading);
    if (abs(turn) < targetRadius) return 0;
    return (self.maxSpin * clamp(turn / slowRadius, -1.0, 1.0) - self.spin) / timeToTarget;
}

// The look-ahead is the distance over the present speed.
Vec2 futureOf(const steer::Vehicle&in self, const steer::Vehicle&in other) {
    const double maxPrediction = 1;
    const double distance = self.position.distanceTo(other.position);
    const double speed = self.velocity.length();
    return other.position + other.velocity * (speed <= distance / maxPrediction ? maxPrediction : distance / speed);
}

Vec2 pursue(steer::Vehicle self, steer::Vehicle quarry) {
    return seek(self, futureOf(self, quarry));
}

Vec2 evade(steer::Vehicle self, steer::Vehicle threat) {
    return flee(self, futureOf(self, threat));
}

double wanderOrientation;

Vec2 wander(steer::Vehicle self) {
    wanderOrientation += (random::uniform() - random::uniform()) * 0.5;
    return seek(self, self.position + self.forward * 4 + self.forward.rotated(wanderOrientation));
}

// Chases a rabbit, which runs three metres ahead of a predicted position.
Vec2 followPath(steer::Vehicle self, const array<Vec2>&in path) {
    const Vec2 future = self.position + self.velocity * 0.1;
    int leg = 1;
    Vec2 rabbit = path[0];
    for (int i = 1; i < path.length(); i++) {
        const Vec2 way = path[i] - path[i - 1];
        const Vec2 point = path[i - 1] + way * clamp((future - path[i - 1]).dot(way) / way.lengthSquared(), 0.0, 1.0);
        if (future.distanceTo(point) > future.distanceTo(rabbit)) continue;
        leg = i;
        rabbit = point;
    }
    for (double offset = 3; leg < path.length(); leg++) {
        const Vec2 rest = path[leg] - rabbit;
        if (offset < rest.length()) return seek(self, rabbit + rest.limited(offset));
        offset -= rest.length();
        rabbit = path[leg];
    }
    return arrive(self, path.last());
}

// Finds the first collision in time, and accelerates away from where the obstacle will be at the closest approach.
Vec2 avoidObstacles(steer::Vehicle self, Vec2 goal, const array<Obstacle>&in obstacles) {
    Vec2 result = seek(self, goal);
    if (self.velocity == Vec2()) return result;
    double soonest = 1.5;
    for (int i = 0; i < obstacles.length(); i++) {
        const Vec2 offset = obstacles[i].center - self.position;
        const double time = offset.dot(self.velocity) / self.velocity.lengthSquared();
        const Vec2 miss = offset - self.velocity * time;
        if (time <= 0 || time > soonest || miss.length() > obstacles[i].radius + self.radius + 0.4) continue;
        soonest = time;
        result = (miss.length() < 1e-6 ? self.forward.perpendicular() : -miss.normalized()) * self.maxAcceleration;
    }
    return result;
}

// The inverse square law, within a threshold.
Vec2 separation(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    Vec2 sum;
    for (int i = 0; i < neighbors.length(); i++) {
        const Vec2 away = self.position - neighbors[i].position;
        if (away == Vec2() || away.length() > 3) continue;
        sum += away.normalized() * min(3 / away.lengthSquared(), self.maxAcceleration);
    }
    return sum;
}

steer::Vehicle averageOf(const array<steer::Vehicle>&in birds) {
    steer::Vehicle average;
    for (int i = 0; i < birds.length(); i++) {
        average.position += birds[i].position / birds.length();
        average.velocity += birds[i].velocity / birds.length();
    }
    return average;
}

Vec2 cohesion(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    return neighbors.isEmpty() ? Vec2() : seek(self, averageOf(neighbors).position);
}

Vec2 alignment(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    return neighbors.isEmpty() ? Vec2() : matchVelocity(self, averageOf(neighbors).velocity, timeToTarget);
}

Vec2 flock(steer::Vehicle self, const array<steer::Vehicle>&in neighbors, Dials dials) {
    return separation(self, neighbors) * dials.separation + cohesion(self, neighbors) * 0.3 * dials.cohesion +
           alignment(self, neighbors) * 0.3 * dials.alignment + self.forward * 2;
}
