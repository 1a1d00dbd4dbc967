// Prints every object of keep.mis: what the world made of it, and then its fields.

#include "client/names.as"

class Monster : AIPlayerBehavior {}

string shown(const Vec2&in point) {
    return "(" + text::fixed(point.x, 3) + " " + text::fixed(point.y, 3) + ")";
}

string shown(const array<Vec2>&in points) {
    string all;
    for (int i = 0; i < points.length(); i++) all += " " + shown(points[i]);
    return all;
}

void showEffects(SimObject@ object) {
    print("  at " + shown(object.position) + ", angle " + text::fixed(object.angle, 3) + ", velocity " +
          shown(object.velocity));
    if (cast<Monster>(object.behavior) !is null) print("  driven by a Monster");
    if (cast<Path>(object) !is null) {
        print("  through" + shown(cast<Path>(object).points) + ", looping " + cast<Path>(object).isLooping);
    }
    if (cast<Trigger>(object) !is null || (cast<StaticShape>(object) !is null && !object.hasField("radius"))) {
        print("  outline" + shown(sim::outlineOf(object)));
    }
    Player@ player = cast<Player>(object);
    if (player !is null) {
        print("  speed " + player.maxSpeed + ", health " + player.health + ", energy " + player.energy + ", team '" +
              player.team + "', " + player.weaponName() + " is " + player.weaponState() + ", ammo " + player.ammo());
    }
    TileLayer@ layer = cast<TileLayer>(object);
    for (int row = 0; layer !is null && row < 2; row++) {
        string tiles;
        for (int column = 0; column < 3; column++) tiles += layer.tileAt(Vec2(-19 + 2 * column, 1.5 - row));
        print("  tiles '" + tiles + "'");
    }
}

void show(SimObject@ object, const string&in path) {
    print(object.className + " " + path + (object.dataBlock.isEmpty() ? "" : " of " + object.dataBlock));
    showEffects(object);
    array<string>@ keys = allKeys.split(" ");
    for (int i = 0; i < keys.length(); i++) {
        if (object.hasField(keys[i])) print("  " + keys[i] + " = '" + object.getField(keys[i]) + "'");
    }
    // A layer's walls are the engine's own affair.
    if (cast<SimSet>(object) is null || cast<TileLayer>(object) !is null) return;
    array<SimObject@>@ members = cast<SimSet>(object).members;
    for (int i = 0; i < members.length(); i++) show(members[i], path + "/" + members[i].name);
}

void main() {
    sim::loadMission("keep.mis");
    show(sim::get("MissionGroup"), "MissionGroup");
}
