#include "scenes.as"

[test name = "Walks its route", task = "4. Patrol and search", points = 2]
void laps() {
    lapAndAHalf();
}

[test name = "Investigates a noise, and returns", task = "4. Patrol and search", points = 3]
void noises() {
    play(oneNoise, 2);
}

[test name = "Picks the loudest noise, and no faint one", task = "4. Patrol and search", points = 2]
void choices() {
    play(faintThenSeveral, 2);
}

[test name = "Turns to a newer noise", task = "4. Patrol and search", points = 2]
void newerNoises() {
    noiseAfterNoise();
}

[test name = "Keeps time at other tick rates", task = "4. Patrol and search", points = 1]
void tickRates() {
    otherTickRates();
}
