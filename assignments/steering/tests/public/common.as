// What every task's checks use: random parts of a case, and words for the messages.

#include "provided/figures.as"
#include "provided/motion.as"

const double formulaTolerance = 0.0001;

double randomSign() {
    return random::chance(0.5) ? 1.0 : -1.0;
}

// At rest, away from the origin, so that a position cannot pass for a direction.
steer::Vehicle randomVehicle() {
    steer::Vehicle self(random::direction() * random::uniform(20, 40));
    self.heading = random::uniform(-PI, PI);
    self.maxSpeed = random::uniform(3, 6);
    self.maxAcceleration = random::uniform(4, 12);
    self.maxSpin = random::uniform(2, 5);
    self.maxSpinAcceleration = random::uniform(6, 16);
    return self;
}

// One that turns tightly enough for chases, corners and obstacles.
steer::Vehicle agileVehicle() {
    steer::Vehicle self = randomVehicle();
    self.maxSpeed = random::uniform(3, 5);
    self.maxAcceleration = self.maxSpeed * random::uniform(2, 3);
    return self;
}

// The turn, from -PI to PI, between two directions.
double turnBetween(const Vec2&in from, const Vec2&in to) {
    return atan2(from.cross(to), from.dot(to));
}

// A vector so long that its length overflows is as useless as an infinite one.
bool isUsable(const Vec2&in acceleration) {
    return isFinite(acceleration.lengthSquared());
}

string brief(double value) {
    return abs(value) < 1e6 ? text::fixed(value, 2) : "" + value;
}

string describe(const Vec2&in vector) {
    return "(" + brief(vector.x) + ", " + brief(vector.y) + ")";
}

string describe(const steer::Vehicle&in self) {
    return "at " + describe(self.position) + " with velocity " + describe(self.velocity) + ", maxSpeed " +
           brief(self.maxSpeed) + ", maxAcceleration " + brief(self.maxAcceleration);
}

// What is wrong with a result, if anything. A check finds it, draws it, and only then fails.
class Fault {
    string diagnosis;
    string message;

    bool exists() const { return !diagnosis.isEmpty(); }

    // Only the first is kept, so test for the most specific cause first.
    void note(const string&in cause, const string&in words) {
        if (exists()) return;
        diagnosis = cause;
        message = words;
    }

    void report() const {
        if (exists()) test::fail(diagnosis, message);
    }
}

// The least rectangle round some points.
class Bounds {
    Vec2 low(INF, INF);
    Vec2 high(-INF, -INF);

    void add(const Vec2&in point) {
        low = Vec2(min(low.x, point.x), min(low.y, point.y));
        high = Vec2(max(high.x, point.x), max(high.y, point.y));
    }

    void add(const array<Vec2>&in points) {
        for (int i = 0; i < points.length(); i++) add(points[i]);
    }

    void focus(double margin) const { draw::focus(low - Vec2(margin, margin), high + Vec2(margin, margin)); }
}
