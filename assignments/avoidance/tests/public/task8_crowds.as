#include "crowd_checks.as"

[test name = "Puts the parts together", task = "8. Crowds", points = 2]
void decisions() {
    checkDecisions(20);
}

[test name = "Six cross a circle", task = "8. Crowds", points = 2, size = 6, smallest = 2, steps = 300000000]
void smallCircle(int size) {
    checkWalk(scenes::circle(size, 0.4));
}

[test name = "Four pass in a corridor", task = "8. Crowds", points = 2, size = 4, smallest = 2, steps = 300000000]
void smallCorridor(int size) {
    checkWalk(scenes::corridor(size, 0.35));
}
