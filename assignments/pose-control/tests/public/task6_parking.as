#include "trip_checks.as"

[test name = "Parks on a goal ahead", task = "6. Parking", points = 3, size = 5, smallest = 2]
void goalAhead(int size) {
    checkParking(size, 0, 1.2, true);
}

[test name = "Backs into a goal behind", task = "6. Parking", points = 2, size = 4, smallest = 2]
void backsIn(int size) {
    checkBackingIn(size);
}

[test name = "Turns first when it may not reverse", task = "6. Parking", points = 3, size = 6, smallest = 2]
void forwardsOnly(int size) {
    checkParking(size, 2, PI, false);
}

[test name = "Parks from on or beside the goal", task = "6. Parking", points = 2, size = 6, smallest = 2]
void closeQuarters(int size) {
    checkCloseQuarters(size);
}

[test name = "Recovers from a shove and a new goal", task = "6. Parking", points = 2, size = 4, smallest = 2]
void surprises(int size) {
    checkSurprises(size);
}
