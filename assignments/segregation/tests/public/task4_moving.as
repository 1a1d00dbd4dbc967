#include "round_checks.as"

[test name = "Loses nobody", task = "4. Moving", points = 2, size = 6, smallest = 3]
void losesNobody(int size) {
    checkCensus(size);
}

[test name = "Moves only the unhappy", task = "4. Moving", points = 2, size = 5, smallest = 4]
void onlyUnhappy(int size) {
    checkHappyStay(size);
}

[test name = "Chooses a home at random", task = "4. Moving", points = 2, size = 5, smallest = 4]
void randomHome(int size) {
    checkDestinations(size);
}

[test name = "Moves into homes that others have left", task = "4. Moving", points = 2, size = 5, smallest = 3]
void reusesHomes(int size) {
    checkHomesAreReused(size);
}

[test name = "Moves by the radius and the wrapping", task = "4. Moving", points = 1]
void usesSettings() {
    checkSettingsAreUsed(4);
}

[test name = "Mild wishes divide a town", task = "4. Moving", points = 2]
void mildWishes() {
    checkEmergence(mild, playRounds, "moveUnhappy");
}
