// The tests that students do not get. Their random numbers come from the course secret and the student's id.

#include "../public/aiming.as"
#include "../public/choosing.as"

[test name = "Chooses from a crowd", task = "1. Choosing", points = 10, size = 40, smallest = 2]
void largeCrowd(int size) {
    checkCrowds(count: size, dead: random::below(size));
}

[test name = "Holds fire when none is left", task = "1. Choosing", points = 10, size = 6, smallest = 1]
void lastTarget(int size) {
    checkCrowds(count: size, dead: size - 1);
    checkCrowds(count: size, dead: size);
    checkCrowds(count: 0, dead: 0);
}

[test name = "Hits a target on any course", task = "2. Aiming", points = 30, size = 30, smallest = 5]
void anyCourse(int size) {
    checkShots(range: size, leastCourse: -PI, mostCourse: PI);
}
