// Drawing within one pane, whose middle is the origin. What would stick out is left out, or cut short.

#include "provided/figures.as"
#include "provided/marks.as"

namespace pane {

const Vec2 corner(6.3, 4.4);     // Metres from the middle to the top right.
const double arrowSeconds = 0.5; // A velocity is drawn as the way that it leads in this time.
const double longestPush = 1.9;  // Metres of arrow for the greatest acceleration.

bool holds(const Vec2&in point) {
    return abs(point.x) <= corner.x && abs(point.y) <= corner.y;
}

Vec2 clamped(const Vec2&in point, double margin) {
    return Vec2(clamp(point.x, margin - corner.x, corner.x - margin),
                clamp(point.y, margin - corner.y, corner.y - margin));
}

// The tip of a vector from a point inside, or else where it crosses the edge.
Vec2 tipOf(const Vec2&in from, const Vec2&in vector) {
    double fraction = 1;
    if (vector.x != 0) fraction = min(fraction, (sign(vector.x) * corner.x - from.x) / vector.x);
    if (vector.y != 0) fraction = min(fraction, (sign(vector.y) * corner.y - from.y) / vector.y);
    return from + vector * fraction;
}

void arrow(const Vec2&in from, const Vec2&in vector, const draw::Color&in color) {
    const double shortest = 0.3;
    if (vector.length() > shortest) draw::arrow(from, tipOf(from, vector), color, 3);
}

// It fades with age. A jump is a new start, and is not joined up.
void trail(const array<Vec2>&in points, const draw::Color&in color) {
    for (int i = 1; i < points.length(); i++) {
        if (!holds(points[i - 1]) || !holds(points[i]) || points[i].distanceTo(points[i - 1]) > 1) continue;
        draw::line(points[i - 1], points[i], draw::white.mixed(color, 0.1 + 0.7 * i / points.length()), 3);
    }
}

void vehicle(const Vec2&in position, double heading, const draw::Color&in color) {
    if (holds(position)) figures::dart(position, heading, 0.6, color);
}

void ring(const Vec2&in center, double radius) {
    const int pieces = 24;
    for (int i = 0; i < pieces; i++) {
        const Vec2 from = center + polar(radius, 2 * PI * i / pieces);
        const Vec2 to = center + polar(radius, 2 * PI * (i + 1) / pieces);
        if (holds(from) && holds(to)) draw::line(from, to, draw::purple);
    }
}

void mark(const show::Mark&in mark, const Vec2&in position) {
    if (!isFinite(mark.vector.lengthSquared()) || !isFinite(mark.radius)) return;
    if (mark.kind == show::desiredVelocity) {
        arrow(position, mark.vector * arrowSeconds, draw::sky);
    } else if (mark.kind == show::feelerLine) {
        draw::line(position, tipOf(position, mark.vector - position), draw::purple, 2);
    } else if (mark.kind == show::guideCircle) {
        ring(mark.vector, mark.radius);
    } else {
        draw::dashes(position, tipOf(position, mark.vector - position), draw::purple.faded(0.6), 1.5);
        if (holds(mark.vector)) draw::circle(mark.vector, 0.2, draw::purple);
    }
}

}
