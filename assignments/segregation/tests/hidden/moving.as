#include "../public/round_checks.as"
#include "../public/settle_checks.as"
#include "../public/sweep_checks.as"

[test name = "Loses nobody in any town", task = "4. Moving", points = 3, size = 7, smallest = 3]
void anyCensus(int size) {
    checkCensus(size);
    checkHomesAreReused(size);
}

[test name = "Moves only the unhappy in any town", task = "4. Moving", points = 3, size = 6, smallest = 4]
void anyHappyStay(int size) {
    checkHappyStay(size);
    checkSettingsAreUsed(size);
}

[test name = "Gives every empty cell a chance", task = "4. Moving", points = 2, size = 6, smallest = 4]
void anyDestination(int size) {
    checkDestinations(size);
}

[test name = "Firm wishes divide a town further", task = "4. Moving", points = 3]
void firmWishes() {
    checkEmergence(firm, playRounds, "moveUnhappy");
}

[test name = "Stops at the right round in any town", task = "5. Experiments", points = 3, size = 6, smallest = 4]
void anyStop(int size) {
    checkRoundCount(size);
    checkGivingUp(size);
}

[test name = "Settles into districts", task = "5. Experiments", points = 2]
void settlesMild() {
    checkEmergence(mild, playSettle, "settle");
}

[test name = "Sweeps any thresholds", task = "5. Experiments", points = 3]
void anySweep() {
    checkFreshTowns();
    checkAveraging();
}
