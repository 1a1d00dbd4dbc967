#include "scenes.as"

[test name = "Wakes when a player enters", task = "1. Wake and chase", points = 2]
void wakes() {
    playChase(monsters: 1, stops: 1);
}

[test name = "Follows a player who moves", task = "1. Wake and chase", points = 2]
void follows() {
    playChase(monsters: 1, stops: 3);
}

[test name = "Every monster in the room wakes", task = "1. Wake and chase", points = 2]
void packWakes() {
    playChase(monsters: 3, stops: 1);
}

[test name = "Hits again after each cooldown", task = "2. Attack", points = 2]
void keepsHitting() {
    Scene().fight(hits: 4);
}

[test name = "Starts ready to hit", task = "2. Attack", points = 2]
void startsReady() {
    playAmbush();
}

[test name = "Hits only within range", task = "2. Attack", points = 2]
void hitsInRange() {
    playHitAndRun(rounds: 3);
}

[test name = "Each monster has its own fields and cooldown", task = "2. Attack", points = 2]
void ownFields() {
    Scene(monsters: 3).fight(hits: 2);
}

[test name = "Goes home when the room empties", task = "3. Go home", points = 2]
void goesHome() {
    playVisits(monsters: 1, visits: 2);
}

[test name = "Turns round when the player comes back", task = "3. Go home", points = 2]
void turnsRound() {
    playReturn(returns: 1);
}

[test name = "Keeps its cooldown between visits", task = "3. Go home", points = 2]
void keepsCooldown() {
    playDoorway(steps: 4);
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

[test name = "Has one cooldown for all players", task = "4. Several players and rooms", points = 1]
void oneCooldown() {
    playSurrounded(players: 2);
}

[test name = "Spares a player outside the room", task = "4. Several players and rooms", points = 1]
void bystander() {
    playBystander();
}

[test name = "Two rooms keep to themselves", task = "4. Several players and rooms", points = 2]
void twoRooms() {
    playTwoRooms(monsters: 1);
}

[test name = "Copes with a wandering crowd", task = "4. Several players and rooms", points = 1]
void crowd() {
    playCrowd(roomCount: 2, players: 3, areMortal: false);
}

[test name = "Goes home when the player is deleted mid-chase", task = "5. Deleted players", points = 1]
void deletedMidChase() {
    playVanishing(monsters: 1);
}

[test name = "Fights on when one of two is deleted", task = "5. Deleted players", points = 1]
void oneDeleted() {
    playOneOfTwoGoes(isDeleted: true);
}

[test name = "Survives killing the player", task = "5. Deleted players", points = 1]
void kills() {
    playKill(victims: 2);
}

[test name = "Survives another monster's kill", task = "5. Deleted players", points = 2]
void sharedKill() {
    playSharedKill(monsters: 2);
}

[test name = "Copes with a dying crowd", task = "5. Deleted players", points = 1]
void mortalCrowd() {
    playCrowd(roomCount: 2, players: 3, areMortal: true);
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
