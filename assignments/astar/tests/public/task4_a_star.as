#include "trial.as"

[test name = "Heads for the goal", task = "4. A*", points = 3]
void headsForGoal() {
    check(AStar, drawnGrid({"..................",
                            "..........#.......",
                            "..........#.......",
                            ".....S....#....G..",
                            "..........#.......",
                            "..................",
                            ".................."}));
    replayLatest();
}

[test name = "Finds the cheapest path on weighted terrain", task = "4. A*", points = 3, size = 20, smallest = 6]
void weightedTerrain(int size) {
    check(AStar, drawnGrid({"............",
                            "...555555...",
                            ".S.555555.G.",
                            "...555555...",
                            "...####33..."}));
    checkGrids(AStar, size);
    replayLatest();
}

[test name = "Finds the cheapest path in a network", task = "4. A*", points = 2, size = 12, smallest = 5]
void aStarNetworks(int size) {
    checkNetworks(AStar, size);
    replayLatest();
}

[test name = "Reopens a node when the estimate is inconsistent", task = "4. A*", points = 3, size = 16, smallest = 5]
void reopens(int size) {
    check(AStar, reopeningTrap(1));
    check(AStar, reopeningTrap(3));
    checkScatteredEstimates(AStar, size);
    replayLatest();
}

[test name = "A* with the goal out of reach, or at the start", task = "4. A*", points = 1, size = 8, smallest = 5]
void aStarSpecialCases(int size) {
    checkSpecialCases(AStar, size);
    replayLatest();
}
