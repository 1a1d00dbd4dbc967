// Tasks 1 to 4: seek, flee, velocity matching, arrive and align. In each check, `size` is the number of cases.

#include "trial.as"

import Vec2 seek(steer::Vehicle self, Vec2 target) from "submission";
import Vec2 flee(steer::Vehicle self, Vec2 threat) from "submission";
import Vec2 matchVelocity(steer::Vehicle self, Vec2 velocity, double seconds) from "submission";
import Vec2 arrive(steer::Vehicle self, Vec2 target) from "submission";
import double align(steer::Vehicle self, double heading) from "submission";

// What full acceleration can turn it in, at full speed.
double turningRadius(const steer::Vehicle&in self) {
    return self.maxSpeed * self.maxSpeed / self.maxAcceleration;
}

class Seeking : Trial {
    private double reach = 0.5;
    private double nearest = INF;

    Seeking(bool isMoving) {
        self = isMoving ? agileVehicle() : randomVehicle();
        other.position = self.position + random::direction() * random::uniform(isMoving ? 12 : 4, 20);
        if (isMoving) {
            self.velocity = random::direction() * self.maxSpeed;
            reach = 3; // Wider than the orbit of one that only accelerates at the target.
        }
        seconds = 4 + 1.5 * distance() / self.maxSpeed;
    }

    protected Vec2 submitted() override { return seek(self, other.position); }
    protected Vec2 valid() override { return steer::seek(self, other.position); }

    protected void checkTick() override {
        nearest = min(nearest, distance());
        isWon = nearest <= reach;
    }

    protected void checkEnd() override {
        fail("misses-target", "it has come no nearer than " + brief(nearest) + " m, and must come within " + reach);
    }
}

class Fleeing : Trial {
    Fleeing(bool isMoving) {
        self = agileVehicle();
        other.position = self.position + random::direction() * random::uniform(isMoving ? 5.0 : 0.5, 8);
        if (isMoving) self.velocity = random::direction() * self.maxSpeed;
        seconds = 6;
    }

    protected Vec2 submitted() override { return flee(self, other.position); }
    protected Vec2 valid() override { return steer::flee(self, other.position); }
    protected string setting() const override { return "The threat is at " + describe(other.position); }

    protected void checkEnd() override {
        const double opening = self.velocity.dot((self.position - other.position).normalized());
        const double least = 0.8 * self.maxSpeed;
        const double mostSlant = 0.3;
        const Vec2 travel = self.position - selves[0].position; // If zero it has no direction, and fails on speed.
        const double slant = abs(turnBetween(selves[0].position - other.position, travel));
        if (selves[0].velocity == Vec2() && travel != Vec2() && slant > mostSlant) {
            fail("does-not-flee", "it has gone " + brief(slant) + " rad from straight away; the most is " + mostSlant);
        } else if (opening < least) {
            fail("does-not-flee", "the gap grows by " + brief(opening) + " m/s, and the least is " + brief(least));
        }
    }
}

class Arriving : StoppingTrial {
    private Vec2 approach; // Zero if it may overshoot.

    Arriving(double metres, bool isMoving) {
        self = randomVehicle();
        const Vec2 direction = random::direction();
        other.position = self.position + direction * metres;
        if (isMoving) self.velocity = random::direction() * self.maxSpeed * random::uniform(0.5, 1);
        else approach = direction;
        setDeadline(10 + 2 * (metres + (isMoving ? turningRadius(self) : 0.0)) / self.maxSpeed);
    }

    // The vehicle that needs the most room to stop.
    void makeHeavy() {
        self.maxSpeed = 6;
        self.maxAcceleration = 4;
    }

    protected Vec2 submitted() override { return arrive(self, other.position); }
    protected Vec2 valid() override { return steer::arrive(self, other.position); }

    protected void checkTick() override {
        const double mostOvershoot = 0.5;
        if ((self.position - other.position).dot(approach) > mostOvershoot) {
            fail("overshoots", "it is more than " + mostOvershoot + " m past the target, and moving at " +
                                   brief(self.velocity.length()) + " m/s");
        }
        checkRest("not-there");
    }
}

class Aligning : Trial {
    private double wanted;
    private double turn;   // The short way, from the start.
    private double turned; // So far, in that direction.

    Aligning(bool crossesPi, bool isSpinning) {
        self = randomVehicle();
        other = self;
        turn = randomSign() * random::uniform(0.5, 2.8);
        if (crossesPi) self.heading = wrapAngle(PI - turn * random::uniform(0.2, 0.8));
        wanted = wrapAngle(self.heading + turn) + (crossesPi ? 0.0 : 2 * PI * random::between(-2, 2));
        if (isSpinning) self.spin = randomSign() * self.maxSpin;
        seconds = 10;
    }

    protected Vec2 submitted() override {
        spinAcceleration = align(self, wanted);
        return Vec2();
    }

    protected Vec2 valid() override {
        spinAcceleration = steer::align(self, wanted);
        return Vec2();
    }

