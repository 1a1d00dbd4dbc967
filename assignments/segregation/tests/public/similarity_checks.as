// Task 3.

#include "pictures.as"

import double similarity(const Grid<int>&in town, int radius, bool wraps) from "submission";

double trueSimilarity(const Case@ given) {
    return schelling::similarity(given.town, given.radius, given.wraps);
}

bool isClose(double yours, double right) {
    return isFinite(yours) && abs(yours - right) <= 0.0001;
}

// Each resident draws its half of each link, so that a pair which spans an edge shows at both sides of the town.
void drawPairs(const Case@ given) {
    draw::legend("A pair of one kind", draw::gray);
    draw::legend("A mixed pair", draw::ink);
    array<Cell>@ homes = allCells(given.town);
    for (int i = 0; i < homes.length(); i++) {
        if (given.town[homes[i]] == nobody) continue;
        array<Cell>@ others = schelling::neighbors(given.town, homes[i], 1, given.wraps);
        for (int k = 0; k < others.length(); k++) {
            if (given.town[others[k]] == nobody) continue;
            Vec2 step = placeOf(others[k]) - placeOf(homes[i]);
            if (abs(step.x) > 1) step.x /= -abs(step.x);
            if (abs(step.y) > 1) step.y /= -abs(step.y);
            const Vec2 from = placeOf(homes[i]);
            if (given.town[others[k]] == given.town[homes[i]]) draw::line(from, from + step / 2, draw::gray, 6);
            else draw::line(from, from + step / 2, draw::ink, 2);
        }
    }
}

void showSimilarity(const Case@ given, double yours) {
    const string call = "similarity, " + given.reach();
    test::picture(sketch(given.town) + call);
    if (!draw::isWatched()) return;
    Panes@ panes = panesFor(given.town, call);
    panes.left("Yours", decimal(yours));
    drawResidents(given.town);
    panes.right("Correct", decimal(trueSimilarity(given)));
    if (given.radius == 1) drawPairs(given); // More links than these cannot be told apart.
    drawResidents(given.town, 0.24);
}

void checkSimilarities(const array<Case@>&in cases) {
    const Case@ firstWrong;
    double wrongAnswer;
    bool isAlwaysRoundedDown = true;
    bool alwaysIgnoresSettings = true;
    for (int c = 0; c < cases.length(); c++) {
        const Case@ given = cases[c];
        showGiven(given.town, "similarity, " + given.reach());
        const double yours = similarity(given.town, given.radius, given.wraps);
        const double right = trueSimilarity(given);
        isAlwaysRoundedDown = isAlwaysRoundedDown && isClose(yours, floor(right));
        alwaysIgnoresSettings = alwaysIgnoresSettings && isClose(yours, schelling::similarity(given.town));
        if (firstWrong !is null || isClose(yours, right)) continue;
        @firstWrong = given;
        wrongAnswer = yours;
    }
    if (firstWrong is null) return;
    const string words = "the similarity is " + decimal(trueSimilarity(firstWrong)) + ", and yours is " +
                         decimal(wrongAnswer);
    const bool hasPairs = !schelling::unhappy(firstWrong.town, 2, firstWrong.radius, firstWrong.wraps).isEmpty();
    Fault fault;
    fault.unless(hasPairs, "no-pairs", words);
    fault.unless(!isAlwaysRoundedDown, "whole-division", words);
    fault.unless(!alwaysIgnoresSettings, "ignores-settings", words);
    fault.unless(false, "wrong-similarity", words);
    showSimilarity(firstWrong, wrongAnswer);
    fault.report();
}
