// Judges pullTaut, and any path through a row of portals.
#include "figure.as"

import array<Vec2> pullTaut(const Vec2&in start, const array<Portal>&in portals, const Vec2&in goal) from "submission";

const double lengthTolerance = 0.001; // Metres.

// A legal corridor, and two ends in it.
class Passage {
    private const Mesh@ mesh;
    private Panel question("The corridor");

    Passage(const Mesh@ mesh, const Vec2&in start, const array<int>&in corridor, const Vec2&in goal) {
        @this.mesh = mesh;
        question.shaded = corridor;
        question.portals = referee::portalsAlong(mesh, corridor);
        question.ends = {start, goal};
    }

    // If `cause` is not empty, it is the diagnosis of any path that has the right form but goes the wrong way.
    void ask(const string&in cause = "") const {
        showCase(mesh, question, inWords());
        const Panel copy = question;
        judge(pullTaut(copy.ends[0], copy.portals, copy.ends[1]), cause);
    }

    void judge(const array<Vec2>&in path, const string&in cause = "") const {
        const array<Vec2> best = referee::shortestThrough(question.ends[0], question.portals, question.ends[1]);
        const string fault = referee::faultOfPath(question.ends[0], path, question.ends[1]);
        if (!fault.isEmpty()) fail(path, best, {}, "bad-path", fault);
        const int missed = referee::firstMissed(path, question.portals);
        if (missed >= 0) {
            fail(path, best, {question.portals[missed].middle()}, cause.isEmpty() ? "misses-portal" : cause,
                 "your path misses portal " + missed + ", " + show(question.portals[missed]));
        }
        if (referee::lengthOf(path) <= referee::lengthOf(best) + lengthTolerance) return;
        array<Vec2> slack;
        for (int i = 0; i < path.length() && slack.isEmpty(); i++) {
            if (!best.contains(path[i])) slack.insertLast(path[i]);
        }
        fail(path, best, slack, cause.isEmpty() ? "not-taut" : cause,
             "your path is " + show(referee::lengthOf(path)) + " m, and the shortest through the same portals is " +
                 show(referee::lengthOf(best)) + " m");
    }

    private string inWords() const {
        string lines = "from " + show(question.ends[0]) + " to " + show(question.ends[1]);
        for (int i = 0; i < min(question.portals.length(), mostListed); i++) {
            lines += "\nportal " + i + ": " + show(question.portals[i]);
        }
        return lines + (question.portals.length() > mostListed ? "\n..." : "");
    }

    private void fail(const array<Vec2>&in path, const array<Vec2>&in best, const array<Vec2>&in faults,
                      const string&in diagnosis, const string&in message) const {
        Panel yours = question;
        yours.heading = "Your path";
        yours.path = path;
        yours.faults = faults;
        Panel valid = question;
        valid.heading = "The shortest: " + show(referee::lengthOf(best)) + " m";
        valid.path = best;
        test::picture(inWords() + "\nyour path:    " + show(path) + "\nthe shortest: " + show(best));
        failBeside(mesh, yours, valid, diagnosis, message);
    }
}

// Through the polygons in their order, and back again, which swaps left and right.
void checkBothWays(const array<array<Vec2>>&in polygons, const Vec2&in start, const Vec2&in goal,
                   const string&in cause = "") {
    const Mesh@ mesh = meshOf(polygons);
    array<int> corridor;
    for (int i = 0; i < polygons.length(); i++) corridor.insertLast(i);
    Passage(mesh, start, corridor, goal).ask(cause);
    corridor.reverse();
    Passage(mesh, goal, corridor, start).ask(cause);
}

void checkAtRandom(const Mesh@ mesh, const array<int>&in corridor) {
    const int last = corridor[corridor.length() - 1];
    Passage(mesh, pointInside(mesh.polygons[corridor[0]]), corridor, pointInside(mesh.polygons[last])).ask();
}
