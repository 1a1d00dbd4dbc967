// The tests that students get. Their random numbers are the same for everyone.
//
// A test passes by returning. It is graded at `size`. If it fails, it is tried again from `smallest` up, and the
// replay shows the first small case that fails in the same way.

#include "aiming.as"
#include "choosing.as"

[test name = "Chooses the nearest target", task = "1. Choosing", points = 15, size = 8, smallest = 2]
void nearestTarget(int size) {
    checkCrowds(count: size, dead: 0);
}

[test name = "Passes over the dead", task = "1. Choosing", points = 15, size = 8, smallest = 2]
void skipsTheDead(int size) {
    checkCrowds(count: size, dead: size / 2);
}

[test name = "Hits a target that crosses", task = "2. Aiming", points = 20, size = 15, smallest = 5]
void crossingTarget(int size) {
    checkShots(range: size, leastCourse: PI / 3, mostCourse: 2 * PI / 3);
}
