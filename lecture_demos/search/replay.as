// Plays a finished search back on a map: its expansions in order, and then its path.

#include "map_view.as"
#include "verdict.as"

const draw::Color earlyColor = draw::yellow.faded(0.45);
const draw::Color lateColor = draw::orange.faded(0.6);
const draw::Color repeatedColor = draw::purple.mixed(draw::ink, 0.45).faded(0.85);
const draw::Color frontierColor = draw::red;
const draw::Color pathColor = draw::ink;

class Replay {
    Attempt@ attempt;
    Verdict@ verdict;
    int expandedCount; // So far.
    int frontierCount;
    array<Vec2> approach; // Each time it came nearer the goal than before: x expansions so far, y metres left.

    private Problem@ problem;
    private MapView@ view;
    private Grid<draw::Color>@ tints;
    private array<int> timesExpanded;
    private array<bool> isOnFrontier;
    private double pathShown; // From 0 to 1.

    Replay(Problem@ solved, Attempt@ made, Verdict@ judged, MapView@ shownOn) {
        @problem = solved;
        @attempt = made;
        @verdict = judged;
        @view = shownOn;
        @tints = Grid<draw::Color>(solved.terrain.width, solved.terrain.height);
        timesExpanded.resize(solved.graph.nodeCount);
        isOnFrontier.resize(solved.graph.nodeCount);
        approach.insertLast(Vec2(0, metresToGoal(solved.start)));
    }

    bool hasSearched() const {
        return expandedCount == attempt.expansions.length();
    }

    bool isOver() const {
        return pathShown == 1;
    }

    // Shows that many expansions; once they are all shown, the path grows for `seconds`.
    void advance(double expansionsDue, double seconds) {
        if (isOver()) return;
        while (!hasSearched() && expandedCount < expansionsDue) expand(attempt.expansions[expandedCount++]);
        if (hasSearched()) {
            // A search stops at the goal without expanding it.
            if (isFinite(verdict.cost)) noteApproach(problem.goal);
            const double pathSeconds = 0.8;
            pathShown = min(1.0, pathShown + seconds / pathSeconds);
        }
        drawFrame();
    }

    private double metresToGoal(int node) const {
        return view.centerOf(node).distanceTo(view.centerOf(problem.goal));
    }

    private void noteApproach(int node) {
        const double left = metresToGoal(node);
        if (left < approach.last().y) approach.insertLast(Vec2(expandedCount, left));
    }

    // The frontier is worked out here, as the unexpanded neighbours of what was expanded, so any code can be shown.
    private void expand(int node) {
        if (isOnFrontier[node]) frontierCount--;
        isOnFrontier[node] = false;
        timesExpanded[node]++;
        // Yellow over blue turns to mud, so water gets a lighter wash.
        const Cell cell = problem.terrain.cellOf(node);
        tints[cell] = tintFor(timesExpanded[node]).faded(problem.terrain.cost(cell) == waterCost ? 0.3 : 1.0);
        if (timesExpanded[node] > 1) return;

        noteApproach(node);
        array<nav::Edge>@ edges = problem.graph.edgesFrom(node);
        for (int i = 0; i < edges.length(); i++) {
            const int next = edges[i].to;
            if (timesExpanded[next] > 0 || isOnFrontier[next]) continue;
            isOnFrontier[next] = true;
            frontierCount++;
            tints[problem.terrain.cellOf(next)] = frontierColor;
        }
    }

    private draw::Color tintFor(int times) const {
        if (times == 1) return earlyColor.mixed(lateColor, double(expandedCount) / attempt.expansions.length());
        const double timesForDarkest = 1000;
        return lateColor.mixed(repeatedColor, 0.25 + 0.75 * log(times) / log(timesForDarkest));
    }

    private void drawFrame() const {
        view.beginLayer(searchDepth);
        draw::cells(tints, view.topLeft);
        view.beginLayer(pathDepth);
        drawPath();
        const int glance = 2; // Steps along the path.
        drawEnd(problem.start, nodeOnPath(glance), "Start", draw::blue);
        drawEnd(problem.goal, nodeOnPath(verdict.legalPart.length() - 1 - glance), "Goal", draw::green);
        if (isOver() && verdict.offendingNode >= 0) drawOffence();
        draw::endLayer();
    }

    private void drawPath() const {
        array<Vec2> points(int(verdict.legalPart.length() * pathShown));
        if (points.length() < 2) return;
        for (int i = 0; i < points.length(); i++) points[i] = view.centerOf(verdict.legalPart[i]);
        const double width = view.isSmall ? 2.5 : 5.0;
        draw::path(points, draw::white, 1.8 * width);
        draw::path(points, pathColor, width);
    }

    // -1 if there is no whole path.
    private int nodeOnPath(int index) const {
        return isFinite(verdict.cost) ? verdict.legalPart[clamp(index, 0, verdict.legalPart.length() - 1)] : -1;
    }

    // The name goes on the side away from `nearby`, so that it does not cover the path.
    private void drawEnd(int node, int nearby, const string&in name, const draw::Color&in color) const {
        const Vec2 at = view.centerOf(node);
        const bool isPathAbove = nearby >= 0 && view.centerOf(nearby).y > at.y;
        draw::circle(at, view.markerRadius(), color, draw::white, 2);
        if (view.isSmall) {
            draw::label(at, name[0], draw::white, 14);
        } else {
            draw::label(at, name, draw::ink, 22, isPathAbove ? -28 : 28);
        }
    }

    private void drawOffence() const {
        const Vec2 at = view.centerOf(verdict.offendingNode);
        if (!verdict.legalPart.isEmpty()) draw::dashes(view.centerOf(verdict.legalPart.last()), at, draw::blue, 4);
        draw::circle(at, view.markerRadius() * 1.7, draw::none, draw::blue, 4);
        if (!view.isSmall) draw::label(at, "Wrong here", draw::ink, 22, -36);
    }
}
