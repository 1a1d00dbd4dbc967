#include "neighbor_checks.as"

[test name = "Finds the eight cells round a home", task = "1. Neighbourhoods", points = 1]
void eightCells() {
    checkNeighbors(mixedTown(5, 0.6), Cell(2, 2), 1, false);
}

[test name = "Stops at the edges", task = "1. Neighbourhoods", points = 2, size = 6, smallest = 3]
void stopsAtEdges(int size) {
    checkNeighborhoods(size, 1, false);
    checkNeighborhoods(size, 2, false);
}

[test name = "Wraps round the edges", task = "1. Neighbourhoods", points = 2, size = 6, smallest = 5]
void wrapsRound(int size) {
    checkNeighborhoods(size, 1, true);
    checkNeighborhoods(size, 2, true);
}

[test name = "Lists a cell once in a tiny torus", task = "1. Neighbourhoods", points = 1]
void tinyTorus() {
    checkNeighborhoods(2, 1, true);
    checkNeighborhoods(3, 2, true);
    checkNeighborhoods(2, 3, true);
}
