// Rubber band: reads the sliders, runs the race and reports the gaps.

#include "common/ending.as"
#include "diagram.as"
#include "tracks.as"

const double restSeconds = 5; // Between races, in a window.

Race@ race;
RivalHandle handle;
double secondsRested;

Settings readSettings() {
    Settings read;
    read.strength = param::number("strength", 0.15, 0, 2);
    read.advantage = param::number("advantage", 2, -6, 6);
    read.delay = param::number("delay", 0, 0, longestDelay);
    read.limit = param::number("limit", 10, 0, usualSpeed);
    read.spin = param::number("spin", 0, 0, 5);
    return read;
}

void main() {
    readSettings();
    restart();
    dragging::add(handle);
    draw::title("Rubber band: the gap sets the rival's speed, which sets the gap");
    draw::focus(Vec2(-roadSize.x / 2, -37), Vec2(roadSize.x / 2, 35));
    metrics::plot("Your lead (m)", {"negative", "none", "positive"});
    // The others soon dwarf it.
    metrics::plot("Negative alone (m)", {"negative"});
}

void restart() {
    metrics::restartPlots();
    @race = Race();
    @handle.race = race;
    secondsRested = 0;
}

double pedal() {
    array<net::Client@>@ clients = net::clients();
    return clients.isEmpty() ? 0.0 : clients[0].moveDirection.x;
}

void onTick() {
    const Settings settings = readSettings();
    if (secondsRested >= restSeconds) restart();
    if (race.isOver()) {
        secondsRested += sim::tickSeconds;
    } else {
        race.step(settings, pedal());
        record();
        if (race.isOver()) finish();
    }
    if (draw::isWatched()) show(settings);
}

void record() {
    metrics::record("time", race.time);
    for (int i = 0; i < race.rivals.length(); i++) metrics::record(race.rivals[i].feedback, race.gapTo(race.rivals[i]));
    metrics::endRow();
}

void finish() {
    array<string> leads;
    for (int i = 0; i < race.rivals.length(); i++) {
        leads.insertLast(race.rivals[i].feedback + " " + text::fixed(race.gapTo(race.rivals[i]), 1) + " m");
    }
    print("You finished in " + text::fixed(race.time, 1) + " s. Your lead, by feedback: " +
          text::join(leads, ", ") + ".");
    ending::quitIfUnattended();
}

void show(const Settings&in settings) {
    draw::caption("The same driving against three rivals. Which race is still worth watching at the finish?\n"
                  "Drag a rival and let go  ·  Left, right: brake, speed up  ·  X: spin out  ·  R: again");
    draw::readout("Time", text::fixed(race.time, 1) + " s");
    draw::readout("To go", race.isOver() ? "finished" : text::fixed(raceLength - race.distance, 0) + " m");
    for (int i = 0; i < race.rivals.length(); i++) drawTrack(race, i);
    drawLoop(race.rivals[handle.track], settings, rivalColors[handle.track]);
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "x") race.spinTicksLeft = ticksIn(1);
    if (key == "r") restart();
}

void serverCmdClick(net::Client@ client, double x, double y) {}
