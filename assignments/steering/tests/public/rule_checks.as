// Task 9: the three rules of a flock. Only the direction of each is judged, since task 10 gives it a weight.

#include "birds.as"

import Vec2 separation(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) from "submission";
import Vec2 cohesion(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) from "submission";
import Vec2 alignment(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) from "submission";

enum Rule { separating, cohering, aligning }

class Neighborhood {
    steer::Vehicle self = bird(random::direction() * random::uniform(20, 40), Vec2());
    private array<steer::Vehicle> neighbors;
    private Rule rule;

    Neighborhood(Rule rule) { this.rule = rule; }

    void add(const Vec2&in offset, const Vec2&in velocity = Vec2()) {
        neighbors.insertAt(random::between(0, neighbors.length()), bird(self.position + offset, velocity));
    }

    // The rule's acceleration, which must be a number.
    Vec2 ask() const {
        string words = "The bird is " + describe(self);
        for (int i = 0; i < neighbors.length(); i++) {
            words += "\nA neighbour is at " + describe(neighbors[i].position) + " with velocity " +
                     describe(neighbors[i].velocity);
        }
        test::picture(neighbors.isEmpty() ? words + "\nIt has no neighbours" : words);
        const array<steer::Vehicle> copy = neighbors;
        const Vec2 result = rule == separating ? separation(self, copy)
                            : rule == cohering ? cohesion(self, copy)
                                               : alignment(self, copy);
        if (!isUsable(result)) fail("not-a-number", "you returned " + describe(result), Vec2(), Vec2(), 0);
        return result;
    }

    // It must point less than `slack` radians from `way`.
    void require(const Vec2&in way, double slack, const string&in diagnosis, const string&in meaning) const {
        const Vec2 result = ask();
        const double error = abs(turnBetween(way, result));
        if (result == Vec2()) fail(diagnosis, "you returned zero, and should steer " + meaning, result, way, slack);
        if (error < slack) return;
        fail(diagnosis, "you returned " + describe(result) + ", which is " + brief(error) + " rad from " + meaning +
                            "; it must be under " + brief(slack), result, way, slack);
    }

    void fail(const string&in diagnosis, const string&in message, const Vec2&in result, const Vec2&in way,
              double slack) const {
        if (draw::isWatched()) {
            draw::focus(self.position - Vec2(5, 5), self.position + Vec2(5, 5));
            draw::legend("The bird, and your acceleration", draw::red);
            draw::legend("Valid directions", draw::sky);
            draw::legend("Neighbours", draw::slate);
            if (slack > 0) drawFan(way, slack);
            drawBirds(neighbors, draw::slate);
            drawBirds({self}, draw::red);
            draw::arrow(self.position, self.position + result.normalized() * 2, draw::red, 3);
        }
        test::fail(diagnosis, message);
    }

    private void drawFan(const Vec2&in way, double slack) const {
        array<Vec2> fan = {self.position};
        for (int i = -8; i <= 8; i++) fan.insertLast(self.position + polar(2, way.angle() + slack * i / 8));
        draw::polygon(fan, draw::sky.faded(0.4));
    }
}

void checkAlone(Rule rule) {
    Neighborhood scene(rule);
    scene.self.velocity = random::direction() * 2;
    const Vec2 result = scene.ask();
    if (result.length() <= formulaTolerance) return;
    scene.fail("not-alone", "with no neighbours you returned " + describe(result), result, Vec2(), 0);
}

// In each of these, `size` is the number of cases.
void checkSeparation(int size) {
    for (int i = 0; i < size; i++) {
        const Vec2 side = random::direction();
        Neighborhood scene(separating);
        for (int count = 1 + i % 3; count > 0; count--) {
            scene.add(side.rotated(random::uniform(-0.3, 0.3)) * random::uniform(0.5, 0.7));
        }
        scene.require(-side, 0.5, "wrong-separation", "straight away from them");
        Neighborhood squeeze(separating);
        squeeze.add(side * random::uniform(0.5, 0.6));
        squeeze.add(-side * random::uniform(1.2, 1.6));
        squeeze.require(-side, 0.5, "far-pushes-harder", "straight away from the nearer one");
    }
    Neighborhood coincidence(separating);
    coincidence.add(Vec2());
    coincidence.ask();
    checkAlone(separating);
}

void checkCohesion(int size) {
    for (int i = 0; i < size; i++) {
        // Pairs that mirror each other, so that any way of weighting them gives one direction.
        const Vec2 side = random::direction();
        Neighborhood scene(cohering);
        for (int pairs = 1 + i % 3; pairs > 0; pairs--) {
            const double slant = random::uniform(0.6, 0.8);
            const double metres = random::uniform(3.5, 4.5);
            scene.add(side.rotated(slant) * metres);
            scene.add(side.rotated(-slant) * metres);
        }
        scene.require(side, 0.5, "wrong-cohesion", "towards their centre");
    }
    checkAlone(cohering);
}

// In every other case they fly along -x, where their angles lie on both sides of PI.
void checkAlignment(int size) {
    for (int i = 0; i < size; i++) {
        const double heading = i % 2 == 1 ? PI : random::uniform(-PI, PI);
        const double side = randomSign();
        Neighborhood scene(aligning);
        scene.self = bird(scene.self.position, polar(random::uniform(2, 3), heading - side * random::uniform(0.9, 2)));
        for (int mate = 0; mate < 2 + 2 * (i % 3); mate++) {
            const double slant = random::uniform(0.1, 0.3) * (mate % 2 == 0 ? 1 : -1);
            scene.add(random::direction() * random::uniform(1, 2), polar(random::uniform(2, 3), heading + slant));
        }
        // A little short of a quarter turn, since braking alone turns nothing.
        scene.require(scene.self.forward.perpendicular() * side, 1.5, "wrong-alignment",
                      side > 0 ? "to its left, as they fly" : "to its right, as they fly");
    }
    checkAlone(aligning);
}
