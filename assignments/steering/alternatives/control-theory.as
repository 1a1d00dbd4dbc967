// By control theory: damped springs, exact interception, a vortex field, and Cucker and Smale's flock.

#include "provided/types.as"

Vec2 matchVelocity(steer::Vehicle self, Vec2 velocity, double seconds) {
    return (velocity - self.velocity) * (1 / seconds);
}

// As quickly as the limit allows.
Vec2 fly(const steer::Vehicle&in self, const Vec2&in direction) {
    return matchVelocity(self, direction.normalized() * self.maxSpeed, tickSeconds);
}

Vec2 seek(steer::Vehicle self, Vec2 target) {
    return fly(self, target - self.position);
}

Vec2 flee(steer::Vehicle self, Vec2 threat) {
    return fly(self, self.position - threat);
}

// A critically damped spring, soft enough for the brakes.
Vec2 arrive(steer::Vehicle self, Vec2 target) {
    const double rate = 1.5 * self.maxAcceleration / self.maxSpeed;
    return (target - self.position) * rate * rate - self.velocity * 2 * rate;
}

double align(steer::Vehicle self, double heading) {
    const double error = heading - self.heading;
    return 4 * atan2(sin(error), cos(error)) - 4 * self.spin;
}

// Holds the bearing steady: it matches the quarry across the line of sight, and closes with the speed that is left.
Vec2 pursue(steer::Vehicle self, steer::Vehicle quarry) {
    const Vec2 sight = (quarry.position - self.position).normalized();
    const double across = sight.cross(quarry.velocity);
    const double along = sqrt(max(0.0, self.maxSpeed * self.maxSpeed - across * across));
    return fly(self, sight * along + sight.perpendicular() * across);
}

// Away from the threat, and off its line.
Vec2 evade(steer::Vehicle self, steer::Vehicle threat) {
    const Vec2 away = (self.position - threat.position).normalized();
    return fly(self, away + threat.forward.perpendicular() * (threat.forward.cross(away) < 0 ? -0.4 : 0.4));
}

double turnRate;

// The turn rate is noise that is drawn back to zero.
Vec2 wander(steer::Vehicle self) {
    turnRate += -turnRate * tickSeconds + random::normal(0, 0.15);
    return self.forward.perpendicular() * turnRate * self.velocity.length() +
           self.forward * (0.6 * self.maxSpeed - self.velocity.length());
}

// Heads for the far end of the nearest leg, and for the next one once it is close.
Vec2 followPath(steer::Vehicle self, const array<Vec2>&in path) {
    int next = 1;
    double leastDetour = INF;
    for (int i = 1; i < path.length(); i++) {
        const double detour = self.position.distanceTo(path[i - 1]) + self.position.distanceTo(path[i]) -
                              path[i].distanceTo(path[i - 1]);
        if (detour >= leastDetour) continue;
        leastDetour = detour;
        next = i;
    }
    if (self.position.distanceTo(path[next]) < 1.5) next++;
    return next >= path.length() - 1 ? arrive(self, path.last()) : seek(self, path[next]);
}

// Each obstacle repels, and also sweeps the vehicle round it.
Vec2 avoidObstacles(steer::Vehicle self, Vec2 goal, const array<Obstacle>&in obstacles) {
    const Vec2 toGoal = (goal - self.position).normalized();
    Vec2 field = toGoal;
    for (int i = 0; i < obstacles.length(); i++) {
        const Vec2 away = self.position - obstacles[i].center;
        const double strength = max(0.0, 1 - (away.length() - obstacles[i].radius - self.radius) / 3);
        const Vec2 outward = away.normalized();
        field += (outward * 1.5 + outward.perpendicular() * (outward.cross(toGoal) < 0 ? -1 : 1)) * strength;
    }
    self.maxSpeed *= 0.8;
    return fly(self, field);
}

Vec2 separation(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    Vec2 sum;
    for (int i = 0; i < neighbors.length(); i++) {
        const Vec2 away = self.position - neighbors[i].position;
        sum += away.normalized() * exp(-away.length() / 0.5);
    }
    return sum;
}

Vec2 cohesion(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    Vec2 sum;
    for (int i = 0; i < neighbors.length(); i++) sum += (neighbors[i].position - self.position).normalized();
    return sum / max(1, neighbors.length());
}

// Near neighbours count for more.
Vec2 alignment(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    Vec2 sum;
    for (int i = 0; i < neighbors.length(); i++) {
        sum += (neighbors[i].velocity - self.velocity) / (1 + self.position.distanceTo(neighbors[i].position));
    }
    return sum;
}

Vec2 flock(steer::Vehicle self, const array<steer::Vehicle>&in neighbors, Dials dials) {
    return separation(self, neighbors) * 20 * dials.separation + cohesion(self, neighbors) * 2 * dials.cohesion +
           alignment(self, neighbors) * dials.alignment + self.forward * (3 - self.velocity.length());
}
