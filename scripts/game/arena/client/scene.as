// Questions about the ghosts that several screens and the bot ask. They are for a client that is in the game.

#include "../shared/loadout.as"

namespace scene {

ghosts::Ghost@ boss() {
    return ghosts::find("Boss");
}

array<ghosts::Ghost@>@ heroes() {
    return ghosts::findAll("Player");
}

bool isLava(const Vec2&in point) {
    return ghosts::find("Lava").tileAt(point) != " ";
}

bool isSheltered(const Vec2&in point) {
    ghosts::Ghost@ ground = ghosts::find("Ground");
    return ground.getField("sanctuarySymbols").contains(ground.tileAt(point));
}

double healthOf(ghosts::Ghost@ ghost) {
    return ghost.health / ghost.maxHealth;
}

string portraitOf(ghosts::Ghost@ hero) {
    return "client/art/portrait-" + hero.dataBlock.lower() + ".png";
}

string elementIconOf(ghosts::Ghost@ hero) {
    return "client/art/icon-" + hero.getField("element").lower() + ".png";
}

}
