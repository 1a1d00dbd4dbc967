// Shows a case: as text for the terminal, and as a drawing for the replay. Nothing here judges.
#include "scene.as"

const int mostDrawn = 2000; // Lines or corners in one panel.

// One picture of a scene. Points that are not sane are left out.
class Panel {
    string heading;
    private array<array<Vec2>> areas;
    private array<array<Vec2>> threads;
    private array<array<Vec2>> paths;
    private array<Vec2> spots;
    private array<string> spotNames;
    private array<Vec2> faults;
    private double agentRadius;
    private double reach;

    Panel(const string&in words) { heading = words; }

    void addArea(const array<Vec2>&in polygon) {
        array<Vec2> corners = sanePart(polygon);
        if (corners.length() >= 3 && areas.length() < mostDrawn) areas.insertLast(corners);
    }

    // Shades all that is within that distance of the obstacles.
    void addReach(double distance) { reach = distance; }

    void addThread(const Vec2&in from, const Vec2&in to) {
        if (threads.length() < mostDrawn) threads.insertLast(sanePart({from, to}));
    }

    void addPath(const array<Vec2>&in path) { paths.insertLast(sanePart(path)); }

    // The name is one letter.
    void addSpot(const string&in name, const Vec2&in point) {
        spots.insertLast(point);
        spotNames.insertLast(name);
    }

    void addEnds(const Vec2&in start, const Vec2&in goal) {
        addSpot("S", start);
        addSpot("G", goal);
    }

    // With a radius, the agent is drawn there.
    void markFault(const Vec2&in point, double radius = 0) {
        if (isSane(point)) faults.insertLast(point);
        agentRadius = radius;
    }

    void paint(const Scene@ scene, const draw::Color&in color) const {
        draw::box((scene.low + scene.high) / 2, scene.high - scene.low, draw::white, draw::mist);
        for (int i = 0; i < scene.obstacles.length() && reach > 0; i++) paintReach(scene.obstacles[i], color);
        for (int i = 0; i < areas.length(); i++) draw::polygon(areas[i], color.faded(0.25), color, 1.5);
        for (int i = 0; i < scene.obstacles.length(); i++) {
            draw::polygon(scene.obstacles[i], draw::gray.faded(0.6), draw::slate);
        }
        for (int i = 0; i < threads.length(); i++) draw::path(threads[i], color.faded(0.45), 1.5);
        for (int i = 0; i < paths.length(); i++) draw::path(paths[i], color, 5);
        double dot = (scene.high - scene.low).length() / 120;
        for (int i = 0; i < spots.length(); i++) {
            draw::circle(spots[i], dot, draw::ink, draw::white);
            draw::label(spots[i], spotNames[i], draw::ink, 18, 20);
        }
        for (int i = 0; i < faults.length(); i++) {
            draw::circle(faults[i], agentRadius > 0 ? agentRadius : 2.5 * dot, draw::red.faded(0.3), draw::red, 3);
        }
        draw::label(Vec2((scene.low.x + scene.high.x) / 2, scene.high.y), heading, color, 20, 18);
    }

    // A row for each metre, and a column for each half.
    string inText(const Scene@ scene) const {
        Grid<string> cells(int(2 * (scene.high.x - scene.low.x)) + 1, int(scene.high.y - scene.low.y) + 1);
        for (int y = 0; y < cells.height; y++) {
            for (int x = 0; x < cells.width; x++) {
                bool isSolid = scene.distanceTo(Vec2(scene.low.x + x / 2.0, scene.high.y - y)) < onOutline;
                cells[Cell(x, y)] = isSolid ? "#" : x % 2 == 0 ? "." : " ";
            }
        }
        for (int i = 0; i < paths.length(); i++) {
            for (int k = 1; k < min(paths[i].length(), 50); k++) {
                for (double along = 0; along <= 1; along += 0.01) {
                    put(cells, scene, paths[i][k - 1] + (paths[i][k] - paths[i][k - 1]) * along, "*");
                }
            }
        }
        for (int i = 0; i < faults.length(); i++) put(cells, scene, faults[i], "!");
        for (int i = 0; i < spots.length(); i++) put(cells, scene, spots[i], spotNames[i]);
        string lines = heading + " (# obstacle, * line, ! fault; the top left is " +
                       show(Vec2(scene.low.x, scene.high.y)) + ")\n";
        for (int y = 0; y < cells.height; y++) {
            for (int x = 0; x < cells.width; x++) lines += cells[Cell(x, y)];
            lines += "\n";
        }
        return lines;
    }

    // The agent, stamped all along the outline.
    private void paintReach(const array<Vec2>&in polygon, const draw::Color&in color) const {
        for (int i = 0; i < polygon.length(); i++) {
            Vec2 edge = polygon[(i + 1) % polygon.length()] - polygon[i];
            int stamps = int(ceil(4 * edge.length() / reach));
            for (int k = 0; k < stamps; k++) {
                draw::circle(polygon[i] + edge * k / stamps, reach, color.mixed(draw::white, 0.7));
            }
        }
        draw::polygon(polygon, draw::white);
    }

    private void put(Grid<string>@ cells, const Scene@ scene, const Vec2&in point, const string&in letter) const {
        Cell cell(int(round(2 * (point.x - scene.low.x))), int(round(scene.high.y - point.y)));
        if (cell.x >= 0 && cell.x < cells.width && cell.y >= 0 && cell.y < cells.height) cells[cell] = letter;
    }

    private array<Vec2> sanePart(const array<Vec2>&in points) const {
        array<Vec2> kept;
        for (int i = 0; i < min(points.length(), mostDrawn); i++) {
            if (isSane(points[i])) kept.insertLast(points[i]);
        }
        return kept;
    }
}

// Before the submission is called, so that there is something to see if it stops with an error.
void showCase(const Scene@ scene) {
    test::picture(scene.inWords());
    if (!draw::isWatched()) return;
    draw::beginLayer("case");
    Panel("The case").paint(scene, draw::slate);
    draw::endLayer();
    draw::focus(scene.low, scene.high + Vec2(0, 1));
}

// Fails the test, with the submission's result beside a valid one.
void failBeside(const Scene@ scene, const Panel@ yours, const Panel@ valid, const string&in diagnosis,
                const string&in message) {
    test::picture(yours.inText(scene) + scene.inWords());
    if (draw::isWatched()) {
        Vec2 size = scene.high - scene.low;
        double gap = size.length() / 12; // Room for a heading.
        Vec2 shift = size.x > 1.6 * size.y ? Vec2(0, -size.y - gap) : Vec2(size.x + gap / 2, 0);
        draw::beginLayer("case");
        yours.paint(scene, draw::blue);
        draw::origin(shift);
        valid.paint(scene, draw::green);
        draw::origin(Vec2());
        draw::endLayer();
        draw::focus(scene.low + Vec2(0, shift.y), scene.high + Vec2(shift.x, gap));
        draw::legend("Yours", draw::blue);
        draw::legend("Valid", draw::green);
        draw::legend("The fault", draw::red);
        if (!scene.obstacles.isEmpty()) draw::legend("Obstacle", draw::gray);
    }
    test::fail(diagnosis, message);
}
