#include "cone_checks.as"

[test name = "Knows what is in a VO", task = "2. Velocity obstacles", points = 2]
void inVO() {
    checkCandidates(10, false);
}

[test name = "Knows what is in an RVO", task = "2. Velocity obstacles", points = 2]
void inRVO() {
    checkCandidates(10, true);
}
