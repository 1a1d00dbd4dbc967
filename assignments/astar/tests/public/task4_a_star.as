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
}

[test name = "Finds the cheapest path on weighted terrain", task = "4. A*", points = 3]
void weightedTerrain() {
    check(AStar, drawnGrid({"............",
                            "...555555...",
                            ".S.555555.G.",
                            "...555555...",
                            "...####33..."}));
    checkGrids(AStar, 20);
}

[test name = "Finds the cheapest path in a network", task = "4. A*", points = 2]
void aStarNetworks() {
    checkNetworks(AStar, 12);
}

[test name = "Reopens a node when the estimate is inconsistent", task = "4. A*", points = 3]
void reopens() {
    check(AStar, reopeningTrap(1));
    check(AStar, reopeningTrap(3));
    checkScatteredEstimates(AStar, 16);
}

[test name = "A* with the goal out of reach, or at the start", task = "4. A*", points = 1]
void aStarSpecialCases() {
    checkSpecialCases(AStar, 8);
}
