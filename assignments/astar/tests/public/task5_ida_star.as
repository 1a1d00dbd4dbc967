#include "puzzle.as"
#include "trial.as"

[test name = "Searches depth first", task = "5. IDA*", points = 2, size = 15, smallest = 7]
void depthFirst(int size) {
    for (int i = 0; i < 5; i++) check(IdaStar, randomTree(size));
    replayLatest();
}

[test name = "Raises the bound no more than it must", task = "5. IDA*", points = 2, size = 12, smallest = 5]
void leastBound(int size) {
    check(IdaStar, listedNetwork(4, {{0, 1, 1}, {0, 2, 1}, {0, 3, 2.75}, {1, 3, 1.5}, {2, 3, 1.25}}));
    checkNetworks(IdaStar, size);
    checkScatteredEstimates(IdaStar, size);
    check(IdaStar, randomTree(2 * size + 7));
    replayLatest();
}

[test name = "Solves a sliding puzzle", task = "5. IDA*", points = 2, size = 14, smallest = 3]
void slidingPuzzle(int size) {
    check(IdaStar, PuzzleProblem(size));
    replayLatest();
}

[test name = "IDA* with the goal out of reach, or at the start", task = "5. IDA*", points = 1, size = 8, smallest = 5]
void idaStarSpecialCases(int size) {
    checkSpecialCases(IdaStar, size);
    replayLatest();
}
