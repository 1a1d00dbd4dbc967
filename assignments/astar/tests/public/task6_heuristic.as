#include "heuristic_checks.as"

[test name = "Leads your A* to the cheapest path", task = "6. Your own heuristic", points = 1]
void together() {
    checkTogether(24);
    checkUseful(maps: 2);
}

[test name = "Is admissible, and saves some work", task = "6. Your own heuristic", points = 2]
void useful() {
    checkUseful(maps: 2);
}

[test name = "Leaves A* little to expand", task = "6. Your own heuristic", points = 5]
void strong() {
    scoreHeuristic(maps: 4);
}
