// The replay of a test: the student's result beside a valid one, with the fault marked. It judges nothing.
#include "board.as"

const draw::Color yourColor = draw::blue;
const draw::Color validColor = draw::green.mixed(draw::ink, 0.3);
const draw::Color faultColor = draw::red;
const draw::Color expandedColor = draw::yellow;
const draw::Color repeatedColor = draw::purple;
const draw::Color frontierColor = draw::sky;

// One half of the picture. Its path and its moves may be nonsense.
class Side {
    string heading;
    string result;                 // Written under the board, once the path has been drawn.
    array<int> spread;             // Nodes that light up, in order.
    array<int> path;
    array<int> moves;              // Nodes with an arrow to them from the start.
    Dictionary<int, string> words; // By node.

    Side(const string&in heading) {
        this.heading = heading;
    }
}

// What to mark on the student's side. Each part is optional.
class Fault {
    string label;
    int node = -1;     // Gets a ring and the label.
    int cameFrom = -1; // The step from here to that node is at fault.
    array<int> region; // Tinted.
    string regionMeaning;

    Fault() {}

    Fault(const string&in label, int node, int cameFrom = -1) {
        this.label = label;
        this.node = node;
        this.cameFrom = cameFrom;
    }
}

// How far one side's spread has been played.
class Progress {
    array<draw::Color> tints;
    int cursor = -1;
    bool hasRepeats;
    private array<int> times;
    private int played;

    Progress(int nodeCount) {
        tints.resize(nodeCount);
        times.resize(nodeCount);
    }

    // With a graph, the unexpanded neighbours are shown as the frontier, which suits any student's code.
    void advance(const array<int>@ spread, double fraction, const nav::Graph@ graph) {
        for (int due = int(ceil(fraction * spread.length())); played < due; played++) {
            cursor = spread[played];
            if (++times[cursor] > 2) continue;
            hasRepeats = hasRepeats || times[cursor] == 2;
            tints[cursor] = times[cursor] == 1 ? expandedColor : repeatedColor;
            if (graph is null) continue;
            array<nav::Edge>@ edges = graph.edgesFrom(cursor);
            for (int i = 0; i < edges.length(); i++) {
                if (times[edges[i].to] == 0) tints[edges[i].to] = frontierColor;
            }
        }
    }
}

class Replay {
    Side@ yours;
    Side@ valid;
    int start = -1;
    int goal = -1;
    const nav::Graph@ searched; // Null unless the student's spread is a search with a frontier.
    private Board@ board;
    private Vec2 validCorner;
    private Progress@ yourProgress;
    private Progress@ validProgress;

    Replay(Board@ board, const string&in yourHeading, const string&in validHeading) {
        @this.board = board;
        @yours = Side(yourHeading);
        @valid = Side(validHeading);
        @yourProgress = Progress(board.nodeCount);
        @validProgress = Progress(board.nodeCount);
        arrange();
        draw::clearPanel();
    }

    // Draws both sides as they are, with no animation. It stays if the submission then stops with an error.
    void showStill(const Fault@ fault = Fault()) {
        if (!fault.region.isEmpty()) draw::legend(fault.regionMeaning, faultColor);
        else if (board.has(fault.node)) draw::legend("The fault", faultColor);
        board.showLegend();
        drawBoth(1, 1, fault);
    }

    // The spreads grow, then the paths, and then the fault is marked.
    void play(const Fault@ fault = Fault()) {
        if (!yours.path.isEmpty()) draw::legend("Your path", yourColor);
        if (!valid.path.isEmpty()) draw::legend("A best path", validColor);
        const int spreadFrames = min(max(yours.spread.length(), valid.spread.length()), 50);
        for (int frame = 0; frame <= spreadFrames && spreadFrames > 0; frame++) {
            drawBoth(double(frame) / spreadFrames, 0, Fault());
            test::frame(min(0.5, 3.0 / spreadFrames));
        }
        const int pathFrames = min(max(yours.path.length(), valid.path.length()), 20);
        for (int frame = 1; frame < pathFrames; frame++) {
            drawBoth(1, double(frame) / pathFrames, Fault());
            test::frame(min(0.3, 1.2 / pathFrames));
        }
        showStill(fault);
    }

