// A dungeon in which to watch your monsters. The hero tours it until you press a movement key.

#include "adventurer.as"
#include "sightings.as"

const double respawnSeconds = 3;

Player@ hero;
Player@ keyListener; // Null once the keys drive the hero.
net::Client@ person;

void main() {
    draw::title("Monsters that wake");
    draw::caption("The hero is on a tour. Press W, A, S, D or an arrow key to take over.");
    draw::focus(Vec2(-16.5, -12), Vec2(16.5, 12));
    sim::loadMission("data/missions/dungeon.mis");
}

void onMissionLoaded() {
    @keyListener = cast<Player>(sim::spawn("KeyListener", Vec2(0, -100)));
    spawnHero();
    spawnSquire();
    watchMonsters();
}

void onClientEnterGame(net::Client@ client) {
    @person = client;
    client.setControlObject(keyListener);
}

void onTick() {
    if (keyListener !is null && keyListener.velocity.length() > 0) {
        keyListener.delete();
        @keyListener = null;
        draw::caption("W, A, S, D or the arrow keys move the hero.");
        handOverHero();
    }
    drawMonsters();
}

void spawnHero() {
    @hero = spawnAdventurer("Hero", spawnHero);
    if (keyListener is null) handOverHero();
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
