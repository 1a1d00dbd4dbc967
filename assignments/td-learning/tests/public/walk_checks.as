// Checks for task 2.

#include "common.as"

import void learnFromWalk(array<double>@ table, Walk@ walk, double lambda, double rate) from "submission";
import array<double> estimateValues(int stateCount, array<Walk@>@ walks) from "submission";

const int walkCount = 2000;
const double allowedError = 0.15; // Root mean square, over the states.
const double typicalError = 0.03; // Of the walks' own averages. Beyond it, they are drawn again.

// Worked by hand, so that the tests hold no answer. Renaming the states and scaling every number keeps it true.
void checkWorkedWalk(array<double> table, const array<int>&in states, double outcome, double lambda, double rate,
                     const array<double>&in after) {
    array<int> names = {0, 1, 2};
    names.shuffle();
    const double scale = random::between(5, 10) / 10.0;
    const array<double> before = table;
    array<double> expected(names.length());
    for (int state = 0; state < names.length(); state++) {
        table[names[state]] = scale * before[state];
        expected[names[state]] = scale * after[state];
    }
    Walk walk;
    walk.outcome = scale * outcome;
    string words = "with lambda " + lambda + " and rate " + rate + ", a walk through states";
    for (int t = 0; t < states.length(); t++) {
        walk.states.insertLast(names[states[t]]);
        words += " " + walk.states.last();
    }
    words += " to an outcome of " + walk.outcome + " turns " + listed(table) + " into ";
    learnFromWalk(table, walk, lambda, rate);
    if (areNear(table, expected)) return;
    showWrongList("The table after one walk", table, expected, words + listed(table));
    test::fail("wrong-update", words + listed(table) + ", and should give " + listed(expected));
}

// States in a row. A walk starts in the middle, and ends when it steps off either end.
class Corridor {
    int length;
    double rightChance;
    double rightOutcome; // The left end is worth the opposite.

    Corridor(int length, double rightChance) {
        this.length = length;
        this.rightChance = rightChance;
        rightOutcome = random::chance(0.5) ? 1 : -1;
    }

    Walk@ walk() const {
        Walk made;
        int state = length / 2;
        for (; state >= 0 && state < length; state += random::chance(rightChance) ? 1 : -1) {
            made.states.insertLast(state);
        }
        made.outcome = state < 0 ? -rightOutcome : rightOutcome;
        return made;
    }

    // By the formula for the gambler's ruin.
    double trueValue(int state) const {
        const double odds = (1 - rightChance) / rightChance;
        const double endsRight =
            odds == 1 ? (state + 1.0) / (length + 1) : (1 - pow(odds, state + 1)) / (1 - pow(odds, length + 1));
        return rightOutcome * (2 * endsRight - 1);
    }
}

double errorBetween(const array<double>&in values, const array<double>&in truth) {
    double sum = 0;
    for (int i = 0; i < truth.length(); i++) sum += (values[i] - truth[i]) * (values[i] - truth[i]);
    return sqrt(sum / truth.length());
}

// Whether the walks bear the theory out: all of them, and the last quarter, which a learner remembers best.
bool areTypical(const array<Walk@>@ walks, const array<double>&in truth) {
    array<double> means(truth.length());
    array<int> visits(truth.length());
    for (int i = walks.length() - 1; i >= 0; i--) {
        for (int t = 0; t < walks[i].states.length(); t++) {
            const int state = walks[i].states[t];
            visits[state]++;
            means[state] += (walks[i].outcome - means[state]) / visits[state];
        }
        if (i == walks.length() * 3 / 4 && errorBetween(means, truth) > typicalError) return false;
    }
    return errorBetween(means, truth) <= typicalError;
}

// With `isShuffled` the states are numbered at random, so that their values can come only from the walks.
void checkEstimates(const Corridor@ corridor, bool isShuffled) {
    array<int> names;
    for (int state = 0; state < corridor.length; state++) names.insertLast(state);
    if (isShuffled) names.shuffle();
    array<double> truth(corridor.length);
    for (int state = 0; state < corridor.length; state++) truth[names[state]] = corridor.trueValue(state);
    array<Walk@> walks(walkCount);
    do {
        for (int i = 0; i < walkCount; i++) {
            @walks[i] = corridor.walk();
            for (int t = 0; t < walks[i].states.length(); t++) walks[i].states[t] = names[walks[i].states[t]];
        }
    } while (!areTypical(walks, truth));

    const array<double> yours = estimateValues(corridor.length, walks);
    const double error = yours.length() == truth.length() ? errorBetween(yours, truth) : INF;
    if (isFinite(error) && error <= allowedError) return;
    const string words = "after " + walkCount + " walks, estimateValues gives " + listed(yours);
    showWrongList("The value of each state", yours, truth, words);
    test::fail("wrong-estimate", words + ", and theory gives " + listed(truth) + ": the error is " +
                                     text::fixed(error, 3) + ", and may be " + allowedError);
}
