#include "../public/scenes.as"

[test name = "Every datablock, met from any side", task = "1. Datablocks", points = 4]
void everyKind() {
    probeKinds({"Hero", "Wall", "Spikes", "Door", "Coin", "Gem", "Exit"});
}

[test name = "A long row of pickups", task = "2. Pickups", points = 4, size = 6, smallest = 1]
void longRow(int size) {
    playCollect(size, laps: 2);
}

[test name = "Two heroes among boulders", task = "2. Pickups", points = 4, size = 6, smallest = 2]
void amongBoulders(int size) {
    playCollect(size, players: 2, hasBoulders: true);
}

[test name = "Tie after tie", task = "2. Pickups", points = 4, size = 4, smallest = 1]
void manyTies(int size) {
    playTies(size);
}

[test name = "Many pits, two heroes", task = "3. Spikes", points = 5, size = 4, smallest = 1]
void manyPits(int size) {
    playScratches(size, players: 2, hasOthers: true);
}

[test name = "Dying again and again", task = "3. Spikes", points = 5, size = 3, smallest = 1]
void manyDeaths(int size) {
    playDeaths(size, players: 2);
}

[test name = "Doors keep their own time", task = "4. The door", points = 4, size = 5, smallest = 1]
void manyDoors(int size) {
    playDoors(size, players: 2);
}

[test name = "Doors among boulders and knocks", task = "4. The door", points = 4, size = 4, smallest = 1]
void busyDoors(int size) {
    playDoors(size, players: 2, knocks: 2, hasBoulders: true);
}

[test name = "Many timers at once", task = "5. Respawning", points = 5, size = 5, smallest = 1]
void manyTimers(int size) {
    playRespawns(size, laps: 1);
}

[test name = "Two heroes share returning pickups", task = "5. Respawning", points = 5, size = 3, smallest = 1]
void sharedRespawns(int size) {
    playRespawns(size, players: 2, laps: 3);
}

[test name = "Earning the exit point by point", task = "6. Winning", points = 4, size = 4, smallest = 1]
void earnsExit(int size) {
    playEarnExit(size);
}

[test name = "One winner among several exits", task = "6. Winning", points = 4, size = 3, smallest = 1]
void severalExits(int size) {
    playRace(size);
}

[test name = "A whole game", task = "6. Winning", points = 4, size = 16, smallest = 1]
void wholeGame(int size) {
    playWholeGame(size);
}
