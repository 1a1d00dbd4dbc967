// Builds a test's world from random numbers, and runs it under the referee. It has no walls, and bodies pass through
// each other, so that nothing can get in a monster's way.

#include "tolerances.as"
#include "cast.as"
#include "picture.as"
#include "replay.as"
#include "referee.as"
#include "expectations.as"

array<Room@> rooms;
array<Guard@> guards;
array<Visitor@> visitors;

string field(const string&in key, const string&in value) { return key + " = \"" + value + "\"; "; }
string field(const string&in key, double value) { return field(key, "" + value); }
string field(const string&in key, const Vec2&in value) { return field(key, value.x + " " + value.y); }

Room@ buildRoom(const Vec2&in door, const Vec2&in inward, double depth, double width) {
    SimGroup@ group = cast<SimGroup>(sim::create(
        "new SimGroup(Room" + (rooms.length() + 1) + ") { new Trigger() { class = Room; tickPeriodMS = 100; " +
        field("position", door + inward * (depth / 2)) + field("scale", Vec2(depth, width)) + "hidden = true; }; };"));
    Room@ room = cast<Room>(group.members[0].behavior);
    room.door = door;
    room.inward = inward;
    room.depth = depth;
    room.width = width;
    rooms.insertLast(room);
    return room;
}

// Well away from any other.
Room@ addRoom(double depth = random::between(14, 17)) {
    const Vec2 door(random::between(-20, 20), 20 * rooms.length() + random::between(5, 10));
    return buildRoom(door, Vec2(random::chance(0.5) ? 1 : -1, 0), depth, 2 * random::between(3, 4));
}

// Long enough for one player to be far nearer than another.
Room@ addHall() { return addRoom(random::between(26, 28)); }

// Its door is the far side of the other, so a player can be in both at once.
Room@ addRoomBehind(const Room@ other) {
    return buildRoom(other.at(other.depth), other.inward, random::between(14, 17), other.width);
}

Guard@ addMonster(Room@ room, const Vec2&in home, const Kind&in kind = Kind()) {
    Guard guard;
    @guard.room = room;
    guard.kind = kind;
    guard.letter = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[guards.length() % 26];
    guard.home = home;
    guard.trail.insertLast(home);
    const string dataBlock = "Kind" + (guards.length() + 1);
    @guard.body = cast<AIPlayer>(sim::create(
        "datablock AIPlayerData(" + dataBlock + ") { class = Monster; solid = false; " + field("maxSpeed", kind.speed) +
            field("attackRange", kind.range) + field("attackDamage", kind.damage) +
            field("attackCooldown", kind.cooldown) + field("radius", monsterRadius) + "}; " +
            "new AIPlayer() { " + field("dataBlock", dataBlock) + field("position", home) + "};",
        room.self.group));
    guards.insertLast(guard);
    return guard;
}

// Side by side, at the far end.
array<Guard@> addPack(Room@ room, int count) {
    array<Guard@> pack;
    for (int i = 0; i < count; i++) {
        const double aside = room.width * ((i + 0.5) / count - 0.5);
        pack.insertLast(addMonster(room, room.at(room.depth - random::uniform(1, 3), aside)));
    }
    return pack;
}

Visitor@ addPlayer(Room@ room, const Vec2&in place) {
    SimObject@ player = sim::create("new Player(Player" + (visitors.length() + 1) + ") { class = Visitor; " +
                                    "solid = false; " + field("radius", playerRadius) +
                                    field("maxSpeed", playerSpeed) + field("position", place) + "};");
    Visitor@ visitor = cast<Visitor>(player.behavior);
    @visitor.room = room;
    visitor.goal = place;
    visitors.insertLast(visitor);
    return visitor;
}

Guard@ guardOf(const SimObject@ body) {
    for (int i = 0; i < guards.length(); i++) {
        if (guards[i].body is body) return guards[i];
    }
    return null;
}

array<Guard@> guardsOf(const Room@ room) {
    array<Guard@> own;
    for (int i = 0; i < guards.length(); i++) {
        if (guards[i].room is room) own.insertLast(guards[i]);
    }
    return own;
}

void runTick() {
    replay.drawTick();
    test::advance();
    for (int i = 0; i < guards.length(); i++) judgeTick(guards[i]);
}

void runFor(double duration) {
    const double end = sim::time() + duration;
    while (sim::time() < end) runTick();
}

// Runs the world until the player is there, or dead.
void walk(Visitor@ player, const Vec2&in goal) {
    player.goal = goal;
    player.room.note(player.self.name + " sets off for " + point(goal), player.self.name + " sets off");
    while (!player.hasArrived) runTick();
}
