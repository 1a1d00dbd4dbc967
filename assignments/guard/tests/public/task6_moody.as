#include "moody_scenes.as"

[test name = "Feels each event once", task = "6. A moody guard", points = 2]
void feelings() {
    play(eventfulShift, 2);
}

[test name = "Walks faster when aroused", task = "6. A moody guard", points = 1]
void paces() {
    play(paceFollowsArousal, 2);
}

[test name = "Hears better when aroused", task = "6. A moody guard", points = 1]
void thresholds() {
    hearingFollowsArousal();
}

[test name = "Searches longer when displeased", task = "6. A moody guard", points = 1]
void patience() {
    patienceFollowsPleasure();
}
