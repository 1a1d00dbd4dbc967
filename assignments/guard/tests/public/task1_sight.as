#include "sense_checks.as"

[test name = "Sees within its cone and range", task = "1. Sight", points = 2]
void cones() {
    checkCones(6, false);
}

[test name = "Sees whatever its heading's laps", task = "1. Sight", points = 1]
void headings() {
    checkCones(4, true);
}

[test name = "Sees past walls but not through them", task = "1. Sight", points = 3]
void occlusion() {
    checkOcclusion(9, 2);
}
