// Draws one map with its search, in the room's coordinates. `weight` scales the lines, for a pane that is enlarged.

#include "trial.as"

const draw::Color meshColor = draw::gray.mixed(draw::white, 0.35);
const draw::Color closedColor = draw::gray.mixed(draw::white, 0.55);
const draw::Color expandedColor = draw::sky.mixed(draw::white, 0.45);
const draw::Color changedColor = draw::yellow.faded(0.45);
const draw::Color lowColor = draw::green;
const draw::Color rawColor = draw::orange;
const draw::Color smoothedColor = draw::blue;

void drawPane(const Level@ level, const Trial@ trial, const nav::Route@ shortest, double weight) {
    const nav::Map@ map = trial.subject.map;
    draw::box(roomSize / 2, roomSize, draw::white);
    if (map.cellCount > 0) drawCells(trial);
    else drawGraph(trial, weight);
    for (int i = 0; i < level.outlines.length(); i++) {
        draw::polygon(level.outlines[i], colorOfObstacle(level, i));
    }
    draw::box(roomSize / 2, roomSize, draw::none, draw::slate, 2);
    if (trial.hasRoute()) {
        draw::path(trial.raw.points(), rawColor, 3 * weight);
        draw::path(trial.smoothed.points(), smoothedColor, 2.5 * weight);
    }
    const array<Vec2>@ best = shortest.points();
    for (int i = 1; i < best.length() && weight > 1; i++) draw::dashes(best[i - 1], best[i], draw::ink, 1.5);
    draw::circle(level.start, 0.8 / weight, draw::white, draw::ink, 2.5);
    draw::circle(level.goal, 0.8 / weight, draw::red, draw::white, 1.5);
}

draw::Color colorOfObstacle(const Level@ level, int index) {
    return level.heights[index].y < ceiling ? lowColor : draw::slate;
}

// Cells at the edge reach out of the room.
void drawPatch(const nav::Patch@ patch, const draw::Color&in fill, const draw::Color&in outline = draw::none) {
    array<Vec2> corners = patch.outline();
    for (int i = 0; i < corners.length(); i++) corners[i] = clamped(corners[i], Vec2(), roomSize);
    if (geo::area(corners) > 0.001) draw::polygon(corners, fill, outline, 1);
}

// Of an octree, it shows the slice at the height of the ends, and the shadow of every box that was expanded.
void drawCells(const Trial@ trial) {
    const Representation@ subject = trial.subject;
    const nav::Map@ map = subject.map;
    const array<int>@ expanded = trial.search.expanded();
    for (int i = 0; i < expanded.length(); i++) {
        const int cell = map.cellOf(expanded[i]);
        if (cell >= 0) drawPatch(map.cell(cell), expandedColor);
    }
    for (int cell = 0; cell < map.cellCount; cell++) {
        const nav::Patch@ patch = map.cell(cell);
        if (subject.height > 0 && (patch.bottom > subject.height || patch.top <= subject.height)) continue;
        drawPatch(patch, isFinite(patch.value) ? draw::none : closedColor, meshColor);
    }
    for (int i = 0; i < subject.changed.length(); i++) drawPatch(subject.changed[i], changedColor);
}

void drawGraph(const Trial@ trial, double weight) {
    const nav::Map@ map = trial.subject.map;
    const double radius = map.nodeCount > 100 ? 0.25 : 0.5 / weight;
    map.draw(meshColor);
    for (int node = 0; node < map.nodeCount; node++) draw::circle(map.positionOf(node), 0.7 * radius, draw::gray);
    const array<int>@ expanded = trial.search.expanded();
    for (int i = 0; i < expanded.length(); i++) draw::circle(map.positionOf(expanded[i]), radius, draw::sky);
}
