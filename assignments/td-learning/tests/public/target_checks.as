// Checks for task 1. A case is built from its answer.

#include "common.as"

import array<double> supervisedTargets(array<double> values, double outcome) from "submission";
import array<double> tdZeroTargets(array<double> values, double outcome) from "submission";
import array<double> tdLambdaTargets(array<double> values, double outcome, double lambda) from "submission";

// A game's values, with the targets that they have under one lambda.
class Lesson {
    array<double> values;
    array<double> targets;
    double outcome;

    // Each value misses its own target by some error, of which the target before inherits a share.
    Lesson(int length, double lambda) {
        const array<double> errors = randomValues(length, -30, 30);
        targets = randomValues(1, -40, 40);
        values.insertLast(targets[0] + errors[0]);
        for (int t = 1; t < length; t++) {
            targets.insertLast(targets.last() - (1 - lambda) * errors[t]);
            values.insertLast(targets.last() + errors[t]);
        }
        outcome = targets.last();
    }
}

void judgeTargets(const string&in name, const string&in more, const Lesson@ lesson, const array<double>&in yours,
                  const string&in diagnosis) {
    if (areNear(yours, lesson.targets)) return;
    const string words = name + "(" + listed(lesson.values) + ", " + lesson.outcome + more + ") gives " + listed(yours);
    showWrongList("The target of each position", yours, lesson.targets, words);
    test::expect(isNear(yours.last(), lesson.outcome), "wrong-last-target", words + ", and should end in the outcome");
    test::fail(diagnosis, words + ", and should give " + listed(lesson.targets));
}

void checkSupervised(int size) {
    for (int i = 0; i < 20; i++) {
        const Lesson lesson(1 + i % size, 1);
        judgeTargets("supervisedTargets", "", lesson, supervisedTargets(lesson.values, lesson.outcome),
                     "wrong-supervised");
    }
}

void checkTdZero(int size) {
    for (int i = 0; i < 20; i++) {
        const Lesson lesson(1 + i % size, 0);
        judgeTargets("tdZeroTargets", "", lesson, tdZeroTargets(lesson.values, lesson.outcome), "wrong-td-zero");
    }
}

void checkTdLambda(int length, double lambda) {
    const Lesson lesson(length, lambda);
    const array<double> yours = tdLambdaTargets(lesson.values, lesson.outcome, lambda);
    if (areNear(yours, lesson.targets)) return;
    const bool isReversed = areNear(tdLambdaTargets(lesson.values, lesson.outcome, 1 - lambda), lesson.targets);
    judgeTargets("tdLambdaTargets", ", " + lambda, lesson, yours, isReversed ? "lambda-reversed" : "wrong-td-lambda");
}

void checkAnyLambda(int size) {
    for (int i = 0; i < 30; i++) checkTdLambda(1 + i % size, random::between(1, 9) / 10.0);
}
