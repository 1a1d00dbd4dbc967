#include "../public/trip_checks.as"

[test name = "Parks from anywhere", task = "6. Parking", points = 5, size = 12, smallest = 2]
void anyParking(int size) {
    checkParking(size, 0, PI, true);
}

[test name = "Backs in from near and far", task = "6. Parking", points = 3, size = 8, smallest = 2]
void anyBackingIn(int size) {
    checkBackingIn(size);
}

[test name = "Parks from anywhere without reversing", task = "6. Parking", points = 4, size = 8, smallest = 2]
void anyForwardsOnly(int size) {
    checkParking(size, 2, PI, false);
    checkParking(size, 0, 2, false);
}

[test name = "Parks at close quarters", task = "6. Parking", points = 3, size = 12, smallest = 2]
void anyCloseQuarters(int size) {
    checkCloseQuarters(size);
}

[test name = "Parks after any surprise", task = "6. Parking", points = 3, size = 6, smallest = 2]
void anySurprises(int size) {
    checkSurprises(size);
}

[test name = "Follows any straight goal", task = "7. A moving goal", points = 4, size = 8, smallest = 2]
void anyStraightChase(int size) {
    checkChases(size, false);
}

[test name = "Follows any winding goal", task = "7. A moving goal", points = 6, size = 10, smallest = 2]
void anyWindingChase(int size) {
    checkChases(size, true);
}
