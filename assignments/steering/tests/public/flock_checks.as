// Task 10: a flock in open sky, judged by its means over the last seconds of a flight.

#include "birds.as"

import Vec2 flock(steer::Vehicle self, const array<steer::Vehicle>&in neighbors, Dials dials) from "submission";

const double sight = 10;      // Metres within which another bird is a neighbour.
const int settlingTicks = 625; // 20 s.
const int judgedTicks = 156;   // 5 s.

// Means over birds and ticks.
class Measures {
    double speed;
    double order;       // The length of the mean direction: 1 when all fly one way.
    double spacing;     // To the nearest other bird.
    double overlapping; // The share of the birds that overlap another.
    double farthest;    // From the flock's centre, of the bird that is farthest.

    void add(const array<steer::Vehicle>&in birds, double weight) {
        const double share = weight / birds.length();
        const Vec2 center = centerOf(birds);
        Vec2 directions;
        double radius = 0;
        for (int i = 0; i < birds.length(); i++) {
            double nearest = INF;
            for (int j = 0; j < birds.length(); j++) {
                if (j != i) nearest = min(nearest, birds[i].position.distanceTo(birds[j].position));
            }
            speed += share * birds[i].velocity.length();
            spacing += share * nearest;
            if (nearest < 2 * birds[i].radius) overlapping += share;
            directions += birds[i].forward;
            radius = max(radius, center.distanceTo(birds[i].position));
        }
        order += share * directions.length();
        farthest += weight * radius;
    }
}

Vec2 centerOf(const array<steer::Vehicle>&in birds) {
    Vec2 sum;
    for (int i = 0; i < birds.length(); i++) sum += birds[i].position;
    return sum / birds.length();
}

class Flight {
    private array<steer::Vehicle> birds;
    private array<array<steer::Vehicle>> frames; // Only for a replay.
    private Fault fault;
    private bool hasSteered;

    // A rough square of birds, which fly within `scatter` radians of one way.
    Flight(int side, double spacing, double scatter) {
        const Vec2 corner = random::direction() * random::uniform(20, 40);
        const double heading = random::uniform(-PI, PI);
        for (int i = 0; i < side * side; i++) {
            const Vec2 place = corner + Vec2(i % side, i / side) * spacing + random::direction() * 0.3;
            birds.insertLast(bird(place, polar(1, heading + random::uniform(-scatter, scatter))));
        }
        test::picture(birds.length() + " birds start about " + spacing + " m apart, at 1 m/s");
    }

    void run() {
        Measures means;
        for (int tick = 0; tick < settlingTicks + judgedTicks && !fault.exists(); tick++) {
            if (draw::isWatched() && tick % 4 == 0) frames.insertLast(birds);
            advance();
            if (tick >= settlingTicks) means.add(birds, 1.0 / judgedTicks);
        }
        judge(means);
        if (fault.exists() && draw::isWatched()) replay();
        fault.report();
    }

    // All decide from the same moment, and then all move.
    private void advance() {
        array<Vec2> accelerations;
        for (int i = 0; i < birds.length(); i++) {
            array<steer::Vehicle> neighbors;
            for (int j = 0; j < birds.length(); j++) {
                if (j != i && birds[i].position.distanceTo(birds[j].position) <= sight) neighbors.insertLast(birds[j]);
            }
            accelerations.insertLast(flock(birds[i], neighbors, Dials()));
            hasSteered = hasSteered || accelerations[i] != Vec2();
            if (isUsable(accelerations[i])) continue;
            fault.note("not-a-number", "you returned " + describe(accelerations[i]) + " for a bird with " +
                                           neighbors.length() + " neighbours, " + describe(birds[i]));
            return;
        }
        for (int i = 0; i < birds.length(); i++) birds[i] = afterTick(birds[i], accelerations[i]);
    }

    private void judge(const Measures&in means) {
        if (!hasSteered) fault.note("no-steering", "no bird changed its course");
        atMost(100 * means.overlapping, 10, "crowded", "the percentage of birds that overlap another");
        atLeast(means.order, 0.8, "disordered", "the order");
        atMost(means.spacing, 3, "scattered", "the distance in metres to the nearest other bird");
        atMost(means.farthest, sight, "scattered", "the distance in metres from the centre to the farthest bird");
        atLeast(means.speed, 1.6, "stalls", "the speed in m/s");
    }

    private void atMost(double value, double most, const string&in diagnosis, const string&in name) {
        if (value > most) fault.note(diagnosis, name + " averages " + brief(value) + ", and the most is " + most);
    }

    private void atLeast(double value, double least, const string&in diagnosis, const string&in name) {
        if (value < least) fault.note(diagnosis, name + " averages " + brief(value) + ", and the least is " + least);
    }

    // The camera flies with the flock.
    private void replay() const {
        draw::legend("Your birds", draw::red);
        for (int i = 0; i < frames.length(); i++) {
            Measures now;
            now.add(frames[i], 1);
            const Vec2 center = centerOf(frames[i]);
            const double reach = max(7.0, now.farthest + 1);
            draw::focus(center - Vec2(reach, reach), center + Vec2(reach, reach));
            drawBirds(frames[i], draw::red);
            draw::readout("Order", brief(now.order));
            draw::readout("Nearest bird", brief(now.spacing) + " m");
            draw::readout("Overlapping", text::fixed(100 * now.overlapping, 0) + "%");
            draw::readout("Speed", brief(now.speed) + " m/s");
            if (i + 1 < frames.length()) test::frame(2 * tickSeconds);
        }
    }
}

void checkOrderFromChaos(int side) {
    Flight(side, 1.5, PI).run();
}

void checkGathering() {
    Flight(3, 4.5, 0.3).run();
}
