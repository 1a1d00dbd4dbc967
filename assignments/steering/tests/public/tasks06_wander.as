#include "wander_checks.as"

[test name = "Wanders smoothly", task = "6. Wander", points = 3]
void wanders() {
    Wandering().run();
}
