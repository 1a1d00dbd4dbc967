#include "../public/scenes.as"

[test name = "A monster follows a player up and down", task = "1. Wake and chase", points = 3, size = 5, smallest = 1]
void hiddenFollows(int size) {
    playChase(monsters: 1, stops: size);
}

[test name = "A pack follows a player", task = "1. Wake and chase", points = 3, size = 4, smallest = 1]
void hiddenPackFollows(int size) {
    playChase(monsters: size, stops: 2);
}

[test name = "A fight that starts within range", task = "2. Attack", points = 4]
void hiddenStartsReady() {
    playAmbush();
}

[test name = "A player who runs after each hit", task = "2. Attack", points = 4, size = 6, smallest = 1]
void hiddenHitsInRange(int size) {
    playHitAndRun(rounds: size);
}

[test name = "A pack of different monsters", task = "2. Attack", points = 4, size = 4, smallest = 1]
void hiddenOwnFields(int size) {
    Scene(monsters: size).fight(hits: 3);
}

[test name = "A pack goes home after each visit", task = "3. Go home", points = 3, size = 3, smallest = 1]
void hiddenGoesHome(int size) {
    playVisits(monsters: size, visits: size);
}

[test name = "A player who keeps coming back", task = "3. Go home", points = 3, size = 4, smallest = 1]
void hiddenTurnsRound(int size) {
    playReturn(returns: size);
}

[test name = "A player who dances in the doorway", task = "3. Go home", points = 3, size = 8, smallest = 1]
void hiddenKeepsCooldown(int size) {
    playDoorway(steps: size);
}

[test name = "The nearest player changes", task = "4. Several players and rooms", points = 2]
void hiddenNearestChanges() {
    playNearestOfThree();
    playNewcomer();
    playEscape();
}

[test name = "One player leaves and another stays", task = "4. Several players and rooms", points = 2]
void hiddenOneLeaves() {
    playOneOfTwoGoes(isDeleted: false);
}

[test name = "Players in range, inside and outside", task = "4. Several players and rooms",
      points = 2, size = 3, smallest = 1]
void hiddenPlayersInRange(int size) {
    playSurrounded(players: size);
    playBystander();
}

[test name = "A crowd wanders through the dungeon", task = "4. Several players and rooms",
      points = 3, size = 4, smallest = 1]
void hiddenCrowd(int size) {
    playCrowd(roomCount: min(size, 3), players: size, areMortal: false);
}

[test name = "Players are deleted mid-chase", task = "5. Deleted players", points = 2, size = 3, smallest = 1]
void hiddenDeletedMidChase(int size) {
    playVanishing(monsters: size);
    playOneOfTwoGoes(isDeleted: true);
}

[test name = "A pack shares a kill", task = "5. Deleted players", points = 3, size = 4, smallest = 1]
void hiddenSharedKill(int size) {
    playSharedKill(monsters: size);
}

[test name = "A crowd dies in the dungeon", task = "5. Deleted players", points = 3, size = 4, smallest = 1]
void hiddenMortalCrowd(int size) {
    playCrowd(roomCount: min(size, 3), players: size, areMortal: true);
}

[test name = "A large dungeon sleeps for free", task = "6. Cost nothing", points = 4, size = 20, smallest = 1]
void hiddenIdleAtFirst(int size) {
    playIdleBeforeFight(roomCount: size);
}

[test name = "A pack sleeps again after each fight", task = "6. Cost nothing", points = 4, size = 3, smallest = 1]
void hiddenIdleAfterFight(int size) {
    playIdleAfterFight(monsters: size);
}

[test name = "A pack sleeps again after the players die", task = "6. Cost nothing", points = 4, size = 3, smallest = 1]
void hiddenIdleAfterDeaths(int size) {
    playIdleAfterDeaths(monsters: size);
}
