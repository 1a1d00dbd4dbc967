// Triggers: a hero tours a dungeon whose rooms wake their own monsters.

#include "common/dragging.as"
#include "common/ending.as"
#include "monster.as"
#include "picture.as"
#include "tour.as"

Tour@ tour;
dragging::Objects heroHandle("Player", 0.9);
int periodMS;
bool isForwarding;
int lapsSeen;

void main() {
    sim::loadMission("data/missions/dungeon.mis");
    addRats(cast<SimGroup>(sim::get("Vault")), param::integer("rats", 60, 0, 140));
    array<SimObject@>@ triggers = sim::findAll("RoomTrigger");
    for (int i = 0; i < triggers.length(); i++) ledger.addRoom(cast<Trigger>(triggers[i]));
    readSliders();
    @tour = Tour();
    dragging::add(heroHandle);
    dragging::add(dragging::Objects("AIPlayer", 0.7));
    metrics::plot("Monster callbacks so far", {"all_callbacks"});
    setUpPicture();
}

// In loose rows, from the wall with the door. The tour never comes here.
void addRats(SimGroup@ room, int count) {
    const int perRow = 20;
    const Vec2 firstPlace = room.members[0].position + Vec2(-4.94, 2.3);
    const double spacing = 0.52; // Metres.
    array<int> places(perRow * 7);
    for (int i = 0; i < places.length(); i++) places[i] = i;
    places.shuffle();
    for (int i = 0; i < count; i++) {
        const Vec2 place = firstPlace + Vec2(places[i] % perRow, -(places[i] / perRow)) * spacing;
        sim::spawn("Rat", place + random::direction() * 0.05, room).setAngle(random::uniform(-PI, PI));
    }
}

void readSliders() {
    const int period = param::integer("period", 500, 32, 5000);
    const bool forwards = param::flag("forward", true);
    if (period == periodMS && forwards == isForwarding) return;
    periodMS = period;
    isForwarding = forwards;
    for (int i = 0; i < ledger.rooms.length(); i++) {
        ledger.rooms[i].trigger.setField("tickPeriodMS", periodMS);
        ledger.rooms[i].trigger.setField("forwardsToGroup", isForwarding);
    }
}

void onTick() {
    readSliders();
    if (heroHandle.held !is null && !tour.isSteered) tour.setSteered(true);
    tour.onTick();
    if (draw::isWatched()) {
        drawPicture(tour.isSteered, isForwarding);
        const int ticksPerSample = 4;
        if (sim::tick() % ticksPerSample == 0) ledger.recordSample();
    }
    if (tour.lapsDone > lapsSeen) {
        lapsSeen = tour.lapsDone;
        if (lapsSeen == 1) report();
        putMonstersBack();
    }
    if (lapsSeen > 0) ending::quitIfUnattended();
}

// Otherwise they would gather, lap by lap, at the doors by which the hero leaves.
void putMonstersBack() {
    for (int i = 0; i < ledger.rooms.length(); i++) ledger.rooms[i].putMonstersBack();
}

void report() {
    ledger.recordMetrics();
    const Totals totals(ledger.rooms);
    print("In " + text::grouped(sim::tick()) + " ticks, " + totals.monsters + " monsters ran " +
          text::grouped(totals.callbacks) + " callbacks. Polling would have run " +
          text::grouped(totals.pollingChecks) + ".");
}

void onClientEnterGame(net::Client@ client) {
    client.setControlObject(tour.controlObject());
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "r") {
        tour.restart();
        putMonstersBack();
    }
}

void serverCmdClick(net::Client@ client, double x, double y) {}
