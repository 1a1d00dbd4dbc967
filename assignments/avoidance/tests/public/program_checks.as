// Checks for tasks 6 and 7.

#include "program.as"

import bool nearestAllowed(const array<crowd::HalfPlane>&in limits, const Vec2&in preferred, double maxSpeed,
                           Vec2&out best) from "submission";
import Vec2 leastForbidden(const array<crowd::HalfPlane>&in firm, const array<crowd::HalfPlane>&in soft,
                           double maxSpeed) from "submission";

const double clearMargin = 0.05; // m/s that every line could move without changing whether anything is allowed.

// Standing still breaches it by `depth`. Its point is anywhere on its line.
crowd::HalfPlane limitFacing(const Vec2&in normal, double depth) {
    return crowd::HalfPlane(normal * depth + normal.perpendicular() * random::uniform(-3, 3), normal);
}

Program@ programOf(const array<crowd::HalfPlane>&in limits, const Vec2&in preferred, double maxSpeed) {
    Program program;
    program.soft = limits;
    program.preferred = preferred;
    program.maxSpeed = maxSpeed;
    return program;
}

// With `hasParallels`, lines lie along the axes or along earlier lines, and some are copies.
Program@ randomProgram(int count, bool isFeasible, bool hasParallels) {
    while (true) {
        const double maxSpeed = random::uniform(1.5, 2.5);
        const Vec2 inside = randomVelocity(maxSpeed);
        array<crowd::HalfPlane> limits;
        for (int i = 0; i < count; i++) {
            Vec2 normal = random::direction();
            if (hasParallels) normal = i == 0 ? (random::chance(0.5) ? Vec2(1, 0) : normal) : limits[i - 1].normal;
            for (int turns = hasParallels ? random::below(4) : 0; turns > 0; turns--) normal = normal.perpendicular();
            const double room = random::uniform(isFeasible ? 0.0 : -0.6, 1) * maxSpeed;
            const bool isCopy = hasParallels && i > 0 && random::chance(0.25);
            limits.insertLast(isCopy ? limits[random::below(i)] : limitFacing(normal, inside.dot(normal) - room));
        }
        Program@ program = programOf(limits, randomVelocity(1.5 * maxSpeed), maxSpeed);
        if (program.isClearCut(clearMargin) && program.isFeasible(0) == isFeasible) return program;
    }
    return null;
}

void checkProgram(Program@ program) {
    test::picture(program.lines() + "\npreferred " + describe(program.preferred));
    Vec2 answer;
    const bool claimsOne = nearestAllowed(program.soft, program.preferred, program.maxSpeed, answer);
    const Vec2 best = program.best();
    Fault fault;
    fault.unless(claimsOne || !best.isFinite(), "gives-up", describe(best) + " is allowed");
    fault.unless(!claimsOne || best.isFinite(), "misses-infeasible", "no velocity is allowed");
    if (claimsOne && !fault.exists()) program.judgeNearest(fault, answer, bestTolerance);
    if (!fault.exists()) return;
    if (draw::isWatched()) program.draw(0, claimsOne ? answer : Vec2());
    test::fail(fault.diagnosis,
               "nearestAllowed gives " + (claimsOne ? "true and " + describe(answer) : "false") + "; " + fault.message);
}

void checkFeasiblePrograms(int mostLimits, bool hasParallels) {
    for (int i = 0; i < 10 * (mostLimits + 1); i++) checkProgram(randomProgram(i / 10, true, hasParallels));
}

// Feasible ones are among them, so that always giving up does not pass.
void checkMixedPrograms(int mostLimits, bool hasParallels) {
    for (int i = 10; i < 10 * (mostLimits + 1); i++) checkProgram(randomProgram(i / 10, i % 3 == 0, hasParallels));
}

// Rounding often puts a point of a slanted line just outside that same line.
void checkRepeatedLimits() {
    for (int i = 0; i < 40; i++) {
        const crowd::HalfPlane limit = limitFacing(random::direction(), random::uniform(0.2, 1));
        checkProgram(programOf({limit, limit}, randomVelocity(1), 2));
    }
}

void checkLeastForbidden(Program@ program) {
    program.preferred = Vec2();
    test::picture(program.lines());
    const Vec2 answer = leastForbidden(program.firm, program.soft, program.maxSpeed);
    Fault fault;
    program.judgeLeastForbidden(fault, answer);
    if (!fault.exists()) return;
    if (draw::isWatched()) program.draw(0, answer);
    test::fail(fault.diagnosis, "leastForbidden gives " + describe(answer) + "; " + fault.message);
}

void checkSqueezes(int mostLimits, int firmCount) {
    for (int i = 8; i < 8 * (mostLimits + 1); i++) {
        Program@ program = randomProgram(i / 8, false, i % 4 == 3);
        for (int wall = 0; wall < firmCount; wall++) {
            program.firm.insertLast(limitFacing(random::direction(), -random::uniform(clearMargin, 0.6)));
        }
        checkLeastForbidden(program);
    }
}
