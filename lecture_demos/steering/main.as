// Steering behaviours: twelve panes, which share one target. Any of them can be shown alone.

#include "basics.as"
#include "common/dragging.as"
#include "moving_targets.as"
#include "obstacles.as"

const int columns = 4;
const Vec2 pitch(13, 10.3); // Metres from one pane's middle to the next.
const int hopTicks = 190;     // Between the moves of a target that nobody has touched.
const array<Vec2> stops = {Vec2(3.4, 1.6), Vec2(-3.4, -0.6), Vec2(3.2, -1.2), Vec2(-3, 1)};

array<Exhibit@> exhibits;
array<string> views = {"all"};
int alone = -1; // The exhibit that is shown by itself, if any.
bool isTouched;
int tick;

Vec2 middleOf(int exhibit) {
    return alone >= 0 ? Vec2() : Vec2((exhibit % columns - 1.5) * pitch.x, (1 - exhibit / columns) * pitch.y);
}

// The exhibit that is shown there, or -1.
int exhibitAt(const Vec2&in where) {
    for (int i = 0; i < exhibits.length(); i++) {
        if ((alone < 0 || i == alone) && pane::holds(where - middleOf(i))) return i;
    }
    return -1;
}

// A drag that starts in any pane carries the target.
class TargetHandle : dragging::Target {
    private Vec2 middle;

    bool grab(const Vec2&in where) override {
        if (exhibitAt(where) < 0) return false;
        middle = middleOf(exhibitAt(where));
        isTouched = true;
        return true;
    }

    void drag(const Vec2&in where) override { settings.target = pane::clamped(where - middle, 0.6); }
}

void readLimits() {
    settings.maxSpeed = param::number("max_speed", 4, 1, 8);
    settings.maxAcceleration = param::number("max_acceleration", 8, 2, 20);
}

void readChoices() {
    alone = views.find(param::choice("show", views)) - 1;
    if (sim::hasSubmission()) settings.isNative = param::choice("solver", {"submission", "native"}) == "native";
    else settings.isNative = param::choice("solver", {"native"}) == "native";
}

void main() {
    readLimits();
    array<Exhibit@> all = {Seek(), Arrive(), Flee(), Match(),
                           Align(), Pursue(), Evade(), Wander(),
                           FollowPath(), AvoidDiscs(), AvoidWalls(), FollowFlow()};
    exhibits = all;
    for (int i = 0; i < exhibits.length(); i++) views.insertLast(exhibits[i].name);
    readChoices();
    dragging::add(TargetHandle());
    draw::title("Steering behaviours");
    draw::legend("Target", draw::green);
    draw::legend("Desired velocity", draw::sky);
    draw::legend("Acceleration", draw::orange);
    draw::legend("Aim, circle or feeler", draw::purple);
    draw::legend("Quarry or threat", draw::red);
    metrics::plot("Distance to the target (m)", {"seek", "arrive"});
}

void onTick() {
    readLimits();
    readChoices();
    if (!isTouched) settings.target = stops[tick / hopTicks % stops.length()];
    if (tick % (hopTicks * stops.length()) == 0) metrics::restartPlots();
    // Ends an endless loop, with its line, before it freezes the window.
    if (!settings.isNative) sim::limitSubmission(5000000);
    for (int i = 0; i < exhibits.length(); i++) exhibits[i].step();
    tick++;
    record();
    if (draw::isWatched()) drawAll();
    if (tick == hopTicks * stops.length() && !sim::hasWindow()) finish();
}

// The first that is on show, or nothing.
string problem() {
    for (int i = 0; i < exhibits.length(); i++) {
        if (exhibits[i].problem.isEmpty() || (alone >= 0 && i != alone)) continue;
        return exhibits[i].heading + ": " + exhibits[i].problem;
    }
    return "";
}

string overshootOf(int exhibit) {
    return text::fixed(cast<Approach>(exhibits[exhibit]).overshoot, 2) + " m";
}

void record() {
    metrics::record("time", tick * tickSeconds);
    for (int i = 0; i < exhibits.length(); i++) exhibits[i].record();
    metrics::record("problem", problem());
    metrics::endRow();
}

void finish() {
    print("On the last trip, seek overshot by " + overshootOf(0) + " and arrive by " + overshootOf(1) + ".");
    if (!problem().isEmpty()) print(problem());
    sim::quit();
}

void drawAll() {
    string lesson = "Each returns only an acceleration. Watch seek run past the target, while arrive brakes in time.";
    if (alone >= 0) lesson = exhibits[alone].lesson;
    draw::caption((problem().isEmpty() ? lesson : problem()) + "\nDrag in any pane to move the target  ·  Click " +
                  (alone < 0 ? "a pane to enlarge it" : "to see them all"));
    const string owner = sim::hasStudentCode() ? "yours" : "the assignment's";
    draw::readout("Code", settings.isNative ? "the engine's" : owner);
    draw::readout("Seek overshoots", overshootOf(0));
    draw::readout("Arrive overshoots", overshootOf(1));
    const Vec2 corner = pane::corner + (alone < 0 ? Vec2(1.5 * pitch.x, pitch.y) : Vec2());
    draw::focus(-corner, corner + Vec2(0, alone < 0 ? 1.0 : 0.5));
    for (int i = 0; i < exhibits.length(); i++) {
        if (alone >= 0 && i != alone) continue;
        draw::origin(middleOf(i));
        exhibits[i].draw(alone < 0 ? 16 : 22);
    }
}

void serverCmdClick(net::Client@ client, double x, double y) {
    param::choose("show", views[alone >= 0 ? 0 : exhibitAt(Vec2(x, y)) + 1]);
}

void serverCmdKey(net::Client@ client, string key) {}
