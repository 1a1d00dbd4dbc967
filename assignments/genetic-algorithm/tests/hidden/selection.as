#include "../public/selection_checks.as"

[test name = "Shares of any fitness", task = "1. Normalised fitness", points = 3, size = 10, smallest = 3]
void anyShares(int size) {
    for (int i = 1; i <= size; i++) checkShares(randomFitness(i));
}

[test name = "Spins any wheel", task = "2. The wheel", points = 5, size = 10, smallest = 3]
void anyWheel(int size) {
    Wheel(randomFitness(size)).check(size + 3);
    Wheel(randomFitness(3)).check(random::between(1, 2));
}

[test name = "Samples any wheel", task = "2. The wheel", points = 5, size = 10, smallest = 3]
void anySample(int size) {
    checkUniversal(randomFitness(size), random::between(size + 1, 2 * size));
    checkUniversal(randomFitness(size), random::between(1, 3));
    checkUniversal(array<double>(3), 4);
}

[test name = "Tournaments of any size", task = "3. Selection by rank", points = 5, size = 10, smallest = 3]
void anyTournament(int size) {
    Tournament(randomFitness(size), random::between(2, 4)).check(8);
    Tournament(randomFitness(size), 1).check(3);
    Tournament(randomFitness(3), 5).check(4);
}

[test name = "Truncates any population", task = "3. Selection by rank", points = 4, size = 10, smallest = 3]
void anyTruncation(int size) {
    for (int i = 0; i < 40; i++) {
        array<double> fitness = randomFitness(random::between(2, size));
        if (i % 2 == 0) fitness[0] = fitness.last();
        const double keptShare = random::between(1, 16) / 16.0; // Exact in binary, so rounding up is clear-cut.
        checkTruncation(fitness, random::between(1, 3 * size), keptShare);
    }
}
