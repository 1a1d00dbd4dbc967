#include "selection_checks.as"

[test name = "Shares out the fitness", task = "1. Normalised fitness", points = 2]
void sharesOut() {
    checkShares({1, 3, 0, 4});
}

[test name = "Shares equally when none is fit", task = "1. Normalised fitness", points = 2]
void sharesEqually() {
    checkShares({0, 0, 0, 0});
}

[test name = "Spins in proportion to fitness", task = "2. The wheel", points = 4]
void spinsInProportion() {
    Wheel({3, 0, 1, 4, 2}).check(6);
}

[test name = "Spins when none is fit", task = "2. The wheel", points = 1]
void spinsEqually() {
    Wheel({0, 0, 0}).check(4);
}

[test name = "Samples with evenly spaced pointers", task = "2. The wheel", points = 4]
void samplesEvenly() {
    checkUniversal({3, 0, 1, 4, 2}, 7);
}

[test name = "Holds tournaments", task = "3. Selection by rank", points = 4]
void holdsTournaments() {
    Tournament({3, 0, 1, 40, 2}, 2).check(6);
    Tournament({3, 0, 1, 40, 2}, 3).check(6);
}

[test name = "Keeps the fittest", task = "3. Selection by rank", points = 3]
void keepsFittest() {
    checkTruncation({3, 0, 1, 4, 2}, 7, 0.5);
    checkTruncation({2, 5, 2, 5, 1, 2}, 8, 0.5);
}
