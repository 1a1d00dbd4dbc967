// What happens in each test. Public tests play a scene on one fixed layout, and hidden tests on a fresh one.

#include "dungeon.as"

// A room with monsters at its far end, and a player outside its door.
class Scene {
    Room@ room;
    array<Guard@> pack;
    Visitor@ player;

    Scene(int monsters = 1) {
        @room = addRoom();
        pack = addPack(room, monsters);
        @player = addPlayer(room, room.outside());
    }

    // The player walks in, and stays until every monster has hit it.
    void fight(int hits = 1) {
        walk(player, room.nearDoor());
        expectHitsFromAll(pack, player, hits);
    }

    void retreat() { walk(player, room.outside()); }
}

// With a cooldown that is long enough to tell a hit that waited from one that did not.
Kind slowKind() {
    Kind kind;
    kind.cooldown = random::between(32, 40) / 20.0;
    return kind;
}

// 1. Wake and chase

// The player waits outside, and then stands at each end of the room in turn.
void playChase(int monsters, int stops) {
    judgesAttacks = false;
    Scene scene(monsters);
    runFor(random::uniform(1, 2));
    for (int stop = 0; stop < stops; stop++) {
        walk(scene.player, stop % 2 == 0 ? scene.room.nearDoor() : scene.room.farEnd());
        for (int i = 0; i < monsters; i++) expectReach(scene.pack[i], scene.player);
        runFor(0.5);
    }
}

// 2. Attack

void playAmbush() {
    Room@ room = addRoom();
    const Vec2 home = room.at(room.depth / 2);
    expectHits(addMonster(room, home, slowKind()), addPlayer(room, home + random::direction() * 1.2), 2);
}

// After each hit the player runs, or jumps, to the other end.
void playHitAndRun(int rounds) {
    Scene scene;
    scene.fight();
    for (int i = 0; i < rounds; i++) {
        const Vec2 refuge = i % 2 == 0 ? scene.room.farEnd() : scene.room.nearDoor();
        if (i % 3 == 1) scene.player.jumpTo(refuge);
        else walk(scene.player, refuge);
        expectHits(scene.pack[0], scene.player);
    }
}

// 3. Go home

void playVisits(int monsters, int visits) {
    Scene scene(monsters);
    for (int i = 0; i < visits; i++) {
        scene.fight();
        scene.retreat();
        expectHome(scene.pack);
    }
}

// The player is back before the monster can be half way home.
void playReturn(int returns) {
    Scene scene;
    const Vec2 inside = scene.room.at(1);
    for (int i = 0; i <= returns; i++) {
        walk(scene.player, inside);
        expectHits(scene.pack[0], scene.player);
        walk(scene.player, scene.room.at(-1));
        runFor(random::uniform(0.6, 0.9));
    }
    expectHome(scene.pack);
}

// The player steps in and out several times in each cooldown, beside a monster that lives by the door.
void playDoorway(int steps) {
    Room@ room = addRoom();
    Guard@ guard = addMonster(room, room.at(1.2), slowKind());
    Visitor@ player = addPlayer(room, room.at(-1));
    for (int i = 0; i < steps; i++) {
        walk(player, room.at(0.3));
        runFor(random::uniform(0.2, 0.4));
        walk(player, room.at(-0.8));
    }
    walk(player, room.at(0.3));
    expectHits(guard, player, 3);
}

// 4. Several players and rooms

// The nearest is neither the first to enter nor the last, and lies the other way.
void playNearestOfThree() {
    Room@ room = addHall();
    Guard@ guard = addMonster(room, room.across(room.depth - 8));
    addPlayer(room, room.nearDoor());
    Visitor@ nearest = addPlayer(room, room.farEnd());
    addPlayer(room, room.nearDoor());
    expectHits(guard, nearest, 2);
}

void playNewcomer() {
    Room@ room = addHall();
    Guard@ guard = addMonster(room, room.across(room.depth - 5));
    addPlayer(room, room.nearDoor());
    runFor(0.6);
    expectHits(guard, addPlayer(room, room.farEnd()));
}

// The nearest changes, though nobody enters or leaves.
void playEscape() {
    Room@ room = addHall();
    Guard@ guard = addMonster(room, room.at(room.depth - 7));
    Visitor@ first = addPlayer(room, room.at(room.depth - 8));
    Visitor@ second = addPlayer(room, room.farEnd());
    expectHits(guard, first);
    first.jumpTo(room.nearDoor());
    expectHits(guard, second);
}

// The player under attack walks out or is deleted, and the one who stays is not on the monster's way home.
void playOneOfTwoGoes(bool isDeleted) {
    Room@ room = addHall();
    Guard@ guard = addMonster(room, room.across(6));
    Visitor@ first = addPlayer(room, room.nearDoor());
    Visitor@ second = addPlayer(room, room.farEnd());
    expectHits(guard, first);
    if (isDeleted) first.vanish();
    else walk(first, room.outside());
    expectHits(guard, second);
    walk(second, room.across(room.depth + 1.8));
    expectHome({guard});
}

