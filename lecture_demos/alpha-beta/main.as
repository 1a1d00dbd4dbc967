// Alpha-beta: reads the sliders, paces the walk through the search and reports on it.

#include "common/ending.as"
#include "editor.as"

GameTree@ tree;
LeafEditor@ editor;
Walk@ walk;
bool usesSubmission;
int fewestLeaves; // That any search can prove the value with; 0 for a typed tree, which may have any shape.
bool isRunning = true;
bool needsDrawing;
double stepsDue;

double speed() {
    return param::number("speed", 1, 0.2, 20);
}

void main() {
    const string written = param::text("tree", "");
    if (written.isEmpty()) {
        const int depth = param::integer("depth", 3, 1, 6);
        const int branching = param::integer("branching", 3, 2, 4);
        @tree = growTree(depth, branching);
        // Knuth and Moore's count.
        fewestLeaves = int(pow(branching, ceil(depth / 2.0)) + pow(branching, floor(depth / 2.0)) - 1);
    } else {
        @tree = TreeReader().read(written);
    }
    orderMoves(tree, param::number("ordering", 0, -1, 1));
    speed();
    if (sim::hasSubmission()) usesSubmission = param::choice("solver", {"submission", "native"}) == "submission";
    else param::choice("solver", {"native"});

    @editor = LeafEditor(tree);
    dragging::add(editor);
    draw::focus(Vec2(0.4, 0.3), sceneSize - Vec2(0.4, 0.3));
    draw::legend("Max wants it high", maxColor);
    draw::legend("Min wants it low", minColor);
    draw::legend("Read, and the best line", readColor);
    draw::legend("Cut off", cutColor);
    metrics::plot("Leaves read", {"alpha_beta", "minimax"});
    restart();
    record();
}

void restart() {
    metrics::restartPlots();
    @walk = Walk(tree, Trace(tree, usesSubmission));
    stepsDue = -1; // Leaves time to read the first caption.
    needsDrawing = true;
}

void onTick() {
    // A large tree is hurried, so that at speed 1 it takes a minute or two.
    const double stepsPerTick = speed() * max(1.0, tree.nodes.length() / 60.0) * sim::tickSeconds;
    if (editor.hasChanged) {
        // Show the new cuts at once, so that they come and go under the mouse.
        editor.hasChanged = false;
        restart();
        while (!walk.isOver) walk.step();
        record();
    }
    if (isRunning) stepsDue += stepsPerTick;
    for (; stepsDue >= 1; stepsDue--) advance();
    if (draw::isWatched()) show();
    if (walk.isOver) ending::quitIfUnattended();
}

void advance() {
    if (walk.isOver) return;
    walk.step();
    record();
    needsDrawing = true;
}

void record() {
    metrics::record("alpha_beta", walk.leavesRead);
    metrics::record("minimax", walk.leavesRead + walk.leavesCut);
    metrics::record("cuts", walk.cuts);
    if (walk.isOver) {
        if (walk.trace.outcome != "error") metrics::record("value", walk.trace.returned);
        metrics::record("outcome", walk.trace.outcome);
        if (!sim::hasWindow()) print(walk.trace.summary);
    }
    metrics::endRow();
}

void show() {
    const bool isFault = walk.isOver && walk.trace.outcome != "right";
    draw::title(isFault ? "Alpha-beta: no good answer" : "Alpha-beta: stop reading when α ≥ β");
    draw::caption(walk.commentary + "\nClick a leaf, or drag it up and down  ·  G: " + (isRunning ? "stop" : "go") +
                  "  ·  O: one step  ·  F: finish  ·  R: replay");
    const string owner = sim::hasStudentCode() ? "yours" : "the assignment's";
    draw::readout("Code", usesSubmission ? owner : "the engine's");
    draw::readout("Leaves read", text::grouped(walk.leavesRead) + " of " + text::grouped(tree.leaves.length()));
    if (fewestLeaves > 0) draw::readout("With best ordering", text::grouped(fewestLeaves));
    if (needsDrawing) drawWalk(walk);
    needsDrawing = false;
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "g") {
        isRunning = !isRunning;
    } else if (key == "o") {
        isRunning = false;
        advance();
    } else if (key == "f") {
        while (!walk.isOver) advance();
    } else if (key == "r") {
        restart();
    }
}

void serverCmdClick(net::Client@ client, double x, double y) {
    editor.click(Vec2(x, y));
}
