// Draws each mind's latest thought in a panel that hangs from the origin.

#include "minds.as"

const double panelHalfWidth = 5.5;
const double panelHeight = 10.4;

// Each state is a dot, under its place and as far down as it costs to reach.
void drawStates(const goap::Planner@ planner, const draw::Color&in color) {
    nav::Search whole(planner.graph, 0, -1, nav::dijkstra); // The planner's own search stopped at the goal.
    whole.run();
    double deepest = 10;
    for (int node = 0; node < planner.finish; node++) deepest = max(deepest, whole.costTo(node));
    const double dropPerSecond = (panelHeight - 1) / deepest;
    drawLanes(deepest, dropPerSecond);
    const array<Vec2> dots = placeStates(planner, whole, dropPerSecond);
    for (int node = 1; node < planner.finish; node++) {
        const array<int>@ path = whole.pathTo(node);
        draw::line(dots[path[path.length() - 2]], dots[node], draw::gray.faded(0.3), 1);
    }
    const array<int>@ searched = planner.search.expanded();
    for (int node = 0; node < planner.finish; node++) {
        draw::circle(dots[node], 0.11, searched.contains(node) ? color : draw::white, color, 1);
    }
    const array<int>@ plan = planner.search.pathTo(planner.finish);
    for (int i = 0; i + 2 < plan.length(); i++) draw::line(dots[plan[i]], dots[plan[i + 1]], color, 3);
    for (int node = 0; node < planner.finish; node++) {
        if (goal.holdIn(planner.states[node])) draw::circle(dots[node], 0.18, draw::purple, draw::white, 1);
    }
}

double laneOf(int place) { return -3.5 + 2.05 * place; }
double heightOf(double seconds, double dropPerSecond) { return -0.8 - seconds * dropPerSecond; }

void drawLanes(double deepest, double dropPerSecond) {
    for (int i = 0; i < places.length(); i++) draw::label(Vec2(laneOf(i), -0.2), places[i], draw::slate, 13);
    for (int seconds = 0; seconds <= deepest; seconds += 10) {
        const double y = heightOf(seconds, dropPerSecond);
        draw::line(Vec2(-4.4, y), Vec2(panelHalfWidth, y), draw::mist, 1);
        draw::label(Vec2(-5.1, y), seconds + " s", draw::slate, 12);
    }
}

array<Vec2> placeStates(const goap::Planner@ planner, const nav::Search@ whole, double dropPerSecond) {
    array<Vec2> dots;
    Dictionary<Vec2, int> crowding;
    for (int node = 0; node < planner.finish; node++) {
        const Vec2 spot(laneOf(placeIn(planner.states[node])), heightOf(whole.costTo(node), dropPerSecond));
        // Those that share a spot go to its left and right in turn.
        const int rank = crowding[spot]++;
        dots.insertLast(spot + Vec2(0.28 * ((rank + 1) / 2) * (rank % 2 == 0 ? 1 : -1), 0));
    }
    return dots;
}

// Walks, and methods that did not apply, would bury the rest.
bool isWorthARow(const htn::Attempt@ attempt) {
    if (attempt.action !is null) return !isWalk(attempt.action);
    return attempt.fate != htn::refused && !attempt.task.startsWith("Go to");
}

// An outline: each task is indented under the one that it is part of.
void drawTasks(const htn::Planner@ planner, const draw::Color&in color) {
    array<const htn::Attempt@> rows;
    for (int i = 0; i < planner.attempts.length(); i++) {
        if (isWorthARow(planner.attempts[i])) rows.insertLast(planner.attempts[i]);
    }
    const double pitch = min(0.95, panelHeight / rows.length());
    for (int i = 0; i < rows.length(); i++) {
        const Vec2 left(-panelHalfWidth + 0.9 * rows[i].depth, -pitch * (i + 0.5));
        int parent = i;
        while (parent >= 0 && rows[parent].depth >= rows[i].depth) parent--;
        const Vec2 corner = left - Vec2(0.5, 0);
        if (parent >= 0) draw::path({Vec2(corner.x, -pitch * (parent + 0.92)), corner, left}, draw::gray, 1.5);
        drawTask(rows[i], left, 0.84 * pitch, color);
    }
}

void drawTask(const htn::Attempt@ attempt, const Vec2&in left, double height, const draw::Color&in color) {
    const array<draw::Color> colorsByFate = {color, draw::red, draw::gray};
    const draw::Color tint = colorsByFate[attempt.fate];
    const bool isAction = attempt.action !is null;
    const Vec2 size(panelHalfWidth - left.x, height);
    const Vec2 center = left + Vec2(size.x / 2, 0);
    string words = isAction ? attempt.task : attempt.task + ", " + attempt.method.name;
    if (attempt.fate == htn::refused) words += ": cannot";
    draw::box(center, size, draw::white.mixed(tint, isAction ? 0.3 : 0.0), tint,
              attempt.fate == htn::refused ? 3.0 : 1.0);
    draw::label(center, words, attempt.fate == htn::undone ? draw::slate : draw::ink, min(14.0, 21 * height));
}

// The tree grows to the right. A move's height and thickness show its share of the visits.
void drawTree(const mcts::Node@ root, const draw::Color&in color) {
    const double leastHeight = 1.1; // Room for a first move's label.
    const double spareHeight = panelHeight - leastHeight * root.children.length();
    const Vec2 trunk(-panelHalfWidth + 0.1, -panelHeight / 2);
    double top = 0;
    for (int i = 0; i < root.children.length(); i++) {
        const mcts::Node@ child = root.children[i];
        const double height = leastHeight + spareHeight * child.visits / root.visits;
        const Vec2 center(-2, top - height / 2);
        const Vec2 reach(2.6, 0);
        const draw::Color tint = child is root.mostVisitedChild() ? color : draw::gray;
        draw::line(trunk, center - reach, tint, thickness(child, root));
        drawBranches(child, root, center + reach, height, tint);
        draw::box(center, Vec2(2 * reach.x, 0.8), draw::white.mixed(tint, 0.2), tint, 1.5);
        draw::label(center, shortName(island.actions[child.move]) + "  " + child.visits, draw::ink, 13);
        top -= height;
    }
    draw::circle(trunk, 0.2, color);
}

double thickness(const mcts::Node@ node, const mcts::Node@ root) { return 0.6 + 6.0 * node.visits / root.visits; }

void drawBranches(const mcts::Node@ node, const mcts::Node@ root, const Vec2&in at, double height,
                  const draw::Color&in color) {
    const double stride = 0.6;
    if (at.x + stride > panelHalfWidth) return;
    double top = at.y + height / 2;
    for (int i = 0; i < node.children.length(); i++) {
        const mcts::Node@ child = node.children[i];
        const double share = height * child.visits / (node.visits - 1); // Its first visit went to no child.
        const Vec2 tip(at.x + stride, top - share / 2);
        const draw::Color tint = child is node.mostVisitedChild() ? color : draw::gray;
        top -= share;
        if (share < 0.03) continue; // Under a pixel.
        draw::line(at, tip, tint, thickness(child, root));
        drawBranches(child, root, tip, share, tint);
    }
}
