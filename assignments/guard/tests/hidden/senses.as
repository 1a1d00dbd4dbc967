#include "../public/sense_checks.as"

[test name = "Sees within any cone", task = "1. Sight", points = 4]
void anyCones() {
    checkCones(30, false);
    checkCones(20, true);
}

[test name = "Sees among many walls", task = "1. Sight", points = 4]
void anyOcclusion() {
    checkOcclusion(20, 6);
}

[test name = "Hears at any distance, through any walls", task = "2. Hearing", points = 4]
void anySounds() {
    checkDistances(30);
    checkMuffling(20);
}
