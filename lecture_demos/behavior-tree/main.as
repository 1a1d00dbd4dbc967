// Behaviour tree: gives the memory and the reactive variant a turn each, or one of them the yard.

#include "picture.as"

Guard@ guard;
array<Turn@> turns(2); // The latest of each variant: memory, then reactive.
Turn@ turn;
string variant;
string solver;

// Returns whether the guard needs another tree.
bool readSettings() {
    const string before = variant + solver;
    variant = param::choice("variant", {"both", "memory", "reactive"});
    alarmRadius = param::number("alarm", 1.8, 0.5, 3);
    if (sim::hasSubmission()) solver = param::choice("solver", {"submission", "native"});
    else solver = param::choice("solver", {"native"});
    return variant + solver != before;
}

void main() {
    readSettings();
    sim::loadMission("yard.mis");
    dragging::add(fire);
    draw::title("Behaviour tree: memory or reactive?");
    draw::focus(yardCorner * -1.07, boardCenter + boardSize * 0.52);
    draw::legend("Running", draw::blue);
    draw::legend("Success", draw::green);
    draw::legend("Failure", draw::red);
    draw::legend("Path with memory", colorOf(false));
    draw::legend("Reactive path", colorOf(true));
    metrics::plot("Distance to the fire (m)", {"distance", "alarm"});
}

void onMissionLoaded() {
    @guard = cast<Guard>(sim::get("TheGuard").behavior);
    beginTurn(variant == "reactive");
}

void beginTurn(bool isReactive) {
    @turn = Turn(isReactive);
    @turns[isReactive ? 1 : 0] = turn;
    guard.start(isReactive, solver == "native");
}

void onTick() {
    if (readSettings()) beginTurn(variant == "reactive");
    guard.think();
    turn.observe(guard);
    record();
    if (draw::isWatched()) show();
    if (!turn.isOver(guard)) return;
    if (!sim::hasWindow()) report();
    if (!sim::hasWindow() && (variant != "both" || turn.isReactive)) sim::quit();
    else if (variant == "both") beginTurn(!turn.isReactive);
}

void record() {
    metrics::record("time", sim::time());
    metrics::record("variant", turn.name());
    metrics::record("distance", guard.fireDistance());
    metrics::record("alarm", alarmRadius);
    metrics::record("nearest", turn.nearest);
    metrics::record("seconds_in_fire", turn.secondsInFire);
    metrics::record("legs", guard.legs);
    metrics::record("halts", guard.halts);
    metrics::record("problem", guard.problem);
    metrics::endRow();
}

void report() {
    print(turn.name() + ": " + guard.legs + " legs in " + text::fixed(turn.ticks * sim::tickSeconds, 1) + " s, " +
          text::fixed(turn.secondsInFire, 1) + " s in the fire, " + guard.halts + " halts.");
    if (!guard.problem.isEmpty()) print(whatToWatch());
}

string whatToWatch() {
    if (!guard.problem.isEmpty()) return "Your code has a problem: " + guard.problem;
    if (turn.isReactive) return "Watch \"safe\": it is asked in every tick, so the walk is halted as soon as it fails.";
    return "Watch \"safe\": it is asked only at the start of a leg, so the guard never hears the alarm.";
}

void show() {
    draw::caption(whatToWatch() + "\nDrag the fire  ·  V: the other variant  ·  Space: pause  ·  N: one tick");
    const string owner = sim::hasStudentCode() ? "yours" : "the assignment's";
    draw::readout("Nodes", solver == "native" ? "the engine's" : owner);
    draw::readout("Actions halted", "" + guard.halts);
    for (int i = 0; i < turns.length(); i++) {
        if (turns[i] is null) continue;
        draw::readout("In the fire: " + turns[i].name(), text::fixed(turns[i].secondsInFire, 1) + " s");
    }
    drawYard(turns, guard);
    drawMind(turn, guard);
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "v") param::choose("variant", turn.isReactive ? "memory" : "reactive");
}

void serverCmdClick(net::Client@ client, double x, double y) {}
