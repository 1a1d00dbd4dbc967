// Accident scene: passes clicks to the scene, steps the rules and measures the trainee.

#include "common/ending.as"
#include "picture.as"

// What each scripted trainee clicks on, in turn.
const array<string> hastyClicks = {"skid-marks", "cones",    "cyclist",    "car",       "van-driver",
                                   "patrol-car", "casualty", "skid-marks", "van-driver"};
const array<string> carefulClicks = {"cones", "car", "casualty", "patrol-car", "skid-marks", "cyclist", "van-driver"};
const int ticksPerClick = 156; // Five seconds.
const int mostRulesShown = 4;

Scene scene;
rules::Engine@ engine; // A global, so that the console can reach it.
array<string> clicksLeft;
array<string> latestRules;
bool isTraced;
bool showsDebrief;

void main() {
    @engine = rules::Engine("ontology.toml", "rules.clp", "fulcrum-mapping.toml");
    const string trainee = param::choice("trainee", {"hasty", "careful", "you"});
    if (trainee != "you") clicksLeft = trainee == "hasty" ? hastyClicks : carefulClicks;
    isTraced = param::flag("trace", false);
    draw::focus(Vec2(0.5, 0.5), sceneCorner - Vec2(0.5, 0.3));
}

void onTick() {
    // The first step writes the starting facts into the scene, so a click before it would be lost.
    if (sim::tick() % ticksPerClick == 2 && !clicksLeft.isEmpty()) {
        scene.clicked = clicksLeft[0];
        clicksLeft.removeAt(0);
    }
    if (engine.step() > 0) reviewStep();
    if (draw::isWatched()) show();
    scene.advance();
    if (showsDebrief) ending::quitIfUnattended();
}

void reviewStep() {
    const array<string>@ fired = engine.fired();
    for (int i = 0; i < fired.length(); i++) latestRules.insertLast(fired[i]);
    while (latestRules.length() > mostRulesShown) latestRules.removeAt(0);
    const array<rules::Fact@>@ orders = engine.orders();
    for (int i = 0; i < orders.length(); i++) {
        if (isTraced) print("tick " + sim::tick() + ": " + orders[i].describe());
        if (orders[i].concept == "debrief") showsDebrief = true;
    }
    metrics::record("time", sim::time());
    metrics::record("done", countTasks("done"));
    metrics::record("missed", countTasks("missed"));
    metrics::record("mistakes", engine.facts("mistake").length());
    metrics::record("passed", scene.verdict == "pass" ? 1 : 0);
    metrics::endRow();
}

int countTasks(const string&in state) {
    const array<rules::Fact@>@ tasks = engine.facts("task");
    int count = 0;
    for (int i = 0; i < tasks.length(); i++) {
        if (tasks[i].text("state") == state) count++;
    }
    return count;
}

void show() {
    draw::title("Accident scene: every hint, danger and verdict is a rule");
    draw::caption("Click a thing or a person to take over from the scripted trainee.\n"
                  "F8 opens the console: try engine.set(\"vehicle\", \"car\", \"state\", \"burning\")");
    draw::clearPanel();
    showExercise(scene, engine, showsDebrief);
    draw::readout("Mistakes", "" + engine.facts("mistake").length());
    draw::legend("A hint", colorOfTone("hint"));
    draw::legend("A witness's answer", colorOfTone("answer"));
    draw::legend("A report", colorOfTone("report"));
    draw::legend("Danger", colorOfTone("alarm"));
    if (latestRules.isEmpty()) return;
    draw::label(Vec2(sceneCorner.x / 2, 0.7), "Last to fire:  " + text::join(latestRules, ",  "), draw::slate, 16);
}

void serverCmdKey(net::Client@ client, string key) {}

// A click on the ground only moves the trainee. One on a thing is for the rules to answer.
void serverCmdClick(net::Client@ client, double x, double y) {
    const bool closesDebrief = showsDebrief;
    showsDebrief = false;
    if (closesDebrief) return;
    clicksLeft.clear();
    scene.destination = Vec2(clamp(x, 0.0, sceneCorner.x), clamp(y, 4.0, sceneCorner.y - 2));
    double nearest = 2; // Metres.
    for (int i = 0; i < scene.things.length(); i++) {
        const double distance = scene.things[i].position.distanceTo(Vec2(x, y));
        if (distance > nearest) continue;
        nearest = distance;
        scene.clicked = scene.things[i].name;
    }
}
