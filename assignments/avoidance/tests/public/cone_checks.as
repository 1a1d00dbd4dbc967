// Checks for tasks 2 and 3.

#include "common.as"

import bool isInVO(const Vec2&in candidate, const Agent&in self, const Agent&in other, double horizon)
    from "submission";
import bool isInRVO(const Vec2&in candidate, const Agent&in self, const Agent&in other, double horizon)
    from "submission";
import Vec2 chooseByVO(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon)
    from "submission";
import Vec2 chooseByRVO(const Agent&in self, const array<Agent>&in neighbors, const Vec2&in preferred, double horizon)
    from "submission";

const double patchFraction = 0.2; // The radius of a safe patch that any sampling should find, in top speeds.

// An agent among others that it does not overlap.
class Cones {
    Agent self = randomAgent();
    array<Agent> neighbors;
    double horizon = randomHorizon();
    bool isReciprocal;

    Cones(int count, bool isReciprocal) {
        this.isReciprocal = isReciprocal;
        for (int i = 0; i < count; i++) neighbors.insertLast(randomNeighbor(self, 0.3, 4));
    }

    string kind() const { return isReciprocal ? "RVO" : "VO"; }

    // How far a velocity is from the nearest obstacle, in m/s; negative inside one.
    double clearance(const Vec2&in velocity, double seconds) const {
        const double scale = isReciprocal ? 2 : 1;
        double least = INF;
        for (int i = 0; i < neighbors.length(); i++) {
            const Agent@ other = neighbors[i];
            const Vec2 closing = lerp(self.velocity, velocity, scale) - other.velocity;
            const crowd::HalfPlane edge = crowd::orcaLimit(velocity, other.position - self.position, closing,
                                                           self.radius + other.radius, seconds, seconds, 1 / scale);
            least = min(least, -breach(edge, velocity));
        }
        return least;
    }

    double clearance(const Vec2&in velocity) const { return clearance(velocity, horizon); }

    // Finds the centre of a safe patch near the preferred velocity, if there is one.
    bool findPatch(const Vec2&in preferred, Vec2&out center) const {
        const double radius = patchFraction * self.maxSpeed;
        double nearest = INF;
        for (int x = -16; x <= 16; x++) {
            for (int y = -16; y <= 16; y++) {
                const Vec2 spot = Vec2(x, y) * self.maxSpeed / 20;
                if (spot.length() + radius > self.maxSpeed || spot.distanceTo(preferred) >= nearest) continue;
                if (clearance(spot) < radius) continue;
                nearest = spot.distanceTo(preferred);
                center = spot;
            }
        }
        return isFinite(nearest);
    }

    void describeCase() const { test::picture(roll(self, neighbors) + "\nhorizon " + horizon + " s"); }

    void draw() const {
        drawGround(self, neighbors);
        beginVelocityPane(1, self.maxSpeed);
        draw::legend("In the " + kind(), draw::orange);
        for (int i = 0; i < neighbors.length(); i++) {
            figures::cone(self, neighbors[i], isReciprocal, horizon, self.maxSpeed, draw::orange);
        }
    }
}

void checkCandidate(const Cones@ cones, const Vec2&in candidate, bool isOnlyLater) {
    cones.describeCase();
    const bool answer = cones.isReciprocal ? isInRVO(candidate, cones.self, cones.neighbors[0], cones.horizon)
                                           : isInVO(candidate, cones.self, cones.neighbors[0], cones.horizon);
    const double clearance = cones.clearance(candidate);
    if (answer == (clearance < 0)) return;
    if (draw::isWatched()) {
        cones.draw();
        drawVelocity("The candidate", candidate, cones.self.maxSpeed, draw::red);
    }
    test::fail(isOnlyLater ? "beyond-the-horizon" : (cones.isReciprocal ? "wrong-rvo" : "wrong-vo"),
               "isIn" + cones.kind() + " is " + answer + " for the candidate " + describe(candidate) + ", which is " +
                   number(abs(clearance)) + " m/s " + (answer ? "outside" : "inside") + " the obstacle");
}

enum Course { hitsSoon, neverHits, hitsLater }

