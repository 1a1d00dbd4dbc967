// A player for --bot. It sees only ghosts, and acts only through the menus, the Move and the game's commands.

#include "actions.as"
#include "bot/fighter.as"
#include "bot/walker.as"
#include "menus.as"
#include "objective.as"

namespace bot {

const int readingTicks = 90; // For whoever is watching to read a menu.
const double lootRange = 16;
const double secondsBetweenRequests = 0.8; // Longer than a slow round trip, so that it never drinks twice by mistake.

Walker walker;
Fighter fighter(walker);
ghosts::Ghost@ loot; // Kept until it is taken, even if a pillar hides it on the way.
double nextRequest;
int menuTicks;

void useMenu() {
    input::steer(Vec2());
    if (app::hasWindow() && ++menuTicks % readingTicks != 0) return;
    if (menus::shown == "TitleScreen" && !menus::hasPlayed) gui::get("Play").press();
    if (menus::shown == "EndScreen") gui::get(app::hasWindow() ? "PlayAgain" : "EndQuit").press();
}

void play(ghosts::Ghost@ hero) {
    if (app::time() >= nextRequest) makeRequests(hero);
    if (fighter.fight(hero)) return;
    ghosts::Ghost@ crate = walker.isStuck ? nearestInSight(hero, "WoodenCrate", 3) : null;
    if (crate !is null) {
        fighter.attack(hero, crate); // Two of them can jam a doorway.
        return;
    }
    input::stopFacing();
    if (loot is null || !loot.exists) @loot = nearestInSight(hero, "Item", lootRange);
    ghosts::Ghost@ goal = loot !is null ? loot : ghosts::findAll(objective::current().dataBlock)[0];
    walker.walk(hero, goal.position);
}

void makeRequests(ghosts::Ghost@ hero) {
    ghosts::Ghost@ door = actions::doorInReach();
    if (hero.getInt("potions") > 0 && hero.maxHealth - hero.health >= hero.getNumber("potionHealing")) {
        actions::drink();
    } else if (door !is null && hero.getInt(door.getField("needs")) > 0) {
        actions::unlock();
    } else {
        return;
    }
    nextRequest = app::time() + secondsBetweenRequests;
}

// Null if there is none of that kind within the range.
ghosts::Ghost@ nearestInSight(ghosts::Ghost@ hero, const string&in kind, double range) {
    ghosts::Ghost@ nearest;
    double least = range;
    array<ghosts::Ghost@>@ candidates = ghosts::findAll(kind);
    for (int i = 0; i < candidates.length(); i++) {
        double distance = hero.position.distanceTo(candidates[i].position);
        if (distance >= least || !ghosts::isClear(hero.position, candidates[i].position)) continue;
        @nearest = candidates[i];
        least = distance;
    }
    return nearest;
}

}

void onBotTick() {
    ghosts::Ghost@ hero = ghosts::own();
    if (gui::isModal()) {
        bot::useMenu();
    } else if (hero !is null && !hero.isDead) {
        bot::play(hero);
    }
}
