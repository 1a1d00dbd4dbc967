// A player for --bot. It sees only ghosts, and acts only through the menus, the Move and the game's commands.

#include "actions.as"
#include "bot/fighter.as"
#include "bot/walker.as"
#include "menus.as"
#include "objective.as"

namespace bot {

const int readingTicks = 90; // For whoever is watching to read a menu.
const double lootRange = 9;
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
    input::stopFacing();
    if (loot is null || !loot.exists) @loot = nearestLoot(hero);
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

// Of those in sight; or null.
ghosts::Ghost@ nearestLoot(ghosts::Ghost@ hero) {
    ghosts::Ghost@ nearest;
    double least = lootRange;
    array<ghosts::Ghost@>@ items = ghosts::findAll("Item");
    for (int i = 0; i < items.length(); i++) {
        double distance = hero.position.distanceTo(items[i].position);
        if (distance >= least || !ghosts::isClear(hero.position, items[i].position)) continue;
        @nearest = items[i];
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
