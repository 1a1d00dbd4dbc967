#include "puzzle.as"
#include "trial.as"

[test name = "Searches depth first", task = "5. IDA*", points = 2]
void depthFirst() {
    for (int i = 0; i < 5; i++) check(IdaStar, randomTree(15));
}

[test name = "Raises the bound no more than it must", task = "5. IDA*", points = 2]
void leastBound() {
    check(IdaStar, listedNetwork(4, {{0, 1, 1}, {0, 2, 1}, {0, 3, 2.75}, {1, 3, 1.5}, {2, 3, 1.25}}));
    checkNetworks(IdaStar, 12);
    checkScatteredEstimates(IdaStar, 12);
    check(IdaStar, randomTree(31));
}

[test name = "Solves a sliding puzzle", task = "5. IDA*", points = 2]
void slidingPuzzle() {
    check(IdaStar, PuzzleProblem(14));
}

[test name = "IDA* with the goal out of reach, or at the start", task = "5. IDA*", points = 1]
void idaStarSpecialCases() {
    checkSpecialCases(IdaStar, 8);
}
