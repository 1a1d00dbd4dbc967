// Task 4. A round is random, so each check plays it many times from one town.

#include "outcomes.as"

import void moveUnhappy(Grid<int>& town, double wanted, int radius, bool wraps) from "submission";

const int repeats = 20;

string callFor(const Case@ given) {
    return "moveUnhappy, " + given.settings();
}

void judgeRound(const Case@ given, const Grid<int>&in after, const Fault@ fault) {
    if (fault.exists()) judgeOutcome(given, after, 1, fault, callFor(given));
}

// The town after one round, with its population checked.
Grid<int> playRound(const Case@ given) {
    Grid<int> after = given.town;
    moveUnhappy(after, given.wanted, given.radius, given.wraps);
    judgeRound(given, after, faultInCensus(given, after));
    return after;
}

// Returns whether any of the rounds changed the town.
bool checkRounds(const Case@ given, int count, const string&in ifHappyMoves = "happy-moved") {
    showGiven(given.town, callFor(given));
    const array<Cell>@ staying = given.unhappy().isEmpty() ? allCells(given.town) : anchoredIn(given);
    bool hasChanged = false;
    for (int i = 0; i < count; i++) {
        const Grid<int> after = playRound(given);
        Fault fault;
        for (int k = 0; k < staying.length(); k++) {
            const Cell cell = staying[k];
            if (given.town[cell] == nobody || after[cell] == given.town[cell]) continue;
            fault.at(cell, ifHappyMoves, "held a resident who was happy all through the round, and has moved");
        }
        judgeRound(given, after, fault);
        hasChanged = hasChanged || !changesBetween(given.town, after).isEmpty();
    }
    return hasChanged;
}

void checkSomeoneMoves(const Case@ given, const string&in ifNobodyMoves = "nobody-moves") {
    if (checkRounds(given, repeats)) return;
    Fault fault;
    fault.unless(false, ifNobodyMoves, "someone is unhappy, but in " + repeats + " tries the town never changed");
    fault.cells = given.unhappy();
    judgeRound(given, given.town, fault);
}

void checkCensus(int size) {
    checkSomeoneMoves(loneStray(4));
    for (int i = 0; i < 8; i++) {
        const double filled = i < 2 ? 1.0 : random::uniform(0.5, 0.95);
        checkRounds(Case(mixedTown(size, filled), randomWish(), random::between(1, 2), random::chance(0.5)), 2);
    }
}

void checkHappyStay(int size) {
    for (int i = 0; i < 4; i++) checkRounds(unsettledDistricts(size), 4);
    checkSomeoneMoves(loneStray(size));
}

void checkSettingsAreUsed(int size) {
    // A round that gets these wrong has some other fault.
    checkSomeoneMoves(moatedDistricts(size, false, 1, true));
    checkRounds(moatedDistricts(size, true, 1, true), 2);

    checkRounds(moatedDistricts(size, false, 1, false), 2, "ignores-settings");
    checkSomeoneMoves(moatedDistricts(size, true, 2, true), "ignores-settings");
}

// With one empty cell and everyone on the move, some cell passes straight from one kind to the other.
void checkHomesAreReused(int size) {
    const Case@ given = crowdedTown(size);
    checkSomeoneMoves(given);
    Grid<int> after;
    for (int i = 0; i < repeats; i++) {
        after = playRound(given);
        array<Cell>@ changes = changesBetween(given.town, after);
        for (int k = 0; k < changes.length(); k++) {
            if (given.town[changes[k]] != nobody && after[changes[k]] != nobody) return;
        }
    }
    Fault fault;
    fault.unless(false, "homes-not-reused",
                 "everyone is unhappy, but in " + repeats + " tries nobody moved into a home that a rival had left");
    judgeRound(given, after, fault);
}

void drawArrivals(const Case@ given, const Grid<int>&in arrivals) {
    drawMoods(given.town, given);
    array<Cell>@ vacancies = cellsHolding(given.town, nobody);
    for (int i = 0; i < vacancies.length(); i++) {
        draw::label(placeOf(vacancies[i]), "" + arrivals[vacancies[i]], draw::ink, 20);
    }
}

void countArrivals(const Case@ given, const Grid<int>&in after, Grid<int>& arrivals) {
    array<Cell>@ changes = changesBetween(given.town, after);
    for (int i = 0; i < changes.length(); i++) arrivals[changes[i]]++;
}

// The stray has at most 7 places to go, counting its own. The chance that a fair choice misses an empty cell in every
// try is at most 6 * (6/7)^200, or 2.5e-13.
void checkDestinations(int size) {
    const int tries = 200;
    const Case@ given = loneStray(size);
    checkSomeoneMoves(given);
    Grid<int> yours(given.town.width, given.town.height);
    Grid<int> valid = yours;
    for (int i = 0; i < tries; i++) countArrivals(given, playRound(given), yours);
    const Cell stray = given.unhappy()[0];
    Fault fault;
    if (yours[stray] < tries / 2) {
        fault.at(stray, "nobody-moves", "is unhappy, and moved in only " + yours[stray] + " of " + tries + " tries");
    }
    array<Cell>@ vacancies = cellsHolding(given.town, nobody);
    for (int i = 0; i < vacancies.length(); i++) {
        if (yours[vacancies[i]] > 0) continue;
        fault.at(vacancies[i], "not-random", "would suit the mover, who never chose it in " + tries + " tries");
    }
    if (!fault.exists()) return;
    for (int i = 0; i < tries; i++) countArrivals(given, afterRounds(given, 1), valid);
    test::picture(sketch(given.town, fault.cells) + callFor(given));
    if (draw::isWatched()) {
        Panes@ panes = panesFor(given.town, "How often each empty cell was chosen in " + tries + " tries");
        panes.right("A valid outcome");
        drawArrivals(given, valid);
        panes.left("Yours");
        drawArrivals(given, yours);
        drawFault(given.town, fault);
    }
    fault.report();
}

Grid<int> playRounds(const Case@ given) {
    showGiven(given.town, callFor(given));
    Case now(given.town, given.wanted, given.radius, given.wraps);
    for (int i = 0; i < trialRounds; i++) now.town = playRound(now);
    return now.town;
}
