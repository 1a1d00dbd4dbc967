// All that a client may ask for. It may send anything at any time, so each request is checked.

#include "hero.as"
#include "quest.as"
#include "things.as"

void serverCmdBegin(net::Client@ client) {
    if (quest::phase == quest::waiting) quest::begin(client);
}

void serverCmdRestart(net::Client@ client) {
    if (quest::phase == quest::playing || quest::phase == quest::over) quest::reload();
}

void serverCmdDrink(net::Client@ client) {
    Hero@ hero = livingHero(client.controlObject);
    if (hero !is null) hero.drink();
}

void serverCmdUnlock(net::Client@ client, int doorId) {
    Hero@ hero = livingHero(client.controlObject);
    SimObject@ object = sim::find(doorId);
    if (hero is null || object is null) return;
    Door@ door = cast<Door>(object.behavior);
    if (door !is null) door.unlock(hero);
}
