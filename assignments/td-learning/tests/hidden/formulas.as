#include "../public/choice_checks.as"
#include "../public/target_checks.as"
#include "../public/walk_checks.as"

[test name = "Supervised and TD(0) targets of long games", task = "1. Targets", points = 4, size = 20, smallest = 2]
void anySimpleTargets(int size) {
    checkSupervised(size);
    checkTdZero(size);
}

[test name = "TD(lambda) targets of long games", task = "1. Targets", points = 6, size = 20, smallest = 3]
void anyLambda(int size) {
    checkAnyLambda(size);
}

[test name = "Learns from other walks", task = "2. A random walk", points = 4]
void otherWalks() {
    checkWorkedWalk({0.5, -0.5, 0}, {0, 0, 1}, 1, 0, 0.2, {0.3, -0.2, 0});
    checkWorkedWalk({0.4, 0, -0.4}, {2, 1, 0, 1}, 1, 0.25, 0.5, {0.325, 0.590625, -0.1546875});
}

[test name = "Finds the values of a walk that leans", task = "2. A random walk", points = 6]
void leaningWalk() {
    const double lean = random::uniform(0.03, 0.08) * (random::chance(0.5) ? 1 : -1);
    checkEstimates(Corridor(random::between(5, 6), 0.5 + lean), true);
}

[test name = "Chooses the best of many moves", task = "3. Choosing moves", points = 3, size = 12, smallest = 3]
void anyGreedy(int size) {
    checkGreedy(1, size, -90, 100);
    checkGreedy(-1, size, -90, 100);
}

[test name = "Explores for either player", task = "3. Choosing moves", points = 3]
void anyExploring() {
    for (int player = -1; player <= 1; player += 2) {
        checkExploring(random::between(2, 7), player, random::between(3, 8) / 10.0);
    }
}
