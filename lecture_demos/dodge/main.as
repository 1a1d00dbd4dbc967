// Dodging with a motion tree: a gunner or the mouse fires at the character, who plans within a budget.

#include "common/ending.as"
#include "picture.as"
#include "survey.as"

Bout@ bout;
Mind@ mind;
Survey@ survey;
bool isNative;
int budget;
int gap;
int volleys;
int fan;
int aim;
bool isScripted = true;
string problem; // With the assignment's code, if there is one.

// These sliders act at once. The others restart the run.
void readSliders() {
    // With under 3 tests a tick, a wait of 4 ticks could not pay for the 12 clips that may follow it.
    budget = param::integer("budget", 12, 3, 32);
    gap = param::integer("gap", 24, 8, 60);
    fan = param::integer("fan", 3, 1, 9);
}

void main() {
    readSliders();
    @bout = Bout(param::number("distance", 10, 3, 12));
    const bool isBestFirst = param::choice("growth", {"best-first", "breadth-first"}) == "best-first";
    const array<string> solvers = {"submission", "native"};
    const string solver = param::choice("solver", sim::hasSubmission() ? solvers : array<string>(1, "native"));
    volleys = param::integer("volleys", 60, 1, 1000);
    isNative = solver == "native" || !isBestFirst; // The assignment grows only best-first.
    if (isNative) @mind = NativeMind(bout, isBestFirst ? motion::bestFirst : motion::breadthFirst);
    else @mind = SubmittedMind(bout);
    if (param::flag("survey", false)) {
        @survey = Survey();
        chart::setPage(Vec2(32, 19));
        draw::title("Hit rate, by distance and by tests a tick");
        return;
    }
    chart::setPage(pageCorner);
    draw::title("Dodging with a feasible motion tree");
    draw::legend("Open branch", draw::sky);
    draw::legend("Blocked branch", draw::red);
    draw::legend("Chosen branch", draw::green);
    for (int i = 0; i < aimNames.length(); i++) draw::legend(aimNames[i] + " shot", figures::shotColor(aimHeights[i]));
    metrics::plot("Volleys fired, and hits", {"volleys", "hits"});
}

void onTick() {
    if (survey !is null) {
        if (!survey.isDone()) survey.measureNext(volleys, gap);
        survey.show();
        if (survey.isDone()) ending::quitIfUnattended();
        return;
    }
    readSliders();
    const bool hasVolleysLeft = sim::hasWindow() || bout.hasHit.length() < volleys;
    Outlook@ outlook = Outlook();
    if (problem.isEmpty()) {
        if (isScripted && hasVolleysLeft) bout.runGunner(gap);
        bout.judge();
        try {
            problem = mind.advance(budget);
            if (problem.isEmpty() && draw::isWatched()) {
                @outlook = mind.outlook();
                problem = outlook.problem;
            }
        } catch {
            problem = getExceptionInfo();
        }
    }
    record();
    if (draw::isWatched()) show(outlook);
    if (!sim::hasWindow() && (!problem.isEmpty() || (!hasVolleysLeft && bout.isQuiet()))) finish();
}

void record() {
    metrics::record("volleys", bout.hasHit.length());
    metrics::record("hits", bout.hits);
    metrics::record("hit_rate", bout.hitRate());
    metrics::record("problem", problem);
    metrics::endRow();
}

void finish() {
    print(problem.isEmpty() ? bout.hits + " of " + bout.hasHit.length() + " volleys hit." : whatToWatch());
    sim::quit();
}

string whatToWatch() {
    if (!problem.isEmpty()) return "Your code has a problem: " + problem;
    return "Watch each volley turn branches red, and the green plan duck, leap or run from it.";
}

void show(const Outlook@ outlook) {
    draw::caption(whatToWatch() + "\nClick to shoot: from above you aim sideways, and from the side, high or low");
    const string owner = sim::hasStudentCode() ? "yours" : "the assignment's";
    draw::readout("Code", isNative ? "the engine's" : owner);
    draw::readout("Volleys that hit", bout.hits + " of " + bout.hasHit.length());
    draw::readout("Nodes", "" + outlook.nodes.length());
    drawPanels(aim, isScripted);
    drawBout(bout, outlook);
}

void shoot(const Vec2&in target, double height) {
    isScripted = false;
    bout.fire(target, height, fan);
}

void serverCmdClick(net::Client@ client, double x, double y) {
    if (survey !is null || !problem.isEmpty()) return;
    const Vec2 where(x, y);
    if (aboveView.contains(where)) {
        const Vec2 target = where - aboveOrigin;
        shoot(Vec2(max(target.x, bout.gun.x + 1), target.y), aimHeights[aim]); // Never backwards.
    }
    if (sideView.contains(where)) shoot(bout.body().offset, max(0.05, y - sideOrigin.y));
    if (gunnerButton.contains(where)) isScripted = !isScripted;
    for (int i = 0; i < aimNames.length(); i++) {
        if (!aimButton(i).contains(where)) continue;
        aim = i;
        isScripted = false;
    }
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "g") isScripted = !isScripted;
}
