// Task 5: pursuing and evading. In each check, `size` is the number of cases.

#include "trial.as"

import Vec2 pursue(steer::Vehicle self, steer::Vehicle quarry) from "submission";
import Vec2 evade(steer::Vehicle self, steer::Vehicle threat) from "submission";

abstract class Chase : Trial {
    protected bool isPursuing;

    // The other goes at `pace` times the vehicle's top speed, and `slant` radians from straight at it.
    protected void setUp(double metres, double pace, double slant) {
        self = agileVehicle();
        const Vec2 direction = random::direction();
        other = steer::Vehicle(self.position + direction * metres, -direction.rotated(slant) * pace * self.maxSpeed);
        other.maxSpeed = pace * self.maxSpeed;
    }

    protected bool isTouching() const { return distance() <= self.radius + other.radius; }

    protected Vec2 submitted() override { return isPursuing ? pursue(self, other) : evade(self, other); }
    protected Vec2 valid() override { return isPursuing ? steer::pursue(self, other) : steer::evade(self, other); }

    protected string setting() const override {
        return "The other starts at " + describe(others[0].position) + " with velocity " + describe(others[0].velocity);
    }

    protected void drawScene(int tick) const override {
        draw::legend(isPursuing ? "The quarry" : "The threat", draw::purple);
        array<Vec2> trail;
        for (int i = 0; i <= tick; i++) trail.insertLast(others[i].position);
        draw::path(trail, draw::purple, 2);
        draw::dashes(selves[tick].position, others[tick].position, draw::gray, 1);
        figures::vehicle(others[tick], facing(others[tick]), draw::purple);
    }
}

// Steering by where the other is now always lags the line between them. Any look-ahead gets in front of that line.
class Leading : Chase {
    private double bestLead = -PI;
    private double leastLead = 0.02;

    Leading(bool isPursuing) {
        this.isPursuing = isPursuing;
        const double slant = isPursuing ? random::uniform(1.1, 1.9) : random::uniform(0.7, 1.1);
        setUp(random::uniform(6, 8), random::uniform(0.6, 0.7), randomSign() * slant);
        seconds = 1;
    }

    protected void checkTick() override {
        if (self.velocity == Vec2()) return;
        const Vec2 sight = other.position - self.position;
        const double lead = turnBetween(sight, isPursuing ? self.velocity : -self.velocity);
        bestLead = max(bestLead, lead * sign(sight.cross(other.velocity)));
    }

    protected void checkEnd() override {
        const double closing = self.velocity.dot((other.position - self.position).normalized());
        if (isPursuing ? closing <= 0 : closing >= 0) {
            fail(isPursuing ? "no-lead" : "no-foresight",
                 isPursuing ? "it is not moving towards its quarry" : "it is not moving away from the threat");
        } else if (bestLead < leastLead) {
            fail(isPursuing ? "no-lead" : "no-foresight",
                 "it has steered by a point at best " + text::fixed(bestLead, 3) +
                     " rad ahead of the other, and the least is " + leastLead);
        }
    }
}

class Catching : Chase {
    private double nearest = INF;

    Catching(bool isMoving) {
        isPursuing = true;
        const double pace = isMoving ? random::uniform(0.3, 0.6) : 0.0;
        setUp(random::uniform(8, 16), pace, random::uniform(-PI, PI));
        seconds = 10 + 2 * distance() / (self.maxSpeed - other.maxSpeed);
    }

    protected void checkTick() override {
        nearest = min(nearest, distance());
        isWon = isTouching();
    }

    protected void checkEnd() override {
        fail("not-caught", "their centres have been no nearer than " + brief(nearest) + " m, and they touch at " +
                               (self.radius + other.radius));
    }
}

// The threat is slower and hunts the vehicle, or is faster and flies straight on a line that would hit it.
class Escaping : Chase {
    private bool isHunted;

    Escaping(bool isHunted) {
        this.isHunted = isHunted;
        const double metres = random::uniform(10, 14);
        if (isHunted) setUp(metres, random::uniform(0.6, 0.8), 0);
        else setUp(metres, random::uniform(1.1, 1.3), randomSign() * asin(random::uniform(0.6, 0.9) / metres));
        seconds = 15;
    }

    protected void moveOther() override { other.advance(isHunted ? steer::pursue(other, self) : Vec2(), tickSeconds); }

    protected void checkTick() override {
        if (!isTouching()) return;
        fail("caught", "the threat touches it. The threat's speed is " + brief(other.velocity.length()) +
                           " m/s, and the vehicle's " + brief(self.velocity.length()));
    }
}

void checkLeading(int size, bool isPursuing) {
    for (int i = 0; i < size; i++) Leading(isPursuing).run();
}

// Every fourth quarry stands still.
void checkCatching(int size) {
    for (int i = 0; i < size; i++) Catching(i % 4 != 3).run();
}

void checkEscaping(int size) {
    for (int i = 0; i < size; i++) Escaping(i % 2 == 0).run();
}
