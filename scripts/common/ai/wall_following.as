// Following a wall, and knowing when to: between them they lead out of a dead end with no map.

namespace wall {

enum Side { onLeft = 1, onRight = -1 }

// The acceleration to go along the nearest wall at full speed, with the vehicle's centre `gap` metres from it.
Vec2 follow(const steer::Vehicle&in self, const geo::Walls@ walls, double gap, Side side = onLeft) {
    if (walls is null) throw("wall::follow needs walls, not null");
    if (!(gap > self.radius && isFinite(gap))) {
        throw("the gap to a wall must be finite and above the vehicle's radius of " + self.radius + ", not " + gap);
    }
    // It judges from a little ahead, or it would learn of an inside corner too late to turn.
    const double lookAheadSeconds = 0.25;
    Vec2 probe = self.position + (self.velocity * lookAheadSeconds).limited(gap / 2);
    if (!walls.isClear(self.position, probe)) probe = self.position;
    const Vec2 toWall = walls.nearest(probe) - probe;
    const Vec2 inwards = toWall.normalized();
    const Vec2 along = inwards.perpendicular() * -double(side);
    const Vec2 direction = along + inwards * (2 * (toWall.length() - gap) / gap);
    return steer::matchVelocity(self, direction.normalized() * self.maxSpeed);
}

// Notices a dead end. As in the Bug algorithms, only a new record for nearness to the goal counts as progress, so a
// vehicle that has backed out of a trap is still stuck until it has got round it.
class Progress {
    double patience = 1; // Seconds without a record before it is stuck.
    double frustration;  // Grows by 1 in that time, up to 2. Progress drains it.
    double record = INF; // The least distance to the goal so far, in metres.
    private Vec2 goal;

    // Call it in every tick. A new goal starts it afresh.
    void update(const Vec2&in position, const Vec2&in goal, double seconds) {
        if (!(patience > 0)) throw("patience must be above 0 seconds, not " + patience);
        if (!(goal == this.goal)) {
            this.goal = goal;
            record = INF;
            frustration = 0;
        }
        const double minSpeed = 0.1; // In m/s. Creeping up to a wall is not progress.
        const double relief = 4;       // Frustration drained by a second of progress.
        const double distance = position.distanceTo(goal);
        const bool isGaining = distance < record - minSpeed * seconds;
        frustration = clamp(frustration + (isGaining ? -relief * seconds : seconds / patience), 0.0, 2.0);
        record = min(record, distance);
    }

    bool isStuck() const { return frustration >= 1; }
}

}
