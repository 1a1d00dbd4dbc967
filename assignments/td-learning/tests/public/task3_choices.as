#include "choice_checks.as"

[test name = "Chooses the best move for X", task = "3. Choosing moves", points = 2, size = 6, smallest = 3]
void bestForX(int size) {
    checkGreedy(1, size, 1, 100);
}

[test name = "Chooses the best move for O", task = "3. Choosing moves", points = 2, size = 6, smallest = 3]
void bestForO(int size) {
    checkGreedy(-1, size, 1, 100);
}

[test name = "Chooses when every move is bad", task = "3. Choosing moves", points = 2, size = 6, smallest = 3]
void allBad(int size) {
    checkGreedy(1, size, -90, -1);
    checkGreedy(-1, size, -90, -1);
}

[test name = "Explores as often as it is told", task = "3. Choosing moves", points = 3]
void exploring() {
    checkExploring(4, 1, 0);
    checkExploring(4, -1, 0.2);
    checkExploring(4, 1, 1);
}
