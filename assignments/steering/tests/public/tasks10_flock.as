#include "flock_checks.as"

[test name = "A crowd becomes a flock", task = "10. A flock", points = 2]
void findsOrder() {
    checkOrderFromChaos(4);
}

[test name = "Scattered birds gather", task = "10. A flock", points = 2]
void gathers() {
    checkGathering();
}
