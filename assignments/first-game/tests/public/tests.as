#include "scenes.as"

[test name = "Wall neither sends nor receives", task = "1. Datablocks", points = 2]
void wallKind() {
    probeKinds({"Wall"});
}

[test name = "Spikes send but do not receive", task = "1. Datablocks", points = 2]
void spikesKind() {
    probeKinds({"Spikes"});
}

[test name = "Door receives but does not send", task = "1. Datablocks", points = 2]
void doorKind() {
    probeKinds({"Door"});
}

[test name = "Coin and Hero send and receive", task = "1. Datablocks", points = 2]
void coinKind() {
    probeKinds({"Coin", "Hero"});
}

[test name = "Gem is a dearer Coin", task = "1. Datablocks", points = 2]
void gemKind() {
    probeKinds({"Gem"});
}

[test name = "Exit can be walked onto", task = "1. Datablocks", points = 2]
void exitKind() {
    probeKinds({"Exit"});
}

[test name = "A pickup pays its value and goes", task = "2. Pickups", points = 2, size = 3, smallest = 1]
void pays(int size) {
    playCollect(size);
}

[test name = "A pickup pays once", task = "2. Pickups", points = 2, size = 2, smallest = 1]
void paysOnce(int size) {
    playCollect(size, laps: 2);
}

[test name = "Each hero has its own score", task = "2. Pickups", points = 2, size = 4, smallest = 2]
void ownScore(int size) {
    playCollect(size, players: 2);
}

[test name = "A boulder collects nothing", task = "2. Pickups", points = 2, size = 2, smallest = 1]
void boulderCollectsNothing(int size) {
    playCollect(size, hasBoulders: true);
}

[test name = "In a tie, one hero gets it", task = "2. Pickups", points = 2, size = 2, smallest = 1]
void tie(int size) {
    playTies(size);
}

[test name = "Spikes take their harm at each touch", task = "3. Spikes", points = 2, size = 2, smallest = 1]
void harms(int size) {
    playScratches(size);
}

[test name = "Nothing else does harm", task = "3. Spikes", points = 2, size = 2, smallest = 1]
void onlySpikesHarm(int size) {
    playScratches(size, hasOthers: true);
}

[test name = "A hero with no health starts again", task = "3. Spikes", points = 2, size = 2, smallest = 1]
void startsAgain(int size) {
    playDeaths(size);
}

[test name = "Each hero has its own start and health", task = "3. Spikes", points = 2, size = 2, smallest = 1]
void ownStart(int size) {
    playDeaths(size, players: 2);
}

[test name = "A door vanishes after its delay", task = "4. The door", points = 2, size = 3, smallest = 1]
void vanishes(int size) {
    playDoors(size);
}

[test name = "A second touch changes nothing", task = "4. The door", points = 2, size = 2, smallest = 1]
void secondTouch(int size) {
    playDoors(size, knocks: 2);
}

[test name = "A boulder opens no door", task = "4. The door", points = 2, size = 2, smallest = 1]
void boulderOpensNothing(int size) {
    playDoors(size, hasBoulders: true);
}

[test name = "A pickup comes back on time", task = "5. Respawning", points = 2, size = 2, smallest = 1]
void comesBack(int size) {
    playRespawns(size, laps: 1);
}

[test name = "It comes back as it was, every time", task = "5. Respawning", points = 2, size = 2, smallest = 1]
void comesBackAgain(int size) {
    playRespawns(size, laps: 3);
}

[test name = "The exit needs enough score", task = "6. Winning", points = 2, size = 2, smallest = 1]
void needsScore(int size) {
    playEarnExit(size);
}

[test name = "There is one winner", task = "6. Winning", points = 2, size = 2, smallest = 1]
void oneWinner(int size) {
    playRace(size);
}
