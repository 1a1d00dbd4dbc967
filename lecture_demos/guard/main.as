// The guard: reads the sliders, lets the tour or a person move the intruder, and records what the guard does.

#include "common/dragging.as"
#include "picture.as"
#include "tour.as"

const int ticksPerSample = 5;

Shift@ shift;
Tour@ tour; // Null while a person has the intruder.
bool isNative;
bool hasMoved;
double secondsSeen;
double secondsCalling;
double nearestToPebble = INF;
double nearestToRefuge = INF;

// The intruder runs after the mouse, so it cannot be pulled through a wall.
class Leash : dragging::Target {
    bool isHeld;
    Vec2 end;

    bool grab(const Vec2&in where) override {
        end = where;
        isHeld = where.distanceTo(shift.intruder.position) <= 1.5;
        return isHeld;
    }

    void drag(const Vec2&in where) override { end = where; }
    void drop(const Vec2&in where) override { isHeld = false; }
}

Leash leash;

void main() {
    Mood temperament;
    temperament.pleasure = param::number("pleasure", 0.1, -1, 1);
    temperament.arousal = param::number("arousal", -0.2, -1, 1);
    temperament.dominance = param::number("dominance", 0.2, -1, 1);
    array<string> solvers = {"native"};
    if (sim::hasSubmission()) solvers.insertAt(0, "submission");
    isNative = param::choice("solver", solvers) == "native";
    @shift = Shift(isNative, temperament);
    @tour = Tour();
    readEyes();
    dragging::add(leash);
    draw::title("The guard: a state machine with senses, a memory and a mood");
    metrics::plot("Mood", {"pleasure", "arousal", "dominance"});
    framePicture(shift);
}

void readEyes() {
    shift.eyes.fieldOfView = param::number("cone", 115, 10, 360) * PI / 180;
    shift.eyes.range = param::number("range", 8, 1, 20);
}

void onTick() {
    readEyes();
    moveIntruder();
    shift.moveGuard();
    measure();
    const bool isOver = !sim::hasWindow() && tour !is null && tour.rounds > 0;
    if (sim::tick() % ticksPerSample == 0 || isOver) record();
    if (draw::isWatched()) show();
    if (isOver) finish();
}

void moveIntruder() {
    const Vec2 steering = net::clients().isEmpty() ? Vec2() : net::clients()[0].moveDirection;
    if (leash.isHeld || steering != Vec2()) @tour = null;
    const Vec2 position = shift.intruder.position;
    if (tour !is null) tour.play(shift);
    else if (leash.isHeld) shift.moveIntruder(leash.end, min(sprintSpeed, 2 * position.distanceTo(leash.end)));
    else shift.moveIntruder(position + steering * (sprintSpeed * sim::tickSeconds), sprintSpeed);
}

void measure() {
    hasMoved = hasMoved || shift.guard.stride > 0;
    if (shift.percepts.seesIntruder) secondsSeen += sim::tickSeconds;
    if (shift.orders.callsForHelp) secondsCalling += sim::tickSeconds;
    nearestToPebble = min(nearestToPebble, shift.guard.position.distanceTo(pebbleSpot));
    nearestToRefuge = min(nearestToRefuge, shift.guard.position.distanceTo(shift.briefing.refuge));
}

void record() {
    metrics::record("time", sim::time());
    metrics::record("state", figures::shortName(shift.orders.state));
    metrics::record("pleasure", shift.orders.mood.pleasure);
    metrics::record("arousal", shift.orders.mood.arousal);
    metrics::record("dominance", shift.orders.mood.dominance);
    metrics::record("hits", shift.hits);
    metrics::record("seconds_seen", secondsSeen);
    metrics::record("seconds_calling", secondsCalling);
    metrics::record("nearest_to_pebble", nearestToPebble);
    metrics::record("nearest_to_refuge", nearestToRefuge);
    metrics::record("problem", shift.problem);
    metrics::endRow();
}

void finish() {
    print("In " + text::fixed(sim::time(), 0) + " s the guard saw the intruder for " + text::fixed(secondsSeen, 1) +
          " s, took " + shift.hits + " hits and called for help for " + text::fixed(secondsCalling, 1) + " s.");
    if (!shift.problem.isEmpty()) print(whatToWatch());
    sim::quit();
}

string whatToWatch() {
    if (!shift.problem.isEmpty()) return "Your code has a problem: " + shift.problem;
    if (!hasMoved && sim::time() > 2) return "The guard has not moved. Is its think still to be written?";
    return tour is null ? "You are the intruder. Running makes a noise; a slow drag does not." : actCaptions[tour.act];
}

void show() {
    draw::caption(whatToWatch() + "\nDrag the intruder, or WASD  ·  Click: throw a pebble  ·  X: hit  ·  T: tour");
    draw::readout("Last noise", shift.heardLevel == 0 ? "none" : text::fixed(shift.heardLevel, 0) + " dB");
    draw::readout("Notices from", text::fixed(rules::hearingThreshold(shift.orders.mood), 0) + " dB");
    drawMuseum(shift);
    const string owner = sim::hasStudentCode() ? "Your" : "The assignment's";
    drawBoard(shift, isNative ? "The engine's nested states" : owner + " states so far");
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "x") shift.strike();
    if (key == "t" && tour is null) @tour = Tour();
}

void serverCmdClick(net::Client@ client, double x, double y) {
    if (abs(x) <= shift.level.corner.x && abs(y) <= shift.level.corner.y) shift.makeNoise(Vec2(x, y), pebbleLevel);
}
