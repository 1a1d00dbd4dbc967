// The benchmark of van den Berg, Guy, Lin and Manocha: 250 agents cross a circle to the opposite points.

#include "checks.as"

const int count = 250;
const double radius = 1.5;
const double stepSeconds = 0.25;

crowd::Crowd people;
array<Vec2> goals;
double worstWhereFeasible;
int feasiblePairs;

// ORCA's promise is for two who were apart, and who both found a velocity within their constraints.
void checkPromise(const array<Vec2>&in before) {
    array<Vec2> after = positions();
    for (int i = 0; i < count; i++) {
        if (!people.wasFeasible(i)) continue;
        for (int j = 0; j < i; j++) {
            if (abs(after[i].x - after[j].x) > 4 || abs(after[i].y - after[j].y) > 4) continue;
            if (!people.wasFeasible(j) || (before[i] - before[j]).length() < 2 * radius) continue;
            feasiblePairs++;
            worstWhereFeasible = max(worstWhereFeasible, 2 * radius - (after[i] - after[j]).length());
        }
    }
}

array<Vec2> positions() {
    array<Vec2> all;
    for (int i = 0; i < count; i++) all.insertLast(people.positionOf(i));
    return all;
}

bool haveAllArrived() {
    for (int i = 0; i < count; i++) {
        if ((people.positionOf(i) - goals[i]).length() > 0.01) return false;
    }
    return true;
}

void main() {
    people.range = 15;
    people.horizon = 10;
    for (int i = 0; i < count; i++) {
        goals.insertLast(Vec2(200, 0).rotated(2 * PI * i / count));
        people.setGoal(people.add(-goals[i], radius, 2), goals[i]);
    }
    double worst = 0;
    int steps = 0;
    for (; steps < 6000 && !haveAllArrived(); steps++) {
        array<Vec2> before = positions();
        people.step(stepSeconds);
        checkPromise(before);
        worst = max(worst, people.worstOverlap());
    }
    expect(haveAllArrived(), "all arrive");
    expect(feasiblePairs > 10000, "many pass close by: " + feasiblePairs);
    expectNear(worstWhereFeasible, 0, 1e-9, "the worst overlap where the constraints are feasible");
    metrics::record("seconds", steps * stepSeconds);
    metrics::record("worst_overlap", worst);
    metrics::record("feasible_pairs", feasiblePairs);
    metrics::record("worst_where_feasible", worstWhereFeasible);
    metrics::endRow();
    sim::quit();
}
