#include "basic_checks.as"

[test name = "Seeks a target", task = "1. Seek and flee", points = 2, size = 4, smallest = 1]
void seeks(int size) {
    checkSeeking(size);
}

[test name = "Flees a threat", task = "1. Seek and flee", points = 2, size = 4, smallest = 1]
void flees(int size) {
    checkFleeing(size);
}

[test name = "Matches a velocity", task = "2. Velocity matching", points = 2, size = 8, smallest = 2]
void matches(int size) {
    checkMatching(size);
}

[test name = "Arrives without overshooting", task = "3. Arrive", points = 3, size = 6, smallest = 1]
void arrivesFromRest(int size) {
    checkArrivingFromRest(size);
}

[test name = "Arrives from a moving start", task = "3. Arrive", points = 2, size = 6, smallest = 1]
void arrivesOnTheMove(int size) {
    checkArrivingOnTheMove(size);
}

[test name = "Turns the short way and stops", task = "4. Align", points = 2, size = 6, smallest = 1]
void alignsFromRest(int size) {
    checkAligning(size, false);
}

[test name = "Aligns from a spin", task = "4. Align", points = 2, size = 4, smallest = 1]
void alignsFromASpin(int size) {
    checkAligning(size, true);
}
