// Steering and flocking. README.md describes each task, and `fulcrum check` tests it.
//
// Each function is called once a tick, and returns an acceleration in m/s². The vehicle applies its own limits.

#include "provided/show.as"
#include "provided/types.as"

// BEGIN SOLUTION
const double responseSeconds = 0.2; // In which a vehicle means to have the velocity that it wants.

Vec2 steerTo(const steer::Vehicle&in self, const Vec2&in desired) {
    show::desired(desired);
    return matchVelocity(self, desired, responseSeconds);
}

// How fast to close a gap: slowly enough for half of the brakes to do, and at the last without ringing.
double closingSpeed(double gap, double maxSpeed, double maxAcceleration) {
    return min(maxSpeed, min(sqrt(maxAcceleration * gap), gap / (4 * responseSeconds)));
}

// END SOLUTION
// Task 1. Towards the target, as fast as it can.
Vec2 seek(steer::Vehicle self, Vec2 target) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    return steerTo(self, (target - self.position).normalized() * self.maxSpeed);
    // END SOLUTION
}

// Task 1. Away from the threat, as fast as it can.
Vec2 flee(steer::Vehicle self, Vec2 threat) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    return steerTo(self, (self.position - threat).normalized() * self.maxSpeed);
    // END SOLUTION
}

// Task 2. The steady acceleration that would give it that velocity in that time.
Vec2 matchVelocity(steer::Vehicle self, Vec2 velocity, double seconds) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    return (velocity - self.velocity) / seconds;
    // END SOLUTION
}

// Task 3. To the target, and to rest there.
Vec2 arrive(steer::Vehicle self, Vec2 target) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    const Vec2 way = target - self.position;
    const double speed = closingSpeed(way.length(), self.maxSpeed, self.maxAcceleration);
    return steerTo(self, way.normalized() * speed);
    // END SOLUTION
}

// Task 4. The acceleration of its spin, in rad/s², to face that way and stop turning.
double align(steer::Vehicle self, double heading) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    const double turn = wrapAngle(heading - self.heading);
    const double spin = sign(turn) * closingSpeed(abs(turn), self.maxSpin, self.maxSpinAcceleration);
    return (spin - self.spin) / responseSeconds;
    // END SOLUTION
}

// BEGIN SOLUTION
// Where the other will be in the time that it takes to cover the gap at that speed, but no more than 2 s on.
Vec2 predict(const steer::Vehicle&in self, const steer::Vehicle&in other, double speed) {
    const double seconds = min(2.0, self.position.distanceTo(other.position) / speed);
    const Vec2 place = other.position + other.velocity * seconds;
    show::point(place);
    return place;
}

// END SOLUTION
// Task 5. To catch a quarry that moves.
Vec2 pursue(steer::Vehicle self, steer::Vehicle quarry) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    return seek(self, predict(self, quarry, self.maxSpeed));
    // END SOLUTION
}

// Task 5. To escape a threat that moves.
Vec2 evade(steer::Vehicle self, steer::Vehicle threat) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    // With both speeds together, the prediction always falls short of the vehicle.
    return flee(self, predict(self, threat, self.maxSpeed + threat.velocity.length()));
    // END SOLUTION
}

double wanderAngle; // A global variable keeps its value from one call to the next.

// Task 6. To roam in smooth, random curves.
Vec2 wander(steer::Vehicle self) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    const double radius = 0.8;
    const Vec2 center = self.position + self.forward * 2.5;
    wanderAngle += random::uniform(-0.3, 0.3);
    const Vec2 aim = center + self.forward.rotated(wanderAngle) * radius;
    show::circle(center, radius);
    show::point(aim);
    return seek(self, aim);
    // END SOLUTION
}

// BEGIN SOLUTION
// How many metres along the path its nearest point is.
double progressAlong(const array<Vec2>&in path, const Vec2&in position) {
    double leastGap = INF;
    double progress = 0;
    double walked = 0;
    for (int i = 0; i + 1 < path.length(); i++) {
        const Vec2 leg = path[i + 1] - path[i];
        const double along = clamp((position - path[i]).dot(leg.normalized()), 0.0, leg.length());
        const double gap = position.distanceTo(path[i] + leg.normalized() * along);
        if (gap < leastGap) {
            leastGap = gap;
            progress = walked + along;
        }
        walked += leg.length();
    }
    return progress;
}

