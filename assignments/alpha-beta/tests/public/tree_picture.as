// The top of a game tree, with as many levels as fit.
#include "board_picture.as"
#include "cases.as"

const draw::Color reachedColor = draw::sky;

class PicturedNode {
    Case@ asked;
    PicturedNode@ parent;
    int move;      // From the parent.
    int level;
    double column; // The lowest level has one node in each.
    double value;
}

// What one search did.
class Trace {
    string heading;
    draw::Color color;
    array<int64> visits; // Keys, in order.
    array<int64> faults; // Keys of nodes to mark.
    string answer;       // Written beside the root.
    bool showsValues;    // Above the lowest level too.

    Trace(const string&in heading, const draw::Color&in color, const array<int64>&in visits) {
        this.heading = heading;
        this.color = color;
        this.visits = visits;
    }
}

class TreePicture {
    private array<PicturedNode@> nodes; // The root is first.
    private int levels;
    private int columns;
    private bool hasBoard;
    private Vec2 corner;
    private Vec2 size;

    TreePicture(Case@ asked) {
        hasBoard = asked.position.width > 0;
        levels = min(asked.depth, hasBoard ? 1 : 3);
        unfold(asked, null, 0);
    }

    // Whether it goes all the way to the horizon.
    bool isWhole() {
        return levels == nodes[0].asked.depth;
    }

    // The visits to nodes of this picture, each once.
    array<int64> shownOf(const array<int64>@ visits) {
        Set<int64> waiting;
        for (int i = 1; i < nodes.length(); i++) waiting.insert(nodes[i].asked.position.key);
        array<int64> shown;
        for (int i = 0; i < visits.length(); i++) {
            if (waiting.remove(visits[i])) shown.insertLast(visits[i]);
        }
        return shown;
    }

    // In the upper half of the stage (row 0) or the lower, after that many visits.
    void paint(Trace@ trace, int row, int visitCount, bool isFinished) {
        const double left = hasBoard ? 310 : 0;
        corner = Vec2(left, -55 - 250 * row);
        size = Vec2(stage.x - left, levels <= 1 ? 110 : 150);
        draw::label(corner + Vec2(size.x / 2, 38), trace.heading, trace.color, 22);
        for (int i = 1; i < nodes.length(); i++) paintEdge(nodes[i], isReached(nodes[i], trace, visitCount));
        for (int i = 0; i < nodes.length(); i++) {
            PicturedNode@ node = nodes[i];
            const bool isFault = isFinished && trace.faults.contains(node.asked.position.key);
            paintShape(node, isFault ? faultColor : isReached(node, trace, visitCount) ? reachedColor : draw::white);
            if (i == 0) continue;
            if (node.level == levels) paintLowestValue(node);
            else if (trace.showsValues) paintInnerValue(node);
        }
        const Vec2 besideRoot = placeOf(nodes[0]) + Vec2(24 + 5 * trace.answer.length(), 6);
        if (isFinished) draw::label(besideRoot, trace.answer, trace.faults.isEmpty() ? trace.color : faultColor, 20);
    }

    private void unfold(Case@ asked, PicturedNode@ parent, int move) {
        PicturedNode node;
        @node.asked = asked;
        @node.parent = parent;
        node.move = move;
        node.level = parent is null ? 0 : parent.level + 1;
        node.value = asked.value();
        nodes.insertLast(node);
        const int firstColumn = columns;
        array<int>@ moves = asked.position.moves();
        for (int i = 0; i < moves.length() && node.level < levels; i++) unfold(asked.after(moves[i]), node, moves[i]);
        if (columns == firstColumn) columns++;
        node.column = (firstColumn + columns) / 2.0;
    }

    private bool isReached(PicturedNode@ node, Trace@ trace, int visitCount) {
        const int order = trace.visits.find(node.asked.position.key);
        return node.parent is null || (order >= 0 && order < visitCount);
    }

    private void paintEdge(PicturedNode@ node, bool isLit) {
        const Vec2 from = placeOf(node.parent);
        const Vec2 to = placeOf(node);
        if (isLit) draw::line(from, to, draw::slate);
        else draw::dashes(from, to, draw::gray, 1);
        boards::Position@ before = node.parent.asked.position;
        if (before.player != 0 || (node.level == 3 && columns > 9)) return;
        draw::box((from + to) / 2, Vec2(32, 16), draw::paper);
        draw::label((from + to) / 2, "" + before.chanceOf(node.move), draw::ink, 14);
    }

    private void paintShape(PicturedNode@ node, const draw::Color&in fill) {
        const Vec2 at = placeOf(node);
        const int player = node.asked.position.player;
        const double up = 11 * player;
        if (!node.asked.hasMoves()) draw::box(at, Vec2(17, 17), fill, draw::ink, 1);
        else if (player == 0) draw::circle(at, 11, fill, draw::ink, 1);
        else draw::polygon({at + Vec2(0, up), at + Vec2(-13, -up), at + Vec2(13, -up)}, fill, draw::ink, 1);
    }

    // On the side away from the edge that comes in.
    private void paintInnerValue(PicturedNode@ node) {
        const double side = node.column < node.parent.column ? -1 : 1;
        draw::label(placeOf(node) + Vec2(30 * side, 2), brief(node.value), draw::ink, 15);
    }

    private void paintLowestValue(PicturedNode@ node) {
        const double lettering = columns > 9 ? 13 : 17;
        draw::label(placeOf(node) + Vec2(0, -22), brief(node.value), draw::ink, lettering);
        const string move = (columns > 7 ? "" : "move ") + node.move;
        if (levels == 1) draw::label(placeOf(node) + Vec2(0, -42), move, draw::slate, lettering - 2);
    }

    private Vec2 placeOf(PicturedNode@ node) {
        return corner + Vec2(size.x * node.column / columns, -size.y * node.level / max(levels, 1));
    }

    private string brief(double value) {
        return text::fixed(value, value == floor(value) ? 0 : hasBoard ? 2 : 1);
    }
}
