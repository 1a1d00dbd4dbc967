// Task 2.

#include "suspects.as"

import bool isHappy(const Grid<int>&in town, Cell home, double wanted, int radius, bool wraps) from "submission";
import array<Cell> findUnhappy(const Grid<int>&in town, double wanted, int radius, bool wraps) from "submission";

bool shouldBeHappy(const Case@ given, Cell home) {
    return schelling::isHappy(given.town, home, given.wanted, given.radius, given.wraps);
}

// Only a resident with no neighbours can meet a wish for more than all of them.
bool isAlone(const Case@ given, Cell home) {
    return schelling::isHappy(given.town, home, 2, given.radius, given.wraps);
}

void showMisjudged(const Case@ given, Cell home) {
    const string call = "isHappy at " + describe(home) + ", " + given.settings();
    test::picture(sketch(given.town, {home}) + call);
    if (!draw::isWatched()) return;
    Panes@ panes = panesFor(given.town, call);
    for (int side = 0; side < 2; side++) {
        const string verdict = shouldBeHappy(given, home) == (side == 1) ? "Happy" : "Unhappy";
        if (side == 0) panes.left("Yours", verdict);
        else panes.right("Correct", verdict);
        drawTint(given.town, schelling::neighbors(given.town, home, given.radius, given.wraps), "Neighbourhood");
        drawResidents(given.town);
        drawFrame(home, side == 0 ? faultColor : draw::ink);
    }
}

// Asks about every resident of every case.
void checkHappiness(const array<Case@>&in cases) {
    Suspects suspects;
    const Case@ firstWrong;
    Cell wrongHome;
    bool onlyLonersAreWrong = true;
    for (int c = 0; c < cases.length(); c++) {
        const Case@ given = cases[c];
        showGiven(given.town, "isHappy, " + given.settings());
        array<Case@> twisted;
        for (int m = 0; m < misreadings.length(); m++) twisted.insertLast(misread(given, misreadings[m]));
        array<Cell>@ cells = allCells(given.town);
        for (int i = 0; i < cells.length(); i++) {
            if (given.town[cells[i]] == nobody) continue;
            const bool yours = isHappy(given.town, cells[i], given.wanted, given.radius, given.wraps);
            const bool isLoner = isAlone(given, cells[i]);
            for (int m = 0; m < twisted.length() && !isLoner; m++) {
                if (yours != shouldBeHappy(twisted[m], cells[i])) suspects.clear(m);
            }
            if (yours == shouldBeHappy(given, cells[i])) continue;
            if (firstWrong is null || (onlyLonersAreWrong && !isLoner)) {
                @firstWrong = given;
                wrongHome = cells[i];
            }
            onlyLonersAreWrong = onlyLonersAreWrong && isLoner;
        }
    }
    if (firstWrong is null) return;
    const bool right = shouldBeHappy(firstWrong, wrongHome);
    Fault fault;
    fault.at(wrongHome, onlyLonersAreWrong ? "no-neighbours" : suspects.culprit("wrong-happiness"),
             "holds " + (right ? "a happy " : "an unhappy ") + nameOf(firstWrong.town[wrongHome]) +
                 ", and your isHappy returns " + !right);
    showMisjudged(firstWrong, wrongHome);
    fault.report();
}

void checkUnhappyLists(const array<Case@>&in cases) {
    for (int c = 0; c < cases.length(); c++) {
        const Case@ given = cases[c];
        const string call = "findUnhappy, " + given.settings();
        showGiven(given.town, call);
        const array<Cell> yours = findUnhappy(given.town, given.wanted, given.radius, given.wraps);
        const array<Cell>@ right = given.unhappy();
        Fault fault;
        for (int i = 0; i < yours.length() && !fault.exists(); i++) {
            if (!given.town.isInside(yours[i])) fault.at(yours[i], "wrong-list", "is outside the town");
            else if (given.town[yours[i]] == nobody) fault.at(yours[i], "lists-empty-cell", "is empty, and listed");
            else if (yours.find(yours[i]) < i) fault.at(yours[i], "wrong-list", "is in your list more than once");
            else if (!right.contains(yours[i])) fault.at(yours[i], "wrong-list", "is happy, and in your list");
        }
        for (int i = 0; i < right.length(); i++) {
            if (!yours.contains(right[i])) fault.at(right[i], "wrong-list", "is unhappy, and not in your list");
        }
        if (fault.exists()) showLists(given.town, yours, right, fault, call, "Unhappy");
        fault.report();
    }
}

// Each has a resident with no neighbours.
array<Case@> sparseCases(int size) {
    array<Case@> cases;
    while (cases.length() < 6) {
        Case sparse(mixedTown(size, 0.2), randomWish(), 1, random::chance(0.5));
        if (isAlone(sparse, cellsHolding(sparse.town, elf)[0])) cases.insertLast(sparse);
    }
    return cases;
}
