// Takes the handout at its word: one response time, one look-ahead for both chases, and a full sideways swerve.

#include "provided/show.as"
#include "provided/types.as"

const double response = 0.2; // Seconds.

Vec2 matchVelocity(steer::Vehicle self, Vec2 velocity, double seconds) {
    return (velocity - self.velocity) / seconds;
}

Vec2 steerTo(steer::Vehicle self, Vec2 desired) {
    show::desired(desired);
    return matchVelocity(self, desired, response);
}

Vec2 seek(steer::Vehicle self, Vec2 target) {
    return steerTo(self, (target - self.position).normalized() * self.maxSpeed);
}

Vec2 flee(steer::Vehicle self, Vec2 threat) {
    return steerTo(self, (self.position - threat).normalized() * self.maxSpeed);
}

// The speed to want with that gap left, for a distance or an angle.
double closingSpeed(double gap, double top, double braking) {
    return min(top, min(sqrt(2 * braking * gap), gap / (4 * response)));
}

Vec2 arrive(steer::Vehicle self, Vec2 target) {
    Vec2 way = target - self.position;
    return steerTo(self, way.normalized() * closingSpeed(way.length(), self.maxSpeed, self.maxAcceleration));
}

double align(steer::Vehicle self, double heading) {
    double turn = wrapAngle(heading - self.heading);
    double spin = closingSpeed(abs(turn), self.maxSpin, self.maxSpinAcceleration);
    return ((turn < 0 ? -spin : spin) - self.spin) / response;
}

// Where the other will be after the time that it takes to cover the distance.
Vec2 predict(steer::Vehicle self, steer::Vehicle other) {
    return other.position + other.velocity * (self.position.distanceTo(other.position) / self.maxSpeed);
}

Vec2 pursue(steer::Vehicle self, steer::Vehicle quarry) {
    return seek(self, predict(self, quarry));
}

Vec2 evade(steer::Vehicle self, steer::Vehicle threat) {
    return flee(self, predict(self, threat));
}

double wanderAngle; // From straight ahead, round a circle of 1 m that lies 3 m in front.

Vec2 wander(steer::Vehicle self) {
    wanderAngle += random::uniform(-0.2, 0.2);
    return seek(self, self.position + self.forward * 3 + self.forward.rotated(wanderAngle));
}

Vec2 followPath(steer::Vehicle self, const array<Vec2>&in path) {
    int leg = 0;
    Vec2 nearest = path[0];
    for (int i = 0; i + 1 < path.length(); i++) {
        Vec2 along = path[i + 1] - path[i];
        Vec2 point = path[i] + along * clamp((self.position - path[i]).dot(along) / along.lengthSquared(), 0, 1);
        if (point.distanceTo(self.position) < nearest.distanceTo(self.position)) {
            nearest = point;
            leg = i;
        }
    }
    double ahead = 2; // Metres of path still to walk, from the nearest point to the aim.
    for (int i = leg + 1; i < path.length(); i++) {
        Vec2 rest = path[i] - nearest;
        if (rest.length() > ahead) return seek(self, nearest + rest.limited(ahead));
        ahead -= rest.length();
        nearest = path[i];
    }
    return arrive(self, path.last());
}

Vec2 avoidObstacles(steer::Vehicle self, Vec2 goal, const array<Obstacle>&in obstacles) {
    const double margin = 0.5;
    double feeler = 1 + self.velocity.length(); // Each hit shortens it, so the last is the nearest.
    int hit = -1;
    for (int i = 0; i < obstacles.length(); i++) {
        Vec2 way = obstacles[i].center - self.position;
        double ahead = self.forward.dot(way);
        if (ahead < 0 || ahead - obstacles[i].radius > feeler) continue;
        if (abs(self.forward.cross(way)) > obstacles[i].radius + self.radius + margin) continue;
        feeler = ahead - obstacles[i].radius;
        hit = i;
    }
    if (hit < 0) return seek(self, goal);
    double toLeft = self.forward.cross(obstacles[hit].center - self.position);
    return self.forward.perpendicular() * (toLeft > 0 ? -self.maxAcceleration : self.maxAcceleration);
}

Vec2 separation(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    const double range = 2;
    Vec2 push;
    for (int i = 0; i < neighbors.length(); i++) {
        Vec2 away = self.position - neighbors[i].position;
        if (away.length() < range) push += away.normalized() * (range - away.length());
    }
    return push;
}

Vec2 cohesion(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    if (neighbors.isEmpty()) return Vec2(0, 0);
    Vec2 sum;
    for (int i = 0; i < neighbors.length(); i++) sum += neighbors[i].position;
    return seek(self, sum / neighbors.length());
}

Vec2 alignment(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    if (neighbors.isEmpty()) return Vec2(0, 0);
    Vec2 sum;
    for (int i = 0; i < neighbors.length(); i++) sum += neighbors[i].velocity;
    return steerTo(self, sum / neighbors.length());
}

Vec2 flock(steer::Vehicle self, const array<steer::Vehicle>&in neighbors, Dials dials) {
    return separation(self, neighbors) * 10 * dials.separation
         + cohesion(self, neighbors) * 0.3 * dials.cohesion
         + alignment(self, neighbors) * dials.alignment
         + steerTo(self, self.forward * self.maxSpeed);
}
