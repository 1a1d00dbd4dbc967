// Task 1.

#include "pictures.as"

import array<Cell> neighbors(const Grid<int>&in town, Cell home, int radius, bool wraps) from "submission";

void checkNeighbors(const Grid<int>&in town, Cell home, int radius, bool wraps) {
    const string call = "neighbors of " + describe(home) + ", radius " + radius + ", wraps " + wraps;
    showGiven(town, call);
    const array<Cell> yours = neighbors(town, home, radius, wraps);
    const array<Cell>@ right = schelling::neighbors(town, home, radius, wraps);
    Fault fault;
    for (int i = 0; i < yours.length() && !fault.exists(); i++) {
        if (!town.isInside(yours[i])) fault.at(yours[i], "outside-town", "is outside a town of " + dimensions(town));
        else if (yours[i] == home) fault.at(home, "own-neighbour", "is the home itself");
        else if (yours.find(yours[i]) < i) fault.at(yours[i], "listed-twice", "is in your list more than once");
        else if (!right.contains(yours[i])) fault.at(yours[i], "not-a-neighbour", "is too far from the home");
    }
    for (int i = 0; i < right.length(); i++) {
        if (!yours.contains(right[i])) fault.at(right[i], "missing-neighbour", "is a neighbour, and not in your list");
    }
    if (fault.exists()) showLists(town, yours, right, fault, call, "Neighbour", home);
    fault.report();
}

// Two opposite corners, and some homes anywhere.
void checkNeighborhoods(int size, int radius, bool wraps) {
    const Grid<int> town = mixedTown(size, 0.6);
    for (int i = 0; i < 4; i++) {
        checkNeighbors(town, Cell(random::below(town.width), random::below(town.height)), radius, wraps);
    }
    checkNeighbors(town, Cell(0, 0), radius, wraps);
    checkNeighbors(town, Cell(town.width - 1, town.height - 1), radius, wraps);
}
