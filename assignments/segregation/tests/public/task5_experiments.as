#include "settle_checks.as"
#include "sweep_checks.as"

[test name = "Counts the rounds", task = "5. Experiments", points = 2]
void countsRounds() {
    checkRoundCount(4);
}

[test name = "Gives up at the limit", task = "5. Experiments", points = 2, size = 6, smallest = 4]
void givesUp(int size) {
    checkGivingUp(size);
}

[test name = "Sweeps three thresholds", task = "5. Experiments", points = 2]
void sweepsThree() {
    checkCurve();
}

[test name = "Starts each threshold afresh", task = "5. Experiments", points = 1]
void startsAfresh() {
    checkFreshTowns();
}

[test name = "Averages its runs", task = "5. Experiments", points = 1]
void averagesRuns() {
    checkAveraging();
}
