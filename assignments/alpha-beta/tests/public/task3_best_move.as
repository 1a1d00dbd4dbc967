#include "move_checks.as"

[test name = "Chooses a best move in a tree", task = "3. The best move", points = 2, size = 3, smallest = 1]
void bestInTrees(int size) {
    checkBestMoves(Tree, size, cases: 8);
}

[test name = "Plays perfect tic-tac-toe, even when it is lost", task = "3. The best move",
      points = 3, size = 6, smallest = 3]
void bestInTicTacToe(int size) {
    checkBestMoves(TicTacToe, size, cases: 25);
    checkBestMoves(TicTacToe, 4, cases: 3, isLost: true);
    checkBestMoves(TicTacToe, 5, cases: 3, isLost: true);
}
