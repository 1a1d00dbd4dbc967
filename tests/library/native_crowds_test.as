#include "scenes.as"

Vec2 inDisc(double radius) {
    return Vec2(radius * sqrt(random::uniform(0, 1)), 0).rotated(random::uniform(0, 2 * PI));
}

// By the nearest approach, and not by the roots.
bool touchWithin(const Vec2&in offset, const Vec2&in closing, double reach, double seconds) {
    double nearest = closing == Vec2() ? 0 : clamp(offset.dot(closing) / closing.dot(closing), 0.0, seconds);
    return (offset - closing * nearest).length() < reach;
}

// With the whole share, the line must touch the obstacle at the point nearest to the velocity.
void orcaLinesTouchTheObstacle() {
    for (int trial = 0; trial < 300; trial++) {
        Vec2 offset = Vec2(random::uniform(1.1, 6), 0).rotated(random::uniform(0, 2 * PI));
        Vec2 velocity = inDisc(5);
        crowd::HalfPlane limit = crowd::orcaLimit(velocity, offset, velocity, 1, 2, 0.1, 1);
        expect(touchWithin(offset, limit.point - limit.normal * 1e-6, 1, 2), "the obstacle is just behind the line");
        for (int probe = 0; probe < 30; probe++) {
            Vec2 other = inDisc(8);
            if ((other - limit.point).dot(limit.normal) > 0) {
                expect(!touchWithin(offset, other, 1, 2), "an allowed velocity is safe");
            }
            Vec2 near = velocity + inDisc(0.999 * (limit.point - velocity).length());
            expect(touchWithin(offset, near, 1, 2) == touchWithin(offset, velocity, 1, 2), "no edge is nearer");
            expect((crowd::timeToCollision(offset, other, 1) < 2) == touchWithin(offset, other, 1, 2),
                "the time agrees");
        }
    }
}

double worstBreach(const array<crowd::HalfPlane>&in limits, const Vec2&in velocity) {
    double worst = 0;
    for (int i = 0; i < limits.length(); i++) worst = max(worst, (limits[i].point - velocity).dot(limits[i].normal));
    return worst;
}

void noSampleBeatsTheLinearProgram() {
    for (int trial = 0; trial < 100; trial++) {
        array<crowd::HalfPlane> limits;
        for (int i = 0; i <= trial % 6; i++) limits.insertLast(crowd::HalfPlane(inDisc(1.5), inDisc(1).normalized()));
        Vec2 preferred = inDisc(3);
        bool isFeasible;
        Vec2 best = crowd::nearestAllowed(limits, preferred, 2, isFeasible);
        expect(best.length() < 2 + 1e-9 && isFeasible == (worstBreach(limits, best) < 1e-9), "it is within its limits");
        for (int probe = 0; probe < 300; probe++) {
            Vec2 other = inDisc(2);
            expect(worstBreach(limits, other) > worstBreach(limits, best) - 1e-4, "none breaches less");
            if (worstBreach(limits, other) == 0) {
                expect((other - preferred).length() >= (best - preferred).length() - 1e-9, "none is nearer");
            }
        }
    }
}

void everyModelPassesHeadOnAndKeepsOffWalls() {
    for (int model = crowd::vo; model <= crowd::socialForces; model++) {
        geo::Walls walls({}, Vec2(0, 6.5), Vec2(24, 9.5));
        crowd::Crowd pair(crowd::CrowdModel(model), walls);
        // Forces that are exactly in line only balance.
        array<Vec2> ends = {Vec2(2, 8), Vec2(22, model == crowd::socialForces ? 8.1 : 8.0)};
        array<Vec2> goals = {ends[0] + Vec2(20, 0), ends[1] - Vec2(20, 0)};
        for (int i = 0; i < 2; i++) pair.setGoal(pair.add(ends[i], 0.5, 1), goals[i]);
        for (int tick = 0; tick < 1100; tick++) {
            pair.step(0.032);
            expect(pair.worstOverlap() < 0.02, "model " + model + " keeps them apart");
            for (int i = 0; i < 2; i++) {
                expect(abs(pair.positionOf(i).y - 8) < 1.01, "model " + model + " keeps off the walls");
            }
        }
        for (int i = 0; i < 2; i++) {
            expectNear((pair.positionOf(i) - goals[i]).length(), 0, 0.05, "what is left under model " + model);
        }
    }
}

void orcaRingsDoNotLock() {
    for (int trial = 0; trial < 60; trial++) {
        const int count = 2 + trial % 15;
        const double seconds = trial % 2 == 0 ? 0.1 : 0.25;
        crowd::Crowd ring;
        array<Vec2> goals;
        for (int i = 0; i < count; i++) {
            goals.insertLast(Vec2(5, 0).rotated(2 * PI * i / count));
            ring.setGoal(ring.add(inDisc(trial < 30 ? 0.0 : 0.05) - goals[i], 0.4, 1.2), goals[i]);
        }
        for (int step = 0; step * seconds < 40; step++) ring.step(seconds);
        for (int i = 0; i < count; i++) {
            expect((ring.positionOf(i) - goals[i]).length() < 0.01, "a ring of " + count + " crosses");
        }
    }
}

