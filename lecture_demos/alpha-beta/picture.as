// Draws the tree as the walk has left it. Where nodes are crowded they shrink, and lose their words.

#include "walk.as"

const Vec2 sceneSize(18, 9.4); // About 50 pixels a metre in a 1280 by 720 window.
const Vec2 cardSize(1.86, 1.05);
const double leafSide = 0.62;

const draw::Color maxColor = draw::blue;
const draw::Color minColor = draw::orange;
const draw::Color cutColor = draw::red;
const draw::Color readColor = draw::green;
const draw::Color skippedColor = draw::gray.mixed(draw::white, 0.45);

// The width that is a node's own.
double roomOf(const GameTree@ tree, const Node@ node) {
    return sceneSize.x * node.leafCount / tree.leaves.length();
}

Vec2 placeOf(const GameTree@ tree, const Node@ node) {
    const double across = (node.firstLeaf + node.leafCount / 2.0) / tree.leaves.length();
    const double margin = 0.7;
    return Vec2(sceneSize.x * across, lerp(sceneSize.y - margin, margin, double(node.level) / tree.depth));
}

void drawWalk(Walk@ walk) {
    draw::beginLayer("tree");
    draw::box(sceneSize / 2, sceneSize * 3, draw::white);
    array<Node@>@ nodes = walk.tree.nodes;
    for (int i = 0; i < nodes.length() - 1; i++) drawEdgeTo(walk, nodes[i]);
    for (int i = 0; i < nodes.length(); i++) {
        if (nodes[i].isLeaf()) drawLeaf(walk, nodes[i]);
        else if (!isOnLine(walk, nodes[i])) drawBranch(walk, nodes[i]);
    }
    // However crowded the tree is, the nodes that are being searched get their words, on top.
    for (int i = 0; i < walk.line.length() && !walk.isOver; i++) drawCard(walk, nodes[walk.line[i]]);
    draw::endLayer();
}

bool isOnLine(const Walk@ walk, const Node@ node) {
    return !walk.isOver && walk.line.contains(node.number);
}

// Whether both players' best moves, as the search proved them, lead through this node. The first of equals counts.
bool isBestPlay(const Walk@ walk, const Node@ node) {
    if (node.parent < 0) return walk.isOver && walk.trace.outcome == "right";
    const Node@ parent = walk.tree.nodes[node.parent];
    for (int i = 0; i < parent.children.length(); i++) {
        const Notes@ known = walk.notes[parent.children[i]];
        if (known.least != walk.trace.truth || known.most != walk.trace.truth) continue;
        return parent.children[i] == node.number && isBestPlay(walk, parent);
    }
    return false;
}

void drawEdgeTo(const Walk@ walk, const Node@ node) {
    const Node@ parent = walk.tree.nodes[node.parent];
    const Vec2 from = placeOf(walk.tree, parent);
    const Vec2 to = placeOf(walk.tree, node);
    const Notes@ known = walk.notes[node.number];
    const double room = roomOf(walk.tree, node);
    const double width = clamp(room * 8, 1, 2.5);
    if (isBestPlay(walk, node)) {
        draw::line(from, to, readColor, 7);
    } else if (isOnLine(walk, node)) {
        draw::line(from, to, draw::ink, 6);
    } else if (!known.isCut) {
        draw::line(from, to, known.isEntered ? draw::slate : skippedColor, width);
    } else if (walk.notes[parent.number].isCut) {
        draw::line(from, to, draw::mist, width);
    } else {
        draw::dashes(from, to, cutColor, width);
        if (room > 0.15) drawCross(lerp(from, to, 0.62), min(0.16, room * 0.2));
    }
}

void drawCross(const Vec2&in center, double reach) {
    draw::line(center + Vec2(-reach, -reach), center + Vec2(reach, reach), cutColor, 4);
    draw::line(center + Vec2(-reach, reach), center + Vec2(reach, -reach), cutColor, 4);
}

void drawLeaf(const Walk@ walk, const Node@ leaf) {
    const Vec2 place = placeOf(walk.tree, leaf);
    const Notes@ known = walk.notes[leaf.number];
    const double room = roomOf(walk.tree, leaf);
    const string words = numberText(leaf.outcome);
    const double digitWidth = 0.24;
    if (room < digitWidth * max(2, ("" + leaf.outcome).length())) {
        const draw::Color fill = known.isEntered ? readColor : known.isCut ? cutColor.faded(0.3) : draw::mist;
        draw::box(place, Vec2(room > 0.1 ? room * 0.85 : room, leafSide), fill);
        return;
    }
    const draw::Color outline = known.isEntered ? readColor : known.isCut ? draw::none : skippedColor;
    const draw::Color tint = known.isEntered ? readColor : known.isCut ? cutColor : draw::white;
    const bool isRoomy = room > 1.05;
    const Vec2 size = isRoomy ? Vec2(1, 0.8) : Vec2(room * 0.9, leafSide);
    draw::box(place, size, tint.mixed(draw::white, 0.8), outline);
    draw::label(place, words, known.isCut ? draw::slate : draw::ink, isRoomy ? 22 : 18);
}

void drawBranch(const Walk@ walk, const Node@ node) {
    const Vec2 place = placeOf(walk.tree, node);
    const Notes@ known = walk.notes[node.number];
    const double room = roomOf(walk.tree, node);
    if (known.isEntered && room > cardSize.x) {
        drawCard(walk, node);
        return;
    }
    const draw::Color color = known.isCut ? skippedColor : node.isMax() ? maxColor : minColor;
    drawTriangle(place, min(0.36, room * 0.42), node.isMax(), known.isEntered ? color : draw::white, color);
    if (known.isEntered && room > 1) draw::label(place, rangeText(known), draw::ink, 16, 30);
}

void drawCard(const Walk@ walk, const Node@ node) {
    Vec2 place = placeOf(walk.tree, node);
    place.x = clamp(place.x, cardSize.x / 2, sceneSize.x - cardSize.x / 2);
    const Notes@ known = walk.notes[node.number];
    const draw::Color color = node.isMax() ? maxColor : minColor;
    const bool isCurrent = !walk.isOver && walk.line[walk.line.length() - 1] == node.number;
    if (isCurrent) draw::box(place, cardSize + Vec2(0.3, 0.3), draw::yellow);
    draw::box(place, cardSize, color.mixed(draw::white, 0.88), color, 2.5);
    drawTriangle(place + Vec2(-0.68, 0.23), 0.14, node.isMax(), color, color);
    const bool isRange = isFinite(known.least) && isFinite(known.most) && known.least != known.most;
    draw::label(place + Vec2(0.17, 0.23), rangeText(known), draw::ink, isRange ? 16 : 22);
    draw::label(place + Vec2(0, -0.27), "α " + numberText(known.alpha) + "  β " + numberText(known.beta),
                known.alpha >= known.beta ? cutColor : draw::ink, 16);
}

void drawTriangle(const Vec2&in center, double reach, bool pointsUp, const draw::Color&in fill,
                  const draw::Color&in outline) {
    const double rise = (pointsUp ? 0.85 : -0.85) * reach;
    draw::polygon({center + Vec2(0, rise), center + Vec2(-reach, -rise), center + Vec2(reach, -rise)}, fill, outline,
                  clamp(reach * 10, 1, 2));
}
