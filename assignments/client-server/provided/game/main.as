// A market in which to try your server. No command is handled here: this only gives each client a hero, and then calls
// your onClientEnterGame and onClientLeaveGame.

#include "scenery.as"
#include "submitted.as"

const double rivalsRest = 5; // Seconds before the rival starts to stroll.

bool isClientOld;
net::SimulatedClient@ rival;

void main() {
    isClientOld = param::choice("client", {"new", "old"}) == "old";
    sim::loadMission("data/missions/market.mis");
    @rival = net::simulateClient("Rival");
}

void onClientEnterGame(net::Client@ client) {
    const bool isRival = client.name == "Rival";
    Player@ hero = cast<Player>(sim::spawn("Hero", sim::get(isRival ? "RivalStart" : "Start").position));
    hero.setField("gold", isRival ? random::between(60, 99) : 20);
    if (isRival) {
        hero.setField("color", "orange");
        cast<Mint>(sim::get("RivalsSpot").behavior).reserveFor(hero);
    }
    client.setControlObject(hero);
    net::commandToClient(client, "Welcome", {"" + isClientOld});
    submitted::onClientEnterGame(client);
}

void onClientLeaveGame(net::Client@ client) {
    Player@ hero = client.controlObject;
    submitted::onClientLeaveGame(client);
    if (isObject(hero)) cast<Life>(hero.behavior).linger();
}

void onTick() {
    if (sim::time() > rivalsRest) rival.steer(Vec2(0, 0.1 * cos(sim::time() - rivalsRest)));
}
