// What the public and the hidden tests play. Each scene draws its own layout and fields.

#include "kinds.as"
#include "stage.as"

void addHeroes(int count) {
    for (int i = 0; i < count; i++) addHero();
}

// The heroes take turns.
TestHero@ heroFor(int turn) { return heroes[turn % heroes.length()]; }

array<TestPickup@> addPickups(int count, bool comeBack = false) {
    array<TestPickup@> pickups;
    for (int i = 0; i < count; i++) {
        pickups.insertLast(TestPickup(comeBack ? randomSeconds(3, 7) : 0.0));
        addProp(pickups.last());
    }
    return pickups;
}

void playCollect(int pickups, int players = 1, int laps = 1, bool hasBoulders = false) {
    addHeroes(players);
    addPickups(pickups);
    openStage();
    if (hasBoulders) rollBoulders();
    for (int lap = 0; lap < laps; lap++) {
        for (int i = 0; i < props.length(); i++) visit(heroFor(i + lap), props[i]);
    }
}

void playTies(int count) {
    addHeroes(2);
    array<TestPickup@> pickups = addPickups(count);
    openStage();
    for (int i = 0; i < count; i++) contest(pickups[i]);
}

// Nobody dies: at most 4 pits, each touched twice, take less than the least health.
void playScratches(int pits, int players = 1, bool hasOthers = false) {
    addHeroes(players);
    for (int i = 0; i < pits; i++) addProp(TestSpikes(random::between(2, 6)));
    if (hasOthers) addPickups(1);
    openStage();
    if (hasOthers) rollBoulders();
    for (int lap = 0; lap < 2; lap++) {
        for (int i = 0; i < props.length(); i++) visit(heroFor(i + lap), props[i], linger: 1);
    }
}

// Each hero is left with 1 health, then dies with exactly 0; after that, with less than 0.
void playDeaths(int deaths, int players = 1) {
    addHeroes(players);
    array<TestPickup@> pickups = addPickups(players);
    array<TestSpikes@> deepPits;
    for (int i = 0; i < players; i++) {
        deepPits.insertLast(TestSpikes(heroes[i].fullHealth - 1));
        addProp(deepPits.last());
    }
    TestSpikes@ thorn = TestSpikes(1);
    addProp(thorn);
    openStage();
    for (int i = 0; i < players; i++) visit(heroes[i], pickups[i]);
    for (int death = 0; death < deaths; death++) {
        for (int i = 0; i < players; i++) visit(heroes[i], deepPits[i]);
        for (int i = 0; i < players; i++) visit(heroes[i], death == 0 ? thorn : deepPits[i]);
    }
}

void playDoors(int doors, int players = 1, int knocks = 1, bool hasBoulders = false) {
    addHeroes(players);
    const int longest = 4; // Seconds.
    for (int i = 0; i < doors; i++) addProp(TestDoor(i == 2 ? 0.0 : randomSeconds(knocks, longest)));
    openStage();
    if (hasBoulders) {
        rollBoulders();
        runFor(longest);
    }
    for (int i = 0; i < doors; i++) {
        for (int knock = 0; knock < knocks; knock++) visit(heroFor(i), props[i]);
    }
    runFor(longest + timeTolerance);
}

// Each pickup is taken, and its place is touched again at once, when it is still gone. One never comes back.
void playRespawns(int count, int players = 1, int laps = 2) {
    addHeroes(players);
    addPickups(count, comeBack: true);
    addPickups(1);
    openStage();
    const double longest = 7; // Seconds.
    for (int lap = 0; lap < laps; lap++) {
        for (int i = 0; i < props.length(); i++) {
            visit(heroFor(i + lap), props[i]);
            visit(heroFor(i + lap), props[i]);
        }
        runFor(longest);
    }
}

// The hero tries the exit after each pickup. The last but one leaves it 1 short, and the last makes exactly enough.
void playEarnExit(int count) {
    TestHero@ hero = addHero();
    array<TestPickup@> pickups = addPickups(count + 1);
    pickups.last().value = 1;
    TestExit@ exit = TestExit(totalValue(pickups));
    addProp(exit);
    openStage();
    rollBoulders();
    for (int i = 0; i < pickups.length(); i++) {
        visit(hero, pickups[i]);
        visit(hero, exit);
    }
}

int totalValue(const array<TestPickup@>&in pickups) {
    int total;
    for (int i = 0; i < pickups.length(); i++) total += pickups[i].value;
    return total;
}

// Both heroes earn more than enough, but the loser first tries while only the winner has scored.
void playRace(int exitCount) {
    addHeroes(2);
    array<TestPickup@> pickups = addPickups(2);
    array<TestExit@> exits;
    for (int i = 0; i < exitCount; i++) {
        exits.insertLast(TestExit(random::between(1, min(pickups[0].value, pickups[1].value) - 1)));
        addProp(exits.last());
    }
    openStage();
    const int first = random::below(2);
    TestHero@ winner = heroes[first];
    TestHero@ loser = heroes[1 - first];
    visit(winner, pickups[0]);
    visit(loser, exits[0]);
    visit(loser, pickups[1]);
    visit(winner, exits[0]);
    for (int i = 0; i < exitCount; i++) visit(loser, exits[i]);
}

// Everything at once, in a random order, until someone wins.
void playWholeGame(int visits) {
    addHeroes(2);
    array<TestPickup@> pickups = addPickups(2, comeBack: true);
    addPickups(1);
    addProp(TestSpikes(random::between(20, 45)));
    addProp(TestDoor(randomSeconds(1, 3)));
    const int others = props.length();
    TestExit@ exit = TestExit(totalValue(pickups));
    addProp(exit);
    openStage();
    for (int i = 0; i < visits; i++) visit(heroes[random::below(2)], props[random::below(others)]);
    TestHero@ hero = heroes[random::below(2)];
    for (int i = 0; hero.score.expected < exit.needs; i++) visit(hero, pickups[i % 2]);
    visit(hero, exit);
}
