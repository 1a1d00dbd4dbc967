// How a bot gets through the loadout screen.

#include "../scene.as"

namespace bot {

class Outfitter {
    private int ticks;

    void update() {
        const int ticksToRead = 10;
        if (!gui::get("LoadoutScreen").isVisible || !gui::get("Fight").isEnabled || ++ticks < ticksToRead) return;
        ticks = 0;
        gui::get(pickUnused(HERO_CLASSES)).press();
        gui::get(pickUnused(ELEMENTS)).press();
        array<string> wishes = {"Damage", "Speed", "Health", "Damage", "Speed", "Regeneration"};
        for (int i = 0; i < wishes.length(); i++) gui::get("More" + wishes[i]).press();
        gui::get("Fight").press();
    }

    // Bots that choose at the same moment cannot see each other's heroes, so each starts from its own place.
    private string pickUnused(const array<string>&in names) {
        Set<string> used;
        array<ghosts::Ghost@>@ heroes = scene::heroes();
        for (int i = 0; i < heroes.length(); i++) {
            used.insert(heroes[i].dataBlock);
            used.insert(heroes[i].getField("element"));
        }
        int index = net::ownId() - 1;
        for (int tries = 0; tries < names.length() && used.contains(names[index % names.length()]); tries++) index++;
        return names[index % names.length()];
    }
}

}
