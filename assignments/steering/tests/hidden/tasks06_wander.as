#include "../public/wander_checks.as"

[test name = "Wanders with any vehicle", task = "6. Wander", points = 3]
void wandersInAnyCase() {
    Wandering().run();
}
