#include "deepening_checks.as"

[test name = "Returns a legal move in time", task = "5. Iterative deepening", points = 2]
void inTime() {
    checkLimits(cases: 9);
}

[test name = "Trusts only finished rounds", task = "5. Iterative deepening", points = 3]
void finishedRounds() {
    checkInterruptions(cases: 3);
}

[test name = "Finds a forced win", task = "5. Iterative deepening", points = 3, size = 5, smallest = 3]
void forcedWin(int size) {
    checkPuzzles(Deepen, size, cases: 2);
}
