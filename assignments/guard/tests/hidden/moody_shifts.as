#include "../public/moody_scenes.as"

[test name = "Feels any events", task = "6. A moody guard", points = 3]
void anyFeelings() {
    play(eventfulShift, 3);
}

[test name = "Acts on any mood", task = "6. A moody guard", points = 6]
void anyManners() {
    play(paceFollowsArousal, 3);
    play(hearingFollowsArousal, 2);
    play(patienceFollowsPleasure, 2);
}

[test name = "Flees and recovers in any yard", task = "7. Fear", points = 4]
void anyFlights() {
    play(hitUntilAfraid, 2);
}

[test name = "Puts fear first in any yard", task = "7. Fear", points = 2]
void anyPriorities() {
    play(fearComesFirst, 2);
}