void agentsOnOneSpotPart() {
    for (int model = crowd::vo; model <= crowd::boids; model++) {
        crowd::Crowd heap(crowd::CrowdModel(model), geo::Walls({}, roomLow, roomHigh));
        for (int i = 0; i < 6; i++) heap.add(Vec2(12, 8));
        for (int tick = 0; tick < 300; tick++) heap.step(0.032);
        for (int i = 0; i < 6; i++) {
            expect(geo::signedDistance(geo::rectangle(roomLow, roomHigh), heap.positionOf(i)) < 0,
                "model " + model + " keeps them in");
        }
        expect(heap.worstOverlap() < 0.3, "model " + model + " parts them: " + heap.worstOverlap());
    }
}

// At rest, m v0 / tau = A exp((r - d) / B).
void socialForcesBalanceAsTheEquationSays() {
    crowd::Crowd person(crowd::socialForces, geo::Walls({}, roomLow, roomHigh));
    person.setPreferredVelocity(person.add(Vec2(20, 8), 0.3, 1), Vec2(1, 0));
    person.step(0.5);
    expectNear(person.velocityOf(0).x, 1 - exp(-1), 0.002, "the speed after one relaxation time");
    for (int second = 0; second < 15; second++) person.step(1);
    expectNear(24 - person.positionOf(0).x, 0.3 + 0.08 * log(2000 / 160.0), 1e-4, "the gap to the wall");
    person.setMaxSpeed(0, 20);
    person.setPreferredVelocity(0, Vec2(20, 0));
    for (int second = 0; second < 15; second++) person.step(1);
    double depth = 0.3 - (24 - person.positionOf(0).x);
    expectNear(2000 * exp(depth / 0.08) + 1.2e5 * depth, 80 * 20 / 0.5, 1, "the wall's push");
    expectNear(person.pressureOn(0), 1.2e5 * depth / (2 * PI * 0.3), 1, "the pressure");
}

void neighborsAreTheNearest() {
    crowd::Crowd people;
    for (int i = 0; i < 300; i++) people.add(inDisc(i % 2 == 0 ? 20 : 400), 0.1);
    for (int i = 0; i < 300; i += 7) people.remove(i);
    array<int> agents = people.agents();
    for (int i = 0; i < agents.length(); i += 5) {
        Vec2 here = people.positionOf(agents[i]);
        array<double> gaps;
        for (int j = 0; j < agents.length(); j++) {
            double gap = (people.positionOf(agents[j]) - here).length();
            if (j != i && gap < people.range) gaps.insertLast(gap);
        }
        gaps.sortAsc();
        array<int> found = people.neighborsOf(agents[i]);
        expect(found.length() == min(gaps.length(), 10), "it has as many as there are");
        for (int j = 0; j < found.length(); j++) {
            expectNear((people.positionOf(found[j]) - here).length(), gaps[j], 0, "a gap");
        }
    }
}

void boidsLineUp() {
    crowd::Crowd flock(crowd::boids);
    for (int i = 0; i < 60; i++) flock.place(flock.add(Vec2(), 0.2, 4), inDisc(4), inDisc(1));
    flock.maxNeighbors = 60;
    for (int tick = 0; tick < 500; tick++) flock.step(0.032);
    Vec2 sum;
    for (int i = 0; i < 60; i++) sum += flock.velocityOf(i).normalized();
    expect(sum.length() > 0.9 * 60, "they fly one way: " + sum.length() / 60);
}

void badInputIsNamed() {
    expectError(function() { crowd::Crowd().positionOf(0); }, "no agent 0");
    expectError(function() { crowd::Crowd().add(Vec2(), -1); }, "the radius is -1");
    expectError(function() { crowd::Crowd().step(0); }, "the time of a step is 0");
    expectError(function() { crowd::Crowd people; people.horizon = sqrt(-1); people.step(1); }, "horizon is NaN");
    expectError(function() { crowd::nearestAllowed({crowd::HalfPlane()}, Vec2(), 1); }, "normal is zero");
}

void main() {
    orcaLinesTouchTheObstacle();
    noSampleBeatsTheLinearProgram();
    everyModelPassesHeadOnAndKeepsOffWalls();
    orcaRingsDoNotLock();
    agentsOnOneSpotPart();
    socialForcesBalanceAsTheEquationSays();
    neighborsAreTheNearest();
    boidsLineUp();
    badInputIsNamed();
    sim::quit();
}
