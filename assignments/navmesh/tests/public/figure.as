// Shows a case: as text for the terminal, and as a drawing for the replay. Nothing here judges.
#include "meshes.as"

const int mostListed = 24; // Points, indices or lines of text.

string show(double number) {
    if (!(abs(number) < 1e6)) return "" + number;
    return "" + (text::toNumber(text::fixed(number, 3)) + 0.0); // Adding 0 turns -0 into 0.
}

string show(const Vec2&in point) {
    return "(" + show(point.x) + ", " + show(point.y) + ")";
}

string show(const Portal@ portal) {
    return "left " + show(portal.left) + ", right " + show(portal.right);
}

string show(const array<Vec2>&in points) {
    array<string> words;
    for (int i = 0; i < min(points.length(), mostListed); i++) words.insertLast(show(points[i]));
    return text::join(words, " ") + (points.length() > mostListed ? " ..." : "");
}

string show(const array<int>&in corridor) {
    array<string> words;
    for (int i = 0; i < min(corridor.length(), mostListed); i++) words.insertLast("" + corridor[i]);
    return "{" + text::join(words, ", ") + (corridor.length() > mostListed ? ", ...}" : "}");
}

string describe(const Mesh@ mesh, int polygon) {
    const string cost = mesh.isOpen(polygon) ? " costs " + mesh.costs[polygon] : " is closed";
    return "polygon " + polygon + (mesh.costs[polygon] == 1 ? "" : cost) + ": " + show(mesh.polygons[polygon]);
}

string describe(const Mesh@ mesh) {
    if (mesh.polygons.length() > mostListed) return "a mesh of " + mesh.polygons.length() + " polygons";
    array<string> lines;
    for (int i = 0; i < mesh.polygons.length(); i++) lines.insertLast(describe(mesh, i));
    return text::join(lines, "\n");
}

// One picture of a mesh. Whatever could not be drawn is left out.
class Panel {
    string heading;
    array<int> shaded;
    array<Portal> portals;
    array<Vec2> path;
    array<Vec2> ends; // The start and the goal, or one point.
    array<Vec2> faults;

    Panel() {}
    Panel(const string&in words) { heading = words; }

    void paint(const Mesh@ mesh, const Frame@ frame, const draw::Color&in color) const {
        draw::box((frame.low + frame.high) / 2, frame.high - frame.low, draw::mist);
        for (int i = 0; i < mesh.polygons.length(); i++) {
            draw::Color ground = mesh.costs[i] > 1 ? draw::white.mixed(draw::orange, 0.55) : draw::white;
            if (!mesh.isOpen(i)) ground = draw::gray;
            draw::polygon(mesh.polygons[i], shaded.contains(i) ? ground.mixed(color, 0.3) : ground, draw::gray, 1);
            draw::label(centerOf(mesh.polygons[i]), "" + i, draw::slate, 12);
        }
        const double dot = (frame.high - frame.low).length() / 120;
        for (int i = 0; i < min(portals.length(), referee::mostEntries); i++) paintPortal(portals[i], color);
        for (int i = 1; i < min(path.length(), referee::mostEntries); i++) {
            if (referee::isSane(path[i - 1]) && referee::isSane(path[i])) draw::line(path[i - 1], path[i], color, 5);
        }
        for (int i = 0; i < faults.length(); i++) draw::circle(faults[i], 2.5 * dot, draw::none, draw::red, 4);
        for (int i = 0; i < ends.length(); i++) {
            draw::circle(ends[i], dot, draw::ink, draw::white);
            if (ends.length() == 2) draw::label(ends[i], i == 0 ? "S" : "G", draw::ink, 18, 20);
        }
        draw::label(Vec2((frame.low.x + frame.high.x) / 2, frame.high.y), heading, color, 20, 18);
    }

    private void paintPortal(const Portal@ portal, const draw::Color&in color) const {
        if (!referee::isSane(portal.left) || !referee::isSane(portal.right)) return;
        draw::dashes(portal.left, portal.right, color, 2);
        if (portals.length() > 1) return;
        draw::label(portal.left, "left", color);
        draw::label(portal.right, "right", color);
    }
}

// A rectangle with a margin round a mesh and some points.
class Frame {
    Vec2 low(INF, INF);
    Vec2 high(-INF, -INF);

    Frame(const Mesh@ mesh, const array<Vec2>&in points) {
        include(points);
        for (int i = 0; i < mesh.polygons.length(); i++) include(mesh.polygons[i]);
    }

    private void include(const array<Vec2>&in points) {
        for (int i = 0; i < points.length(); i++) {
            low = Vec2(min(low.x, points[i].x - 1), min(low.y, points[i].y - 1));
            high = Vec2(max(high.x, points[i].x + 1), max(high.y, points[i].y + 1));
        }
    }
}

// Before the submission is called, so that there is something to see if it stops with an error.
void showCase(const Mesh@ mesh, const Panel@ question, const string&in words) {
    test::picture(words);
    if (!draw::isWatched()) return;
    Frame frame(mesh, question.ends);
    draw::beginLayer("case");
    question.paint(mesh, frame, draw::slate);
    draw::endLayer();
    draw::focus(frame.low, frame.high + Vec2(0, (frame.high - frame.low).length() / 12));
}

// Fails the test, with the submission's result beside a valid one.
void failBeside(const Mesh@ mesh, const Panel@ yours, const Panel@ valid, const string&in diagnosis,
                const string&in message) {
    if (draw::isWatched()) {
        Frame frame(mesh, valid.ends);
        const Vec2 size = frame.high - frame.low;
        const double gap = size.length() / 12; // Room for a heading.
        const Vec2 shift = size.x > 1.6 * size.y ? Vec2(0, -size.y - gap) : Vec2(size.x + gap / 2, 0);
        draw::beginLayer("case");
        yours.paint(mesh, frame, draw::blue);
        draw::origin(shift);
        valid.paint(mesh, frame, draw::green);
        draw::origin(Vec2());
        draw::endLayer();
        draw::focus(frame.low + Vec2(0, shift.y), frame.high + Vec2(shift.x, gap));
        draw::legend("Yours", draw::blue);
        draw::legend("Valid", draw::green);
        draw::legend("The fault", draw::red);
        draw::legend("Costly", draw::orange);
        draw::legend("Closed", draw::gray);
    }
    test::fail(diagnosis, message);
}
