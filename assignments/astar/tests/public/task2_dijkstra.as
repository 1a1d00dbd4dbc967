#include "trial.as"

[test name = "Prefers a cheap detour to a dear edge", task = "2. Dijkstra", points = 2]
void cheapDetour() {
    check(Dijkstra, listedNetwork(4, {{0, 3, 10}, {0, 1, 2}, {1, 2, 2}, {2, 3, 2}}));
    check(Dijkstra, listedNetwork(5, {{0, 1, 1}, {0, 2, 5}, {0, 4, 8}, {1, 2, 1}, {2, 3, 2}, {3, 4, 2}}));
    replayLatest();
}

[test name = "Goes round a swamp, and stops at the goal", task = "2. Dijkstra", points = 2]
void roundTheSwamp() {
    checkStopsEarly(Dijkstra, drawnGrid({"................",
                                         "...6666.........",
                                         ".S.6666.G.......",
                                         "...6666.........",
                                         "...2222........."}));
    replayLatest();
}

[test name = "Copes with free edges, loops and twin edges", task = "2. Dijkstra", points = 2, size = 12, smallest = 5]
void awkwardEdges(int size) {
    check(Dijkstra, listedNetwork(4, {{0, 0, 1}, {0, 1, 0}, {1, 0, 0}, {1, 2, 5}, {1, 2, 1}, {2, 3, 1}, {0, 3, 4}}));
    checkNetworks(Dijkstra, size);
    replayLatest();
}

[test name = "Dijkstra with the goal out of reach, or at the start", task = "2. Dijkstra",
      points = 1, size = 8, smallest = 5]
void dijkstraSpecialCases(int size) {
    checkSpecialCases(Dijkstra, size);
    replayLatest();
}