void playSurrounded(int players) {
    Room@ room = addRoom();
    const Vec2 home = room.at(room.depth / 2);
    Guard@ guard = addMonster(room, home, slowKind());
    for (int i = 0; i < players; i++) {
        addPlayer(room, home + random::direction() * (1.3 - 0.1 * i));
        runFor(0.3);
    }
    awaitHits(guard, visitors.last(), 3); // It may stand by any of them.
}

// One player is within range but outside the room, while another is inside and far off.
void playBystander() {
    Room@ room = addRoom();
    Guard@ guard = addMonster(room, room.at(0.6));
    addPlayer(room, room.at(-0.7));
    runFor(1);
    expectHits(guard, addPlayer(room, room.farEnd()), 2);
}

// The player crosses one room into the next. Then a second player wakes the first room again.
void playTwoRooms(int monsters) {
    Scene scene(monsters);
    Room@ back = addRoomBehind(scene.room);
    const array<Guard@> backPack = addPack(back, monsters);
    scene.fight();
    walk(scene.player, back.nearDoor());
    expectHitsFromAll(backPack, scene.player);
    expectHome(scene.pack);
    expectHitsFromAll(scene.pack, addPlayer(scene.room, scene.room.nearDoor()));
    expectHitsFromAll(backPack, scene.player);
}

// Players wander in and out of a row of rooms. Mortal ones die or vanish, and others take their places.
void playCrowd(int roomCount, int players, bool areMortal) {
    Scene scene(2);
    while (rooms.length() < roomCount) addPack(addRoomBehind(rooms.last()), random::between(1, 3));
    scene.fight();
    array<Visitor@> crowd = {scene.player};
    crowd.resize(players);
    for (int turn = 0; turn < 60; turn++) {
        const int who = random::below(players);
        Room@ room = rooms[random::below(roomCount)];
        const Vec2 place = room.at(random::uniform(0, room.depth), room.width * random::uniform(-0.7, 0.7));
        if (crowd[who] is null || !isObject(crowd[who].self)) {
            @crowd[who] = addPlayer(room, place);
            if (areMortal) crowd[who].hitsToLive = random::between(1, 4);
        } else if (areMortal && random::chance(0.25)) {
            crowd[who].vanish();
        } else {
            crowd[who].goal = place;
        }
        runFor(random::uniform(0.2, 1));
    }
    for (int i = 0; i < players; i++) {
        if (crowd[i] !is null && isObject(crowd[i].self)) crowd[i].goal = crowd[i].self.position + Vec2(0, 15);
    }
    runFor(15 / playerSpeed);
    expectHome(guards);
}

// 5. Deleted players

// The monsters have at least 6 m to go before they are in range, which takes the fastest 1.5 s.
void playVanishing(int monsters) {
    Scene scene(monsters);
    scene.player.jumpTo(scene.room.nearDoor());
    runFor(random::uniform(0.9, 1.3));
    scene.player.vanish();
    expectHome(scene.pack);
    expectHitsFromAll(scene.pack, addPlayer(scene.room, scene.room.nearDoor()));
}

void playKill(int victims) {
    Scene scene;
    for (int i = 0; i < victims; i++) {
        Visitor@ victim = addPlayer(scene.room, scene.room.nearDoor());
        victim.hitsToLive = random::between(1, 3);
        expectHits(scene.pack[0], victim, victim.hitsToLive);
        expectHome(scene.pack);
    }
}

// Identical monsters stand in a ring round the victim, so the others are about to hit it when one kills it.
void playSharedKill(int monsters) {
    Room@ room = addRoom();
    const Vec2 middle = room.at(room.depth - 4);
    const Kind kind;
    for (int i = 0; i < monsters; i++) addMonster(room, middle + polar(1.3, 2 * PI * i / monsters), kind);
    Visitor@ victim = addPlayer(room, middle);
    victim.hitsToLive = monsters + 1;
    expectHits(guards[0], victim, victim.hitsToLive);
    expectHome(guards);

    // Again, with someone to turn to afterwards.
    Visitor@ witness = addPlayer(room, room.nearDoor());
    @victim = addPlayer(room, middle);
    victim.hitsToLive = 1;
    expectHits(guards[0], victim);
    expectHitsFromAll(guards, witness);
}

// 6. Cost nothing

void playIdleBeforeFight(int roomCount) {
    Scene scene(2);
    while (rooms.length() < roomCount) addPack(addRoom(), 3);
    expectIdle(scene.player);
    scene.fight();
}

void playIdleAfterFight(int monsters) {
    Scene scene(monsters);
    for (int visit = 0; visit < 2; visit++) {
        scene.fight();
        scene.retreat();
        expectIdle(scene.player);
    }
}

// Two players enter, so that timers started on each enter show up. One is killed and the other deleted.
void playIdleAfterDeaths(int monsters) {
    Scene scene(monsters);
    Visitor@ doomed = addPlayer(scene.room, scene.room.nearDoor());
    runFor(0.3);
    Visitor@ victim = addPlayer(scene.room, scene.room.nearDoor());
    runFor(0.3);
    doomed.vanish();
    victim.hitsToLive = 2;
    expectHits(scene.pack[0], victim, 2);
    expectIdle(scene.player);
    scene.fight();
}
