#include "../public/basic_checks.as"

[test name = "Seeks any target", task = "1. Seek and flee", points = 3, size = 12, smallest = 1]
void seeksInAnyCase(int size) {
    checkSeeking(size);
}

[test name = "Flees any threat", task = "1. Seek and flee", points = 3, size = 12, smallest = 1]
void fleesInAnyCase(int size) {
    checkFleeing(size);
}

[test name = "Matches any velocity", task = "2. Velocity matching", points = 4, size = 40, smallest = 2]
void matchesInAnyCase(int size) {
    checkMatching(size);
}

[test name = "Arrives from near and far", task = "3. Arrive", points = 4, size = 12, smallest = 1]
void arrivesFromRestInAnyCase(int size) {
    checkArrivingFromRest(size);
}

[test name = "Arrives from any moving start", task = "3. Arrive", points = 3, size = 12, smallest = 1]
void arrivesOnTheMoveInAnyCase(int size) {
    checkArrivingOnTheMove(size);
}

[test name = "Turns to any heading", task = "4. Align", points = 4, size = 16, smallest = 1]
void alignsFromRestInAnyCase(int size) {
    checkAligning(size, false);
}

[test name = "Aligns from any spin", task = "4. Align", points = 2, size = 10, smallest = 1]
void alignsFromASpinInAnyCase(int size) {
    checkAligning(size, true);
}
