#include "../public/puzzle.as"
#include "../public/trial.as"

[test name = "Fewest edges in random networks", task = "1. Breadth-first search", points = 3, size = 40, smallest = 5]
void breadthFirstNetworks(int size) {
    checkNetworks(BreadthFirst, size);
    checkSpecialCases(BreadthFirst, min(size, 14));
}

[test name = "Fewest moves on random maps, stopping early", task = "1. Breadth-first search",
      points = 3, size = 30, smallest = 6]
void breadthFirstGrids(int size) {
    for (int i = 0; i < 8; i++) checkStopsEarly(BreadthFirst, randomGrid(size, isWeighted: true));
}

[test name = "Dijkstra in random networks", task = "2. Dijkstra", points = 3, size = 40, smallest = 5]
void dijkstraNetworks(int size) {
    checkNetworks(Dijkstra, size);
    checkSpecialCases(Dijkstra, min(size, 14));
}

[test name = "Dijkstra on random maps", task = "2. Dijkstra", points = 3, size = 30, smallest = 6]
void dijkstraGrids(int size) {
    checkGrids(Dijkstra, size);
}

[test name = "Stops at the goal on random maps", task = "2. Dijkstra", points = 2, size = 24, smallest = 6]
void dijkstraWork(int size) {
    for (int i = 0; i < 8; i++) checkStopsEarly(Dijkstra, randomGrid(size, isWeighted: true));
}

[test name = "A* on random maps", task = "4. A*", points = 4, size = 32, smallest = 6]
void aStarGrids(int size) {
    checkGrids(AStar, size);
    for (int i = 0; i < 4; i++) check(AStar, randomGrid(size, isWeighted: false));
}

[test name = "A* in random networks", task = "4. A*", points = 3, size = 40, smallest = 5]
void aStarRandomNetworks(int size) {
    checkNetworks(AStar, size);
}

[test name = "Random inconsistent estimates", task = "4. A*", points = 4, size = 40, smallest = 5]
void inconsistentEstimates(int size) {
    for (int diamonds = 1; diamonds <= 1 + size / 10; diamonds++) check(AStar, reopeningTrap(diamonds));
    checkScatteredEstimates(AStar, size);
}

[test name = "A* with random goals out of reach, or at the start", task = "4. A*", points = 2, size = 20, smallest = 5]
void aStarRandomSpecialCases(int size) {
    checkSpecialCases(AStar, size);
}

[test name = "IDA* in random networks and trees", task = "5. IDA*", points = 4, size = 14, smallest = 5]
void idaStarNetworks(int size) {
    checkNetworks(IdaStar, size);
    checkScatteredEstimates(IdaStar, size);
    for (int i = 0; i < 5; i++) check(IdaStar, randomTree(4 * size));
}

[test name = "Random sliding puzzles", task = "5. IDA*", points = 3, size = 19, smallest = 4]
void idaStarPuzzles(int size) {
    for (int moves = max(size - 3, 1); moves <= size; moves++) check(IdaStar, PuzzleProblem(moves));
}

[test name = "IDA* with random goals out of reach, or at the start", task = "5. IDA*",
      points = 2, size = 10, smallest = 5]
void idaStarRandomSpecialCases(int size) {
    checkSpecialCases(IdaStar, size);
}
