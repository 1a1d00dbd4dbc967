// Collisions: sets the things up, steers them and reports.

#include "common/ending.as"
#include "hand.as"
#include "listener.as"

const double handSpeed = 20; // m/s; slow enough that no thing jumps through another.

array<Thing@> things;
Tour@ tour;
Hand@ hand;
bool hasReported;

double speed() {
    return param::number("speed", 6, 2, 20);
}

void main() {
    speed();
    // Whether a body is solid is fixed when it is created, so the mission's datablocks inherit it from this one.
    sim::create("datablock StaticShapeData(Substance) { solid = " + param::flag("solid", true) + "; };");
    sim::loadMission("data/missions/lanes.mis");
    array<Thing@>@ movers = thingsIn("Movers");
    array<Thing@>@ props = thingsIn("Props");
    for (int i = 0; i < movers.length(); i++) things.insertLast(movers[i]);
    for (int i = 0; i < props.length(); i++) things.insertLast(props[i]);
    overrideFlags(props);
    @tour = Tour(movers, props);
    @hand = Hand(things, tour);
    dragging::add(hand);
    setUpPicture();
    metrics::plot("So far", {"callbacks", "touches"});
}

void overrideFlags(const array<Thing@>&in props) {
    array<string> choices = kindNames;
    choices.insertAt(0, "mixed");
    const int kind = kindNames.find(param::choice("props", choices));
    if (kind < 0) return;
    for (int i = 0; i < props.length(); i++) {
        props[i].body.setField("sendsCollisions", kind == both || kind == sendsOnly);
        props[i].body.setField("receivesCollisions", kind == both || kind == receivesOnly);
    }
}

void onTick() {
    const double tourSpeed = speed();
    tour.advance(tourSpeed);
    for (int i = 0; i < things.length(); i++) {
        // Left alone, a thing stays where it has been pushed.
        if (!tour.isRunning && things[i] !is hand.held) things[i].goal = things[i].body.position;
        things[i].steer(tour.isRunning ? tourSpeed : handSpeed);
    }
    ledger.watch(things);
    if (draw::isWatched()) {
        draw::caption("The flags decide who is told of a touch, not who is stopped by it. Predict each question mark."
                      "\nClick a flag to flip it  ·  Drag one thing into another  ·  R: " +
                      (tour.isRunning ? "clear the table and start again" : "back to the tour"));
        drawPicture(things);
    }
    if (!tour.hasTriedEveryPair()) return;
    if (!hasReported) print(ledger.touches + " touches made " + ledger.callbacks + " calls of onCollision.");
    hasReported = true;
    ending::quitIfUnattended();
}

void serverCmdKey(net::Client@ client, string key) {
    if (key != "r") return;
    tour.restart();
    ledger.clear();
}

void serverCmdClick(net::Client@ client, double x, double y) {
    hand.click(Vec2(x, y));
}