    // Side by side, or one above the other if that makes them larger.
    private void arrange() {
        const Vec2 window(860, 500); // Pixels, like the next two.
        const double gap = 40;
        const double lettering = 44; // Above a board and below it.
        const double beside = min((window.x - gap) / 2 / board.size.x, (window.y - 2 * lettering) / board.size.y);
        const double stacked = min(window.x / board.size.x, (window.y / 2 - 2 * lettering) / board.size.y);
        board.pixelsPerMetre = max(beside, stacked);
        const double margin = lettering / board.pixelsPerMetre;
        validCorner = beside >= stacked ? Vec2(board.size.x + gap / beside, 0) : Vec2(0, -board.size.y - 2 * margin);
        draw::focus(Vec2(0, margin), validCorner + Vec2(board.size.x, -board.size.y - margin));
    }

    private void drawBoth(double spreadShown, double pathShown, const Fault@ fault) {
        yourProgress.advance(yours.spread, spreadShown, searched);
        validProgress.advance(valid.spread, spreadShown, null);
        if (yourProgress.hasRepeats) draw::legend("Expanded again", repeatedColor);
        for (int i = 0; i < fault.region.length(); i++) yourProgress.tints[fault.region[i]] = faultColor;
        draw::beginLayer("replay");
        draw::origin(validCorner);
        drawSide(valid, validProgress, pathShown, validColor, Fault());
        draw::origin(Vec2());
        drawSide(yours, yourProgress, pathShown, yourColor, fault);
        draw::endLayer();
    }

    private void drawSide(const Side@ side, const Progress@ progress, double pathShown, const draw::Color&in color,
                          const Fault@ fault) const {
        board.drawNodes(progress.tints);
        const int shown = int(ceil(pathShown * min(side.path.length(), 2 * board.nodeCount)));
        for (int i = 1; i < shown; i++) {
            if (!board.has(side.path[i - 1]) || !board.has(side.path[i])) continue;
            board.drawStep(side.path[i - 1], side.path[i], color);
        }
        for (int i = 0; i < side.moves.length(); i++) drawMove(start, side.moves[i], color);
        if (board.has(fault.node) && board.has(fault.cameFrom)) {
            if (side.moves.isEmpty()) board.drawStep(fault.cameFrom, fault.node, faultColor);
            else drawMove(fault.cameFrom, fault.node, faultColor);
        }
        board.drawWords(side.words);
        if (board.has(goal)) board.drawEnd(goal, goal == start ? "S G" : "G");
        if (board.has(start) && start != goal) board.drawEnd(start, "S");
        const int cursor = shown > 0 ? side.path[shown - 1] : progress.cursor;
        if (board.has(cursor) && (pathShown < 1 || shown > 0)) board.drawCursor(cursor);
        draw::label(Vec2(board.size.x / 2, 0), side.heading, color, 22, 22);
        if (pathShown == 1) draw::label(Vec2(board.size.x / 2, -board.size.y), side.result, draw::ink, 18, -20);
        drawFault(fault);
    }

    // It stops short, to leave room for the words at its end.
    private void drawMove(int from, int to, const draw::Color&in color) const {
        if (!board.has(to) || from == to) return;
        const Vec2 way = board.placeOf(to) - board.placeOf(from);
        draw::arrow(board.placeOf(from), board.placeOf(to) - way.normalized() * 0.7 * board.nodeRadius, color, 3);
    }

    private void drawFault(const Fault@ fault) const {
        if (!board.has(fault.node)) return;
        board.drawRing(fault.node, draw::white, 8);
        board.drawRing(fault.node, faultColor, 4);

        // The label is on a plate, which keeps within the board and off the step that is at fault.
        const Vec2 plate = Vec2(10 * fault.label.length() + 16, 26) / board.pixelsPerMetre;
        const Vec2 at = board.placeOf(fault.node);
        const double rise = (board.ringRadius() + 18) / board.pixelsPerMetre;
        const bool comesFromAbove = board.has(fault.cameFrom) && board.placeOf(fault.cameFrom).y > at.y;
        const bool isBelow = at.y + rise > 0 || (comesFromAbove && at.y - rise > -board.size.y);
        const Vec2 middle(max(plate.x / 2, min(at.x, board.size.x - plate.x / 2)), at.y + (isBelow ? -rise : rise));
        draw::box(middle, plate, draw::white, faultColor);
        draw::label(middle, fault.label, faultColor, 18);
    }
}
