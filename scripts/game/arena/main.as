// The arena's server: who comes and goes, and the one command that a client may send.

#include "server/match.as"

const string MISSION = "data/missions/caldera.mis";

void main() {
    net::setMaxPlayers(MOST_PLAYERS);
    const string selection = param::choice("selection", SELECTIONS);
    if (param::choice("brain", {"adaptive", "plain"}) == "adaptive") @lineage = Lineage(selection);
    sim::loadMission(MISSION);
}

// A client has no hero until it has sent a loadout.
void onClientEnterGame(net::Client@ client) {
    client.setScore(0);
}

void onClientLeaveGame(net::Client@ client) {
    currentMatch().dismiss(client);
}

void serverCmdChooseLoadout(net::Client@ client, const string&in heroClass, const string&in element,
                            int speed, int health, int regeneration, int damage) {
    Loadout loadout;
    loadout.heroClass = heroClass;
    loadout.element = element;
    loadout.points = {speed, health, regeneration, damage};

    string refusal = currentMatch().reasonToRefuse(client);
    if (refusal.isEmpty()) refusal = loadout.problem();
    if (refusal.isEmpty()) {
        currentMatch().enlist(client, loadout);
    } else {
        events::log("refused", client.name + ": " + refusal);
        net::commandToClient(client, "LoadoutRefused", {refusal});
    }
}
