#include "moody_scenes.as"

[test name = "Flees when afraid, and recovers", task = "7. Fear", points = 3]
void flights() {
    hitUntilAfraid();
}

[test name = "Puts fear before all else", task = "7. Fear", points = 2]
void priorities() {
    fearComesFirst();
}
