#include "scenes.as"

[test name = "Wakes when a player enters", task = "1. Wake and chase", points = 2]
void wakes() {
    playChase(monsters: 1, stops: 1);
}

[test name = "Follows a player who moves", task = "1. Wake and chase", points = 2, size = 3, smallest = 1]
void follows(int size) {
    playChase(monsters: 1, stops: size);
}

[test name = "Every monster in the room wakes", task = "1. Wake and chase", points = 2, size = 3, smallest = 1]
void packWakes(int size) {
    playChase(monsters: size, stops: 1);
}

[test name = "Hits again after each cooldown", task = "2. Attack", points = 2, size = 4, smallest = 1]
void keepsHitting(int size) {
    Scene().fight(hits: size);
}

[test name = "Starts ready to hit", task = "2. Attack", points = 2]
void startsReady() {
    playAmbush();
}

[test name = "Hits only within range", task = "2. Attack", points = 2, size = 3, smallest = 1]
void hitsInRange(int size) {
    playHitAndRun(rounds: size);
}

[test name = "Each monster has its own fields and cooldown", task = "2. Attack", points = 2, size = 3, smallest = 1]
void ownFields(int size) {
    Scene(monsters: size).fight(hits: 2);
}

[test name = "Goes home when the room empties", task = "3. Go home", points = 2, size = 2, smallest = 1]
void goesHome(int size) {
    playVisits(monsters: 1, visits: size);
}

[test name = "Turns round when the player comes back", task = "3. Go home", points = 2]
void turnsRound() {
    playReturn(returns: 1);
}

[test name = "Keeps its cooldown between visits", task = "3. Go home", points = 2, size = 4, smallest = 1]
void keepsCooldown(int size) {
    playDoorway(steps: size);
}

[test name = "Chases the nearest of three", task = "4. Several players and rooms", points = 1]
void nearestOfThree() {
    playNearestOfThree();
}

[test name = "Turns to a nearer newcomer", task = "4. Several players and rooms", points = 1]
void newcomer() {
    playNewcomer();
}

[test name = "Turns to another when its prey escapes", task = "4. Several players and rooms", points = 1]
void escape() {
    playEscape();
}

[test name = "Fights on when one of two leaves", task = "4. Several players and rooms", points = 2]
void oneLeaves() {
    playOneOfTwoGoes(isDeleted: false);
}

[test name = "Has one cooldown for all players", task = "4. Several players and rooms",
      points = 1, size = 2, smallest = 1]
void oneCooldown(int size) {
    playSurrounded(players: size);
}

[test name = "Spares a player outside the room", task = "4. Several players and rooms", points = 1]
void bystander() {
    playBystander();
}

[test name = "Two rooms keep to themselves", task = "4. Several players and rooms", points = 2]
void twoRooms() {
    playTwoRooms(monsters: 1);
}

[test name = "Copes with a wandering crowd", task = "4. Several players and rooms", points = 1, size = 3, smallest = 1]
void crowd(int size) {
    playCrowd(roomCount: min(size, 2), players: size, areMortal: false);
}

[test name = "Goes home when the player is deleted mid-chase", task = "5. Deleted players", points = 1]
void deletedMidChase() {
    playVanishing(monsters: 1);
}

[test name = "Fights on when one of two is deleted", task = "5. Deleted players", points = 1]
void oneDeleted() {
    playOneOfTwoGoes(isDeleted: true);
}

[test name = "Survives killing the player", task = "5. Deleted players", points = 1, size = 2, smallest = 1]
void kills(int size) {
    playKill(victims: size);
}

[test name = "Survives another monster's kill", task = "5. Deleted players", points = 2, size = 2, smallest = 1]
void sharedKill(int size) {
    playSharedKill(monsters: size);
}

[test name = "Copes with a dying crowd", task = "5. Deleted players", points = 1, size = 3, smallest = 1]
void mortalCrowd(int size) {
    playCrowd(roomCount: min(size, 2), players: size, areMortal: true);
}

[test name = "Takes no step before anyone comes", task = "6. Cost nothing", points = 2]
void idleAtFirst() {
    playIdleBeforeFight(roomCount: 1);
}

[test name = "Takes no step after a fight", task = "6. Cost nothing", points = 3]
void idleAfterFight() {
    playIdleAfterFight(monsters: 1);
}

[test name = "Takes no step after the players die", task = "6. Cost nothing", points = 3]
void idleAfterDeaths() {
    playIdleAfterDeaths(monsters: 1);
}