// Those that hit only after the horizon come last, so that a fault there is known to be about the horizon.
void checkCandidates(int count, bool isReciprocal) {
    const double margin = 0.02;
    for (int done = 0; done < 3 * count;) {
        const Cones cones(1, isReciprocal);
        const Vec2 candidate = randomVelocity(cones.self.maxSpeed);
        const double clearance = cones.clearance(candidate);
        Course course = hitsSoon;
        if (clearance > 0) course = cones.clearance(candidate, 100) < 0 ? hitsLater : neverHits;
        if (abs(clearance) < margin || course != done / count) continue;
        checkCandidate(cones, candidate, course == hitsLater);
        done++;
    }
}

// The choice must be safe, and no farther from the preferred velocity than the far side of the patch. A patch of
// infinite radius stands for a case in which nothing need be safe.
void checkChoice(const Cones@ cones, const Vec2&in preferred, const Vec2&in patch, double patchRadius) {
    cones.describeCase();
    const Vec2 answer = cones.isReciprocal ? chooseByRVO(cones.self, cones.neighbors, preferred, cones.horizon)
                                           : chooseByVO(cones.self, cones.neighbors, preferred, cones.horizon);
    Fault fault;
    fault.unlessPossible(answer, cones.self.maxSpeed);
    if (!fault.exists() && isFinite(patchRadius)) {
        const double depth = -cones.clearance(answer);
        fault.unless(depth <= limitTolerance, "unsafe-choice", "that is " + number(depth) + " m/s inside an obstacle");
        const double allowed = patch.distanceTo(preferred) + patchRadius + limitTolerance;
        fault.unless(answer.distanceTo(preferred) <= allowed, patchRadius == 0 ? "needless-dodge" : "wide-dodge",
                     "that is " + number(answer.distanceTo(preferred)) + " m/s away, but " + describe(patch) +
                         " is safe, and at most " + number(allowed) + " is allowed");
    }
    if (!fault.exists()) return;
    if (draw::isWatched()) {
        cones.draw();
        draw::legend("Safe, and near enough", draw::blue);
        if (isFinite(patchRadius)) draw::circle(patch, max(0.04, patchRadius), draw::blue.faded(0.3), draw::blue);
        drawVelocity("Preferred", preferred, cones.self.maxSpeed, draw::green);
        drawVelocity("Yours", answer, cones.self.maxSpeed, draw::red);
    }
    test::fail(fault.diagnosis, "preferring " + describe(preferred) + ", chooseBy" + cones.kind() + " gives " +
                                    describe(answer) + "; " + fault.message);
}

void checkFreeChoices(int mostNeighbors, bool isReciprocal) {
    for (int count = 0; count <= mostNeighbors;) {
        const Cones cones(count, isReciprocal);
        const Vec2 preferred = randomVelocity(cones.self.maxSpeed);
        if (cones.clearance(preferred) < 0.2) continue;
        checkChoice(cones, preferred, preferred, 0);
        count++;
    }
}

void checkDodges(int mostNeighbors, bool isReciprocal) {
    const int casesOfEachSize = 5;
    for (int done = 0; done < casesOfEachSize * mostNeighbors;) {
        const Cones cones(1 + done / casesOfEachSize, isReciprocal);
        const Vec2 preferred = randomVelocity(cones.self.maxSpeed);
        Vec2 patch;
        if (cones.clearance(preferred) > -0.05 || !cones.findPatch(preferred, patch)) continue;
        checkChoice(cones, preferred, patch, patchFraction * cones.self.maxSpeed);
        done++;
    }
    checkFreeChoices(mostNeighbors, isReciprocal);
}

// A ring of others closes in, with no gap.
void checkTrap(bool isReciprocal) {
    Cones cones(0, isReciprocal);
    for (int i = 0; i < 8; i++) {
        const Vec2 way = polar(1, i * PI / 4);
        cones.neighbors.insertLast(Agent(cones.self.position + way * 1.5, way * -1.4, 0.55, cones.self.maxSpeed));
    }
    cones.self.velocity = Vec2();
    checkChoice(cones, randomVelocity(cones.self.maxSpeed), Vec2(), INF);
}
