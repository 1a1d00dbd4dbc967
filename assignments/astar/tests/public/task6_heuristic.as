#include "heuristic_checks.as"

[test name = "Leads your A* to the cheapest path", task = "6. Your own heuristic", points = 1, size = 42, smallest = 8]
void together(int size) {
    checkTogether(min(size, 24));
    checkUseful(maps: 2, width: size);
}

[test name = "Is admissible, and saves some work", task = "6. Your own heuristic", points = 2, size = 42, smallest = 8]
void useful(int size) {
    checkUseful(maps: 2, width: size);
}

[test name = "Leaves A* little to expand", task = "6. Your own heuristic", points = 5, size = 42, smallest = 8]
void strong(int size) {
    scoreHeuristic(maps: 4, width: size);
}
