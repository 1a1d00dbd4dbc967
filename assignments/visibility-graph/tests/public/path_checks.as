// Judges prepare and findPath.
#include "figure.as"
#include "shapes.as"

import void prepare(const array<array<Vec2>>&in obstacles, double radius) from "submission";
import array<Vec2> findPath(const Vec2&in start, const Vec2&in goal) from "submission";

const int mostPathPoints = 1000;
const double mostQuestionShare = 0.75; // Of the steps of prepare.

// One map, prepared once and then asked about.
class Journeys {
    int64 prepareSteps;
    int64 questionSteps;
    int questionCount;
    private Scene@ scene;
    private double radius;
    // These hold any growth that the handout allows, so a way round them is a way round the submission's, too.
    private Scene widest;
    private Vec2 start;
    private Vec2 goal;
    private array<Vec2> path;
    private array<Vec2> best; // Round `widest`.

    Journeys(Scene@ scene, double radius = 0) {
        @this.scene = scene;
        this.radius = radius;
        for (int i = 0; i < scene.obstacles.length(); i++) {
            // The extra millimetres open any gap that is exactly on the limit.
            if (radius > 0) widest.add(geo::grown(scene.obstacles[i], mostGrowth * radius + 2 * tolerance));
            else widest.add(scene.obstacles[i]);
        }
        showCase(scene);
        array<array<Vec2>> copy = scene.obstacles;
        int64 before = test::stepsUsed();
        prepare(copy, radius);
        prepareSteps = test::stepsUsed() - before;
    }

    void ask(const Vec2&in from, const Vec2&in to) {
        start = from;
        goal = to;
        scene.include(from, 1);
        scene.include(to, 1);
        best = geo::shortestPath(widest.obstacles, from, to);
        test::picture(question() + "\n" + scene.inWords());
        int64 before = test::stepsUsed();
        path = findPath(Vec2(from.x, from.y), Vec2(to.x, to.y));
        questionSteps += test::stepsUsed() - before;
        questionCount++;

        if (path.isEmpty()) {
            if (!best.isEmpty()) fail("no-path", "your path is empty, but there is one of " + bestLength());
            return;
        }
        checkForm();
        for (int i = 0; i < path.length(); i++) checkLeg(path[max(i - 1, 0)], path[i]);
        if (best.isEmpty() || lengthOf(path) <= lengthOf(best) + tolerance) return;
        fail("not-shortest", "your path is " + show(lengthOf(path)) + " m, and " +
             (radius > 0 ? "even an agent 1.5 times as wide needs only " : "the shortest is ") + bestLength() +
             ". Yours is " + show(path));
    }

    // Between points that even the widest growth leaves free. All but the last have an obstacle between them.
    void askAtRandom(int count) {
        for (int i = 0; i < count; i++) {
            Vec2 from = freePoint();
            Vec2 to = freePoint();
            for (int tries = 0; tries < 100 && i < count - 1 && scene.isClear(from, to); tries++) {
                from = freePoint();
                to = freePoint();
            }
            ask(from, to);
        }
    }

    void checkWork() {
        int64 each = questionSteps / questionCount;
        if (each <= mostQuestionShare * prepareSteps) return;
        if (draw::isWatched()) {
            draw::readout("Steps of prepare", text::grouped(prepareSteps));
            draw::readout("Steps of findPath", text::grouped(each));
        }
        failBeside(scene, panelOf("Your last path", path), panelOf("A valid path", best), "rebuilds-graph",
                   "on a map of " + scene.corners.length() + " corners, findPath takes " + text::grouped(each) +
                       " steps on average, and prepare takes " + text::grouped(prepareSteps) +
                       "; the most allowed is three quarters of that");
    }

    private Vec2 freePoint() const {
        Vec2 point = scene.randomPoint();
        while (widest.distanceTo(point) < 10 * tolerance) point = scene.randomPoint();
        return point;
    }

    private void checkForm() {
        if (path.length() > mostPathPoints) fail("bad-path", "your path has " + path.length() + " points");
        for (int i = 0; i < path.length(); i++) {
            if (!isSane(path[i])) fail("bad-path", "point " + i + " of your path is " + show(path[i]));
        }
        if (path[0].distanceTo(start) > onOutline || path.last().distanceTo(goal) > onOutline) {
            fail("bad-path", "your path runs from " + show(path[0]) + " to " + show(path.last()),
                 path[0].distanceTo(start) > onOutline ? path[0] : path.last());
        }
    }

    private void checkLeg(const Vec2&in from, const Vec2&in to) {
        bool isBlocked = !scene.isClear(from, to);
        if (!isBlocked && (radius == 0 || scene.clearance(from, to) >= radius - tolerance)) return;
        Vec2 worst = scene.worstPoint(from, to);
        string leg = from == to ? "your first point" : "your leg from " + show(from) + " to " + show(to);
        if (!isBlocked) {
            fail("too-close", leg + " comes within " + show(scene.clearance(from, to)) + " m of an obstacle, near " +
                 show(worst), worst);
        }
        fail("blocked-path", leg + (scene.isOnlySeam(from, to) ? " runs along a seam" : " is inside an obstacle") +
             " at " + show(worst), worst);
    }

    private string bestLength() const {
        return show(lengthOf(best)) + " m";
    }

    private string question() const {
        return "from " + show(start) + " to " + show(goal) + (radius > 0 ? " with radius " + show(radius) : "");
    }

    private Panel@ panelOf(const string&in heading, const array<Vec2>&in points) const {
        Panel panel(heading);
        panel.addReach(radius);
        panel.addPath(points);
        panel.addEnds(start, goal);
        return panel;
    }

    private void fail(const string&in diagnosis, const string&in message, const Vec2&in fault = Vec2(INF, INF)) const {
        Panel@ yours = panelOf(path.isEmpty() ? "You found no path" : "Your path", path);
        yours.markFault(fault, radius);
        Panel@ valid = panelOf(best.isEmpty() ? "An empty path is valid" : "A valid path: " + bestLength(), best);
        failBeside(scene, yours, valid, diagnosis, question() + ", " + message);
    }
}

// Out of a room whose door is 1 m wide and then 3 m: too narrow for any growth, then wide enough for every one.
void checkDoors(int side) {
    double radius = random::between(55, 75) / 100.0;
    Vec2 inside(side / 2.0, side / 2.0);
    Vec2 outside(side + 3, random::between(-2, 1));
    Journeys(room(side, 1), radius).ask(inside, outside);
    Journeys(room(side, 3), radius).ask(inside, outside);
}

// Out of a sealed room, into it, into its wall, and within it.
void checkSealedRoom(int side) {
    Journeys journeys(room(side, 0));
    Vec2 inside(random::between(1, 2 * side - 1) / 2.0, 0.5);
    Vec2 outside(side + 2, random::between(-2, side));
    journeys.ask(inside, Vec2(1, side - 1));
    journeys.ask(inside, outside);
    journeys.ask(outside, inside);
    journeys.ask(outside, Vec2(side + 0.5, 1));
    journeys.ask(outside, Vec2(-2, 1));
}

// It cannot shrink: on a small map, joining two points costs nearly as much as building a reduced graph.
void checkReuse() {
    Journeys journeys(randomScene(Convex, 20));
    journeys.askAtRandom(4);
    journeys.checkWork();
}

// From 0.21 to 0.49 m, so that a gap of 1 m is never exactly the agent's width.
double randomAgentRadius() {
    return random::between(21, 49) / 100.0;
}
