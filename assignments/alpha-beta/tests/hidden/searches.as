#include "../public/deepening_checks.as"
#include "../public/work_checks.as"

[test name = "Minimax in Connect Four and Othello", task = "1. Minimax", points = 7, size = 3, smallest = 1]
void minimaxBoards(int size) {
    checkValues(Minimax, ConnectFour, size, cases: 8);
    checkValues(Minimax, Othello, size, cases: 6);
}

[test name = "Alpha-beta values in three games", task = "2. Alpha-beta", points = 4, size = 4, smallest = 2]
void alphaBetaBoards(int size) {
    checkValues(AlphaBeta, TicTacToe, size + 2, cases: 8);
    checkValues(AlphaBeta, ConnectFour, size, cases: 6);
    checkValues(AlphaBeta, Othello, size - 1, cases: 6);
}

[test name = "Alpha-beta prunes random trees", task = "2. Alpha-beta", points = 7, size = 6, smallest = 3]
void prunesRandomTrees(int size) {
    checkPruning(size, cases: 4);
}

[test name = "Best moves in three games", task = "3. The best move", points = 6, size = 3, smallest = 1]
void bestOnBoards(int size) {
    checkBestMoves(TicTacToe, size + 3, cases: 15);
    checkBestMoves(ConnectFour, size, cases: 10);
    checkBestMoves(Othello, size, cases: 6);
}

[test name = "Ordering keeps values and saves work", task = "4. Move ordering", points = 7]
void ordersRandomGames() {
    checkValues(OrderedAlphaBeta, Othello, 3, cases: 6);
    checkOrdering();
}

[test name = "Stops in time, and avoids a forced loss", task = "5. Iterative deepening", points = 5]
void forcedLoss() {
    checkLimits(cases: 6);
    checkPuzzles(Deepen, 2, cases: 2);
    checkPuzzles(Deepen, 4, cases: 2);
}

[test name = "Finds forced wins in random games", task = "5. Iterative deepening", points = 4, size = 5, smallest = 3]
void randomForcedWins(int size) {
    checkPuzzles(Deepen, size, cases: 2);
}

[test name = "Expectiminimax on random cases", task = "7. Chance", points = 5, size = 6, smallest = 1]
void randomChance(int size) {
    checkValues(Expectiminimax, ChanceTree, min(size, 4), cases: 6);
    checkValues(Expectiminimax, DiceRace, size, cases: 10);
}
