// The most useful thing to tell the player just now.

#include "common/wording.as"
#include "warning.as"

namespace hints {

// Empty when there is nothing to say.
string current() {
    ghosts::Ghost@ hero = ghosts::own();
    if (hero is null || scene::boss().isDead) return "";
    if (hero.isDead) return "You will rise again with half your health.";
    if (scene::isLava(hero.position)) return "The lava burns!";
    if (scene::isSheltered(hero.position)) return "Nobody fights in the sanctuary. Go east.";

    // The basics, only until the player has got going.
    if (hero.getInt("score") > 800) return "";
    if (warning::zone !is null) return "Leave the red zone, or roll with " + keyFor("roll") + ".";
    if (hero.getInt("score") == 0) return keyFor("attack") + " attacks. F1 lists the keys.";
    if (hero.getInt("score") > 400) {
        return scene::boss().getField("weakPoints").isEmpty() ? "" : "Each glowing weak point holds one of its senses.";
    }
    return hero.getFlag("isAbilityReady") ? keyFor("ability") + ": " + hero.getField("abilityName") : "";
}

string keyFor(const string&in action) {
    array<string>@ keys = common::keysOf(input::get("Play"), action);
    return keys.isEmpty() ? "(no key)" : common::describeKey(keys[0]);
}

}
