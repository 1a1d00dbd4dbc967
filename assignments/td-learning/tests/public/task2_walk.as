#include "walk_checks.as"

[test name = "Learns from one walk", task = "2. A random walk", points = 3]
void oneWalk() {
    checkWorkedWalk({0.2, 0.4, 0.8}, {0, 1, 2}, 1, 0, 0.5, {0.3, 0.6, 0.9});
    checkWorkedWalk({0.2, 0.4, 0.8}, {1, 0}, -1, 1, 0.25, {-0.1, 0.05, 0.8});
}

[test name = "Learns from a walk that comes back", task = "2. A random walk", points = 3]
void repeats() {
    checkWorkedWalk({0, 0.4, 0.8}, {1, 2, 1, 0}, -1, 0.5, 0.5, {-0.5, -0.05625, 0.375});
}

[test name = "Finds the values of a fair walk", task = "2. A random walk", points = 4]
void fairWalk() {
    checkEstimates(Corridor(5, 0.5), false);
}
