#include "../public/crowd_checks.as"

[test name = "Puts the parts together anywhere", task = "8. Crowds", points = 3]
void anyDecision() {
    checkDecisions(60);
}

[test name = "A crowd crosses a circle", task = "8. Crowds", points = 3, size = 10, steps = 300000000]
void bigCircle(int size) {
    checkWalk(scenes::circle(size, randomRadius()));
}

[test name = "Two streams cross", task = "8. Crowds", points = 2, size = 14, steps = 300000000]
void crossingStreams(int size) {
    checkWalk(scenes::streams(size, randomRadius()));
}

[test name = "Two groups pass in a corridor", task = "8. Crowds", points = 2, size = 10, steps = 300000000]
void bigCorridor(int size) {
    checkWalk(scenes::corridor(size, randomRadius()));
}
