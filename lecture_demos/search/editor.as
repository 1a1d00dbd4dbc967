// Changes a problem with the mouse: a drag carries the start or the goal, builds walls, or takes them down.

#include "common/dragging.as"
#include "screen.as"

enum Tool { noTool, startTool, goalTool, wallTool, eraserTool }

class Editor : dragging::Target {
    // Whoever acts on these clears them.
    bool hasMovedEnd;
    bool hasPainted;
    bool hasLetGo;

    private Problem@ problem;
    private Screen@ screen;
    private MapView@ view; // The one in which the drag began.
    private Tool tool = noTool;
    private Vec2 lastPoint;
    private Dictionary<int, double> costUnderWall; // By node, so that erasing a wall brings back the forest.

    // Ends any drag, since its view may be gone.
    void attach(Problem@ edited, Screen@ shownOn) {
        if (edited !is problem) costUnderWall.clear();
        @problem = edited;
        @screen = shownOn;
        tool = noTool;
    }

    bool grab(const Vec2&in where) override {
        @view = screen is null ? null : screen.viewAt(where);
        if (view is null) return false;
        const double toStart = where.distanceTo(view.centerOf(problem.start));
        const double toGoal = where.distanceTo(view.centerOf(problem.goal));
        const double halfDiagonal = sqrt(0.5);
        if (min(toStart, toGoal) <= max(1.3 * view.markerRadius(), halfDiagonal)) {
            tool = toStart < toGoal ? startTool : goalTool;
        } else {
            tool = problem.terrain.isOpen(view.cellAt(where)) ? wallTool : eraserTool;
        }
        lastPoint = where;
        return true;
    }

    void drag(const Vec2&in where) override {
        if (tool == startTool) problem.start = carried(problem.start, view.cellAt(where));
        if (tool == goalTool) problem.goal = carried(problem.goal, view.cellAt(where));
        if (tool == wallTool || tool == eraserTool) paintTo(where);
    }

    void drop(const Vec2&in where) override {
        drag(where);
        hasLetGo = tool != noTool;
        tool = noTool;
    }

    // An end stays where it was while the mouse is over a wall or off the map.
    private int carried(int node, const Cell&in to) {
        if (!problem.terrain.isOpen(to) || problem.terrain.nodeAt(to) == node) return node;
        hasMovedEnd = true;
        return problem.terrain.nodeAt(to);
    }

    // A quick mouse skips cells, so paint all along its way.
    private void paintTo(const Vec2&in where) {
        const int dabs = 1 + int(2 * lastPoint.distanceTo(where));
        for (int i = 0; i <= dabs; i++) paint(view.cellAt(lerp(lastPoint, where, double(i) / dabs)));
        lastPoint = where;
    }

    private void paint(const Cell&in cell) {
        nav::Terrain@ terrain = problem.terrain;
        if (!terrain.isInside(cell) || terrain.isOpen(cell) == (tool == eraserTool)) return;
        const int node = terrain.nodeAt(cell);
        if (node == problem.start || node == problem.goal) return;
        if (tool == wallTool) costUnderWall[node] = terrain.cost(cell);
        terrain.setCost(cell, tool == wallTool ? INF : costUnderWall.get(node, grassCost));
        hasPainted = true;
    }
}
