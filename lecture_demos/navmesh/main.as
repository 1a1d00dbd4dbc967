// Navigation mesh: turns the pages of the tour, and builds or plans again when something changes.

#include "common/dragging.as"
#include "common/ending.as"
#include "picture.as"

dragging::Pin startPin(Vec2(2, 2), 1);
dragging::Pin goalPin(Vec2(28, 2), 1);
Chapter chapter = Play;
bool isTouring;
int tick; // Within the chapter.
Settings settings;
Level@ level;
Plan@ plan;
int pieces;

void main() {
    dragging::add(startPin);
    dragging::add(goalPin);
    draw::focus(Vec2(-0.2, -0.2), roomSize + Vec2(0.2, 0.2));
    readChapter();
    readSettings();
}

// Returns whether it has changed.
bool readChapter() {
    const Chapter before = chapter;
    chapter = Chapter(chapterNames().find(param::choice("chapter", chapterNames())));
    isTouring = param::flag("tour", true);
    return chapter != before;
}

Settings readSettings() {
    Settings read;
    read.radius = param::number("radius", 0.5, 0, 1.5);
    read.waterCost = param::number("water_cost", 2, 1, 10);
    read.swims = param::flag("swims", true);
    read.hasLink = param::flag("link", false);
    read.hasBridge = param::flag("bridge", false);
    read.hasCart = param::flag("cart", false);
    array<string> solvers = {"native"};
    if (sim::hasSubmission()) solvers.insertAt(0, "submission");
    read.wantsSubmission = param::choice("solver", solvers) == "submission";
    return read;
}

void onTick() {
    const bool hasTurned = readChapter() || level is null;
    if (hasTurned) {
        setSwitches(chapter);
        tick = 0;
    }
    refresh(hasTurned);
    if (draw::isWatched()) show();
    if (startPin.isHeld || goalPin.isHeld) setFlag("tour", false);
    if (++tick % pages[chapter].ticks == 0) endChapter();
}

void refresh(bool hasTurned) {
    const Settings latest = readSettings();
    const bool isNew = hasTurned || latest != settings;
    settings = latest;
    if (isNew) {
        @level = Level(settings);
        draw::clearPanel();
    }
    const bool hasReshaped = level.moveCart() || isNew;
    if (hasReshaped) pieces = drawLevel(level, settings, chapter);
    if (!hasReshaped && !startPin.isHeld && !goalPin.isHeld) return;
    keepInRoom(startPin);
    keepInRoom(goalPin);
    @plan = Plan(level, startPin.position, goalPin.position, settings.usesSubmission(), chapter == Funnel);
}

void keepInRoom(dragging::Pin@ pin) {
    pin.position = Vec2(clamp(pin.position.x, 0.0, roomSize.x), clamp(pin.position.y, 0.0, roomSize.y));
}

void endChapter() {
    record();
    if (isTouring && chapter != Play) {
        turnBy(1);
        return;
    }
    if (!sim::hasWindow()) print(outcome());
    ending::quitIfUnattended();
}

void turnBy(int chapters) {
    param::choose("chapter", pages[clamp(chapter + chapters, 0, pages.length() - 1)].name);
}

void record() {
    double highest = 0;
    for (int i = 0; i < plan.route.points().length(); i++) highest = max(highest, plan.route.heightAt(i));
    const nav::Route@ towpath = level.mesh.findRoute(towpathStart, towpathEnd);
    metrics::record("chapter", pages[chapter].name);
    metrics::record("pieces", pieces);
    metrics::record("length", plan.length());
    metrics::record("by_middles", referee::lengthOf(plan.byMiddles));
    metrics::record("highest", highest);
    metrics::record("towpath", towpath.status == nav::found ? towpath.length : 0.0);
    metrics::record("rebuilt_tiles", level.rebuilt.length());
    metrics::record("solver", plan.isSubmitted ? "submission" : "native");
    metrics::record("problem", plan.problem);
    metrics::endRow();
}

string metres(double length) {
    return length > 0 ? text::fixed(length, 1) + " m" : "none";
}

string outcome() {
    if (!plan.problem.isEmpty()) return "Your code has a problem: " + plan.problem;
    if (plan.corridor.isEmpty()) return "There is no way: nothing joins the start's polygon to the goal's.";
    return "The path is " + metres(plan.length()) + ", through " + plan.corridor.length() + " polygons.";
}

void show() {
    const bool hasFailed = chapter >= Search && (!plan.problem.isEmpty() || plan.corridor.isEmpty());
    draw::title("Navigation mesh " + (chapter + 1) + "/" + pages.length() + ": " + pages[chapter].title);
    draw::caption((hasFailed ? outcome() : pages[chapter].caption) +
                  "\nX: next  ·  Z: back" + (chapter >= Search ? "  ·  Drag the start or the goal" : ""));
    draw::readout(chapter < Contours ? "Voxels" : chapter == Contours ? "Contours" : "Polygons", text::grouped(pieces));
    showKey(chapter, settings);
    flashRebuiltTiles(level);
    if (chapter >= Search) showPlan(1.0 * (tick % pages[chapter].ticks) / pages[chapter].ticks);
}

void showPlan(double progress) {
    const string owner = sim::hasStudentCode() ? "yours" : "the assignment's";
    draw::readout("Code", plan.isSubmitted ? owner : "the engine's");
    draw::readout("By the middles", metres(referee::lengthOf(plan.byMiddles)));
    if (chapter > Search) draw::readout("Pulled taut", metres(plan.length()));
    if (settings.hasCart) draw::readout("Tiles rebuilt", "" + level.rebuilt.length());
    draw::legend("The corridor", draw::yellow);
    draw::legend(chapter == Search ? "By the middles" : "The path", chapter == Search ? draw::slate : draw::blue);
    if (chapter == Search) {
        drawSearch(level, plan, progress);
    } else if (chapter == Funnel) {
        drawFunnel(level, plan, progress);
    } else {
        drawCorridor(level, plan);
        drawPath(plan);
        drawWalker(plan, settings.radius, tick);
    }
    drawEnd("Start", startPin.position, plan.start);
    drawEnd("Goal", goalPin.position, plan.goal);
}

void serverCmdKey(net::Client@ client, string key) {
    if (key != "x" && key != "z") return;
    setFlag("tour", false);
    turnBy(key == "x" ? 1 : -1);
}

void serverCmdClick(net::Client@ client, double x, double y) {}
