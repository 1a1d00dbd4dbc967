// The line of advice that fits where the hero is, with the keys that the player has chosen.

#include "actions.as"
#include "common/wording.as"

namespace hints {

// The most urgent first; empty when there is nothing to say.
string choose(ghosts::Ghost@ hero) {
    ghosts::Ghost@ door = actions::doorInReach();
    if (door !is null) {
        if (hero.getInt(door.getField("needs")) > 0) return keyFor("unlock") + " unlocks the door";
        return "This door needs the " + door.getField("metal") + " key";
    }
    if (hero.health < 0.4 * hero.maxHealth && hero.getInt("potions") > 0) return keyFor("drink") + " drinks a potion";
    if (isNearBarrel(hero)) return "Powder! Shoot it from afar, or strike it and run";
    if (hero.getField("room") != "The Entrance") return "";
    string walk = text::join({keyFor("up"), keyFor("left"), keyFor("down"), keyFor("right")}, " ");
    return walk + ": walk    " + keyFor("sword") + ": sword    " + keyFor("bow") + ": bow    " +
           keyFor("roll") + ": roll";
}

bool isNearBarrel(ghosts::Ghost@ hero) {
    array<ghosts::Ghost@>@ barrels = ghosts::findAll("PowderBarrel");
    for (int i = 0; i < barrels.length(); i++) {
        if (barrels[i].position.distanceTo(hero.position) < 2.5) return true;
    }
    return false;
}

string keyFor(const string&in action) {
    array<string>@ keys = common::keysOf(input::get("Play"), action);
    return keys.isEmpty() ? "No key" : common::describeKey(keys[0]);
}

}
