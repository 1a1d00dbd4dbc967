#include "work_checks.as"

[test name = "Alpha-beta gives the minimax value", task = "2. Alpha-beta", points = 2, size = 4, smallest = 2]
void alphaBetaValues(int size) {
    checkStopping(AlphaBeta);
    checkValues(AlphaBeta, Tree, size, cases: 8);
}

[test name = "Alpha-beta prunes trees", task = "2. Alpha-beta", points = 5, size = 6, smallest = 3]
void prunesTrees(int size) {
    checkPruning(size, cases: 4);
}