    protected void checkTick() override {
        const double slack = 0.25;
        const double mostError = 0.1;
        const double mostSpin = 0.3;
        turned += self.spin * tickSeconds * sign(turn);
        if (selves[0].spin == 0 && turned < -slack) {
            fail("long-way-round", "it has turned by " + brief(turned * sign(turn)) + " rad, and the short way is " +
                                       brief(turn));
        } else if (selves[0].spin == 0 && turned > abs(turn) + slack) {
            fail("overturns", "it is more than " + slack + " rad past the heading, with a spin of " + brief(self.spin));
        }
        const double error = abs(wrapAngle(wanted - self.heading));
        if (time() < seconds - 2 || (error <= mostError && abs(self.spin) <= mostSpin)) return;
        fail("not-aligned", "it is " + brief(error) + " rad from the heading, with a spin of " + brief(self.spin) +
                                " rad/s; by now the most are " + mostError + " and " + mostSpin);
    }

    protected double facing(const steer::Vehicle&in vehicle) const override { return vehicle.heading; }

    protected string setting() const override {
        return "Its heading is " + brief(selves[0].heading) + " and should be " + brief(wanted) + "; spin " +
               brief(selves[0].spin) + ", maxSpin " + brief(self.maxSpin) + ", maxSpinAcceleration " +
               brief(self.maxSpinAcceleration);
    }

    protected void drawScene(int tick) const override {
        draw::legend("The wanted heading", draw::green);
        draw::arrow(self.position, self.position + polar(2.5, wanted), draw::green, 4);
        draw::line(self.position, self.position + polar(2, selves[tick].heading), draw::red, 3);
    }
}

void checkSeeking(int size) {
    for (int i = 0; i < size; i++) Seeking(i % 2 == 1).run();
}

void checkFleeing(int size) {
    for (int i = 0; i < size; i++) Fleeing(i % 2 == 1).run();
}

void drawMatch(const steer::Vehicle&in self, const Vec2&in wanted, const Vec2&in reached, const Vec2&in valid) {
    draw::focus(Vec2(-7, -7), Vec2(7, 7));
    draw::legend("Its velocity", draw::ink);
    draw::legend("The wanted velocity", draw::green);
    draw::legend("Your change in that time", draw::red);
    draw::legend("The right change", draw::sky);
    draw::arrow(Vec2(), self.velocity, draw::ink, 3);
    draw::arrow(Vec2(), wanted, draw::green, 3);
    draw::arrow(self.velocity, valid, draw::sky, 6);
    draw::arrow(self.velocity, reached, draw::red, 3);
}

// The first half of the cases are within the vehicle's limit, and the rest beyond it.
void checkMatching(int size) {
    for (int i = 0; i < size; i++) {
        const bool isBeyond = i >= size / 2;
        steer::Vehicle self = randomVehicle();
        self.velocity = random::direction() * random::uniform(1, 3);
        const Vec2 wanted = -self.velocity.normalized().rotated(random::uniform(-2, 2)) * random::uniform(1, 3);
        const double effort = isBeyond ? random::uniform(2, 4) : random::uniform(0.3, 0.9);
        const double seconds = wanted.distanceTo(self.velocity) / (effort * self.maxAcceleration);
        const Vec2 returned = matchVelocity(self, wanted, seconds);
        const Vec2 yours = isUsable(returned) ? returned.limited(self.maxAcceleration) : returned;
        const Vec2 valid = steer::matchVelocity(self, wanted, seconds);
        if (isUsable(returned) && yours.distanceTo(valid) <= formulaTolerance) continue;
        test::picture("The vehicle is " + describe(self) + "\nIt wants " + describe(wanted) + " in " +
                      text::fixed(seconds, 4) + " s");
        if (draw::isWatched() && isUsable(returned)) {
            drawMatch(self, wanted, self.velocity + yours * seconds, self.velocity + valid * seconds);
        }
        test::expect(isUsable(returned), "not-a-number", "you returned " + describe(returned));
        const bool isBent = isBeyond && abs(turnBetween(yours, valid)) > formulaTolerance;
        test::fail(isBent ? "bent-acceleration" : "wrong-match",
                   "within the limit your acceleration is " + describe(yours) + ", and should be " + describe(valid));
    }
}

void checkArrivingFromRest(int size) {
    for (int i = 0; i < size; i++) {
        Arriving trial(random::uniform(i % 3 == 0 ? 12 : 1, 20), false);
        if (i % 3 == 0) trial.makeHeavy();
        trial.run();
    }
}

// Every third starts exactly on the target.
void checkArrivingOnTheMove(int size) {
    for (int i = 0; i < size; i++) Arriving(i % 3 == 2 ? 0.0 : random::uniform(1, 20), true).run();
}

void checkAligning(int size, bool isSpinning) {
    for (int i = 0; i < size; i++) Aligning(i % 2 == 0, isSpinning).run();
}
