#include "../public/scenes.as"

[test name = "Walks any route", task = "4. Patrol and search", points = 3]
void anyLaps() {
    play(lapAndAHalf, 2);
}

[test name = "Investigates any noise, at any tick rate", task = "4. Patrol and search", points = 6]
void anyNoises() {
    play(oneNoise, 2);
    otherTickRates();
}

[test name = "Picks the right one of any noises", task = "4. Patrol and search", points = 4]
void anyChoices() {
    play(faintThenSeveral, 3);
    play(noiseAfterNoise, 2);
}

[test name = "Chases any intruder, from any state", task = "5. Chase and memory", points = 4]
void anyChases() {
    play(plainChase, 5);
    play(seenWhileBusy, 4);
}

[test name = "Searches wherever it lost sight", task = "5. Chase and memory", points = 6]
void anyTrails() {
    play(lostFromSight, 2);
    play(noiseDuringChase, 2);
}

[test name = "Forgets any stale lead", task = "5. Chase and memory", points = 3]
void anyStaleLeads() {
    play(lockedStore, 2);
}
