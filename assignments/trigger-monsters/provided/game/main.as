// A dungeon in which to watch your monsters. The hero tours it until you press a movement key.

#include "adventurer.as"
#include "sightings.as"

const double respawnSeconds = 3;

Player@ hero;
bool isSteered; // The hero tours until a key is pressed.
net::Client@ person;

void main() {
    draw::title("Monsters that wake");
    draw::caption("The hero is on a tour. Press W, A, S, D or an arrow key to take over.");
    draw::focus(Vec2(-16.5, -12), Vec2(16.5, 12));
    sim::loadMission("data/missions/dungeon.mis");
}

void onMissionLoaded() {
    spawnHero();
    spawnSquire();
    watchMonsters();
}

void onClientEnterGame(net::Client@ client) {
    @person = client;
}

void onTick() {
    if (!isSteered && person.moveDirection != Vec2()) {
        isSteered = true;
        draw::caption("W, A, S, D or the arrow keys move the hero.");
        handOverHero();
    }
    drawMonsters();
}

void spawnHero() {
    @hero = spawnAdventurer("Hero", spawnHero);
    if (isSteered) handOverHero();
}

void spawnSquire() { spawnAdventurer("Squire", spawnSquire); }

void handOverHero() {
    if (!isObject(hero)) return; // The next one is handed over when it appears.
    cast<Adventurer>(hero.behavior).isTouring = false;
    person.setControlObject(hero);
}

Player@ spawnAdventurer(const string&in dataBlock, sim::Action@ respawn) {
    Player@ player = cast<Player>(sim::spawn(dataBlock, Vec2()));
    @cast<Adventurer>(player.behavior).respawn = respawn;
    return player;
}
