#include "value_checks.as"

[test name = "Minimax on small trees", task = "1. Minimax", points = 2, size = 3, smallest = 1]
void minimaxTrees(int size) {
    checkValues(Minimax, Tree, size, cases: 8);
}

[test name = "Minimax stops at the horizon and at the end of the game", task = "1. Minimax", points = 2]
void minimaxStops() {
    checkStopping(Minimax);
}

[test name = "Minimax solves tic-tac-toe", task = "1. Minimax", points = 2, size = 6, smallest = 2]
void minimaxTicTacToe(int size) {
    checkValues(Minimax, TicTacToe, size, cases: 12);
}
