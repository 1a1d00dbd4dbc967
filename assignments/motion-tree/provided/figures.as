// Draws trees and bouts, in metres.

#include "bout.as"

namespace figures {

const double tickWidth = 0.11; // Along the axis of time.
const int horizon = 44;        // The ticks that the axis shows.

draw::Color colorOf(const Node@ node) {
    return node.isBlocked ? draw::red.faded(0.7) : draw::sky.faded(0.7);
}

draw::Color shotColor(double height) {
    return height > 1.05 ? draw::purple : height > 0.4 ? draw::slate : draw::orange;
}

// A clip from above: an arc that bows to its left, so that going and returning differ, or a ring if it stays put.
void branch(const motion::MotionGraph@ graph, const Node@ node, const draw::Color&in color, double width) {
    const Vec2 travel = graph.travelOf(node.clip);
    if (travel == Vec2()) {
        draw::circle(node.position, 0.04 + 0.008 * graph.lengthOf(node.clip), draw::none, color, width);
        return;
    }
    array<Vec2> arc;
    for (int i = 0; i <= 6; i++) {
        const double done = i / 6.0;
        arc.insertLast(node.position + travel * done + travel.perpendicular() * (0.7 * done * (1 - done)));
    }
    draw::path(arc, color, width);
}

// A clip with time along x. Its y is the body's, nudged by the head's height so that leaps and ducks part from waits.
void branchInTime(const motion::MotionGraph@ graph, const Node@ node, const Node@ parent, int now,
                  const draw::Color&in color, double width) {
    array<Vec2> points;
    const int last = min(graph.lengthOf(node.clip), now + horizon - node.start);
    for (int tick = max(0, now - node.start); tick <= last; tick++) {
        const double head = tick > 0 ? graph.stanceOf(node.clip, tick - 1).top
                                     : graph.stanceOf(parent.clip, graph.lengthOf(parent.clip) - 1).top;
        const double aside = node.position.y + (tick > 0 ? graph.stanceOf(node.clip, tick - 1).offset.y : 0.0);
        points.insertLast(Vec2((node.start + tick - now) * tickWidth, aside + 0.25 * (head - 1.8)));
    }
    if (points.length() > 1) draw::path(points, color, width);
}

// Takes a TreeCopy's nodes, and draws those nearest the root.
void treeInTime(const motion::MotionGraph@ graph, const array<Node@>@ nodes, int now) {
    branchInTime(graph, nodes[0], nodes[0], now, draw::ink, 3);
    int drawn = 0;
    for (int i = 0; i < nodes.length() && drawn < 500; i++) {
        for (int j = 0; j < nodes[i].children.length(); j++, drawn++) {
            branchInTime(graph, nodes[i].children[j], nodes[i], now, colorOf(nodes[i].children[j]), 1.5);
        }
    }
}

void pen() {
    draw::box(Vec2(), (penCorner + Vec2(0.3, 0.3)) * 2, draw::paper, draw::gray, 2);
}

draw::Color bodyColor(const Bout@ bout) {
    return bout.now - bout.latestHit < 8 ? draw::red : draw::blue;
}

// The gun and its shots, from above or from the side.
void shots(const Bout@ bout, bool isFromAbove) {
    for (int shot = bout.oldestShot(); shot < bout.range.shotCount; shot++) {
        Vec2 position;
        double height;
        if (!bout.range.shotAt(shot, bout.now, position, height) || position.x > 2.4 || abs(position.y) > 3.2) continue;
        const Vec2 tail = position - (position - bout.gun).limited(0.7);
        if (!isFromAbove) position.y = height;
        draw::line(isFromAbove ? tail : Vec2(tail.x, height), position, shotColor(height).faded(0.4), 3);
        draw::circle(position, 0.09, shotColor(height));
    }
    if (isFromAbove) {
        draw::circle(bout.gun, 0.22, draw::ink);
        draw::line(bout.gun, bout.gun + (bout.body().offset - bout.gun).normalized() * 0.55, draw::ink, 7);
    } else {
        draw::box(Vec2(bout.gun.x - 0.1, 0.8), Vec2(0.25, 1.6), draw::ink);
    }
}

void bodyFromAbove(const Bout@ bout) {
    const motion::Stance body = bout.body();
    draw::box(body.offset, body.halfSize * 2, bodyColor(bout).faded(0.45), bodyColor(bout), 2);
}

// The box that shots must miss, with a stick figure in it.
void bodyFromTheSide(const Bout@ bout) {
    const motion::Stance body = bout.body();
    const draw::Color color = bodyColor(bout);
    const double height = body.top - body.bottom;
    const Vec2 center(body.offset.x, body.bottom + height / 2);
    draw::box(center, Vec2(2 * body.halfSize.x, height), color.faded(0.15), color.faded(0.5), 1);
    const double lean = body.halfSize.x - 0.2;
    const double bend = min(0.3, 0.5 * (1.8 - height)) * min(1.0, height - 0.3);
    const Vec2 head(center.x - lean, body.top - 0.16);
    const Vec2 foot(center.x + lean + 0.05, body.bottom + 0.03);
    const Vec2 hip = foot + (head - foot) * 0.5 + Vec2(0.7 * bend, 0);
    const Vec2 shoulder = head + (hip - head) * 0.35;
    draw::path({head, hip, (hip + foot) / 2 - Vec2(1.2 * bend, 0), foot}, color, 5);
    draw::line(shoulder, shoulder + Vec2(-0.17, -0.2 * height), color, 4);
    draw::circle(head, 0.16, color);
}

}