// The point that many metres along the path, or its end.
Vec2 pointAlong(const array<Vec2>&in path, double metres) {
    for (int i = 0; i + 1 < path.length(); i++) {
        const double length = path[i].distanceTo(path[i + 1]);
        if (metres < length) return lerp(path[i], path[i + 1], metres / length);
        metres -= length;
    }
    return path.last();
}

// END SOLUTION
// Task 7. Along the path from wherever it is, and to rest at the end.
Vec2 followPath(steer::Vehicle self, const array<Vec2>&in path) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    const double lookAhead = 2;
    const Vec2 aim = pointAlong(path, progressAlong(path, self.position) + lookAhead);
    show::point(aim);
    return aim == path.last() ? arrive(self, aim) : seek(self, aim);
    // END SOLUTION
}

// Task 8. To the goal, without touching an obstacle.
Vec2 avoidObstacles(steer::Vehicle self, Vec2 goal, const array<Obstacle>&in obstacles) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    const double margin = 0.5;
    const Vec2 forward = self.forward;
    double nearest = 1.5 + self.velocity.lengthSquared() / self.maxAcceleration; // At first, the feeler's length.
    show::feeler(self.position + forward * nearest);
    Vec2 aim = goal;
    for (int i = 0; i < obstacles.length(); i++) {
        const Vec2 offset = obstacles[i].center - self.position;
        const double clearance = obstacles[i].radius + self.radius + margin;
        const double ahead = forward.dot(offset);
        const double toLeft = forward.cross(offset);
        if (ahead < 0 || abs(toLeft) >= clearance || ahead - obstacles[i].radius >= nearest) continue;
        nearest = ahead - obstacles[i].radius;
        const double side = toLeft > 0 ? -1 : 1;
        // The turn that just misses it. From within the margin, that is a quarter turn and some more, to get out.
        const double depth = clearance - offset.length();
        const double tangent = depth < 0 ? asin(clearance / offset.length()) : PI / 2 + min(1.0, depth);
        aim = self.position + offset.rotated(side * tangent);
    }
    if (aim != goal) show::point(aim);
    return seek(self, aim);
    // END SOLUTION
}

// Task 9. Away from neighbours that are too close.
Vec2 separation(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    const double personalSpace = 2;
    Vec2 push;
    for (int i = 0; i < neighbors.length(); i++) {
        const Vec2 away = self.position - neighbors[i].position;
        if (away.length() < personalSpace) push += away.normalized() * (1 - away.length() / personalSpace);
    }
    return push * self.maxAcceleration;
    // END SOLUTION
}

// Task 9. Towards the neighbours' centre.
Vec2 cohesion(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    if (neighbors.isEmpty()) return Vec2(0, 0);
    Vec2 positions;
    for (int i = 0; i < neighbors.length(); i++) positions += neighbors[i].position;
    return positions / neighbors.length() - self.position; // A spring of 1 m/s² for each metre.
    // END SOLUTION
}

// Task 9. To fly the way that the neighbours do.
Vec2 alignment(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    if (neighbors.isEmpty()) return Vec2(0, 0);
    Vec2 velocities;
    for (int i = 0; i < neighbors.length(); i++) velocities += neighbors[i].velocity;
    return matchVelocity(self, velocities / neighbors.length(), 1);
    // END SOLUTION
}

// Task 10. The three rules, each times your weight and its dial, and whatever else a flock needs.
Vec2 flock(steer::Vehicle self, const array<steer::Vehicle>&in neighbors, Dials dials) {
    // BEGIN SOLUTION
    // STARTER: return Vec2(0, 0);
    Vec2 sum = matchVelocity(self, self.forward * self.maxSpeed, 1);
    sum += separation(self, neighbors) * dials.separation;
    sum += cohesion(self, neighbors) * 1.5 * dials.cohesion;
    sum += alignment(self, neighbors) * 2 * dials.alignment;
    return sum;
    // END SOLUTION
}
