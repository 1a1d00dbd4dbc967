#include "trial.as"

[test name = "Takes the fewest edges, whatever they cost", task = "1. Breadth-first search",
      points = 2, size = 10, smallest = 5]
void fewestEdges(int size) {
    check(BreadthFirst, listedNetwork(6, {{0, 1, 1}, {0, 2, 9}, {0, 3, 1}, {1, 2, 1},
                                          {2, 5, 9}, {3, 4, 1}, {4, 2, 1}}));
    checkNetworks(BreadthFirst, size);
    replayLatest();
}

[test name = "Spreads no farther than the goal", task = "1. Breadth-first search", points = 2]
void breadthFirstWork() {
    checkStopsEarly(BreadthFirst, drawnGrid({"............",
                                             "............",
                                             "S.......G...",
                                             "............",
                                             "............"}));
    replayLatest();
}

[test name = "Breadth first with the goal out of reach, or at the start", task = "1. Breadth-first search",
      points = 2, size = 8, smallest = 5]
void breadthFirstSpecialCases(int size) {
    checkSpecialCases(BreadthFirst, size);
    replayLatest();
}
