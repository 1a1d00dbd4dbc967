// The most useful thing to tell the player just now.

#include "common/wording.as"
#include "warning.as"

namespace hints {

// Empty when there is nothing to say.
string current() {
    ghosts::Ghost@ hero = ghosts::own();
    if (hero is null || scene::boss().isDead) return "";
    if (hero.isDead) return "You have fallen. You will rise in the sanctuary with half your health.";
    if (scene::isLava(hero.position)) return "The lava burns!";
    if (scene::isSheltered(hero.position)) return "You are safe here, but cannot attack. The boss is to the east.";

    // The basics, only until the player has got going.
    if (hero.getInt("score") > 400) return "";
    if (warning::zone !is null) return "Leave the red zone, or roll through the blow with " + keyFor("roll") + ".";
    if (hero.getInt("score") == 0) return "Aim with the mouse. " + keyFor("attack") + " attacks, and F1 lists the keys.";
    return hero.getFlag("isAbilityReady") ? keyFor("ability") + ": " + hero.getField("abilityName") : "";
}

string keyFor(const string&in action) {
    array<string>@ keys = common::keysOf(input::get("Play"), action);
    return keys.isEmpty() ? "(no key)" : common::describeKey(keys[0]);
}

}
