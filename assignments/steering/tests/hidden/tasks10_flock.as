#include "../public/flock_checks.as"

[test name = "Any crowd becomes a flock", task = "10. A flock", points = 3]
void findsOrderInAnyCase() {
    checkOrderFromChaos(4);
}

[test name = "Any scattered birds gather", task = "10. A flock", points = 2]
void gathersInAnyCase() {
    checkGathering();
}
