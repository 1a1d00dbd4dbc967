// Draws the search, the funnel and the path. `progress` runs from 0 to 1 through a chapter.

#include "plan.as"
#include "stages.as"

const draw::Color corridorColor = draw::yellow.faded(0.4);
const draw::Color leftColor = draw::green;
const draw::Color rightColor = draw::red;

void drawCorridor(const Level@ level, const Plan@ plan, double fraction = 1) {
    for (int i = 0; i < plan.corridor.length() * min(fraction, 1.0); i++) {
        const bool isWater = level.mesh.areaOf(plan.corridor[i]) == waterArea; // Yellow would turn it green.
        draw::polygon(level.mesh.cell(plan.corridor[i]).outline(), isWater ? draw::sky : corridorColor, draw::gray, 1);
    }
}

void drawSearch(const Level@ level, const Plan@ plan, double progress) {
    const double spreadEnds = 0.55;
    const double corridorEnds = 0.75;
    drawCorridor(level, plan, (progress - spreadEnds) / (corridorEnds - spreadEnds));
    const int count = int(plan.expanded.length() * min(progress / spreadEnds, 1.0));
    for (int i = 0; i < count; i++) {
        const bool isLatest = i == count - 1 && progress < spreadEnds;
        draw::circle(level.mesh.positionOf(plan.expanded[i]), isLatest ? 0.36 : 0.2, draw::purple, draw::white);
    }
    if (progress > corridorEnds) draw::path(plan.byMiddles, draw::slate, 3);
    draw::readout("Expanded", count + " of " + level.mesh.nodeCount);
    draw::legend("An expanded portal", draw::purple);
}

// Where the side that runs from the apex to a string's next corner meets the portal.
Vec2 reachOf(const array<Vec2>&in taut, int apex, const Portal@ portal) {
    const Vec2 from = taut[apex];
    const Vec2 corner = taut[min(apex + 1, taut.length() - 1)];
    const Vec2 across = portal.left - portal.right;
    const double slant = (corner - from).cross(across);
    if (abs(slant) < 1e-6) return corner;
    return from + (corner - from) * ((portal.right - from).cross(across) / slant);
}

// The two strings agree as far as the apex, and leave it along the funnel's sides.
void drawStrings(const Strings@ strings, const Portal@ portal) {
    int apex = 0;
    while (apex + 1 < min(strings.left.length(), strings.right.length()) &&
           strings.left[apex + 1] == strings.right[apex + 1]) apex++;
    array<Vec2> settled = strings.left;
    settled.resize(apex + 1);
    const Vec2 left = reachOf(strings.left, apex, portal);
    const Vec2 right = reachOf(strings.right, apex, portal);
    draw::polygon({settled.last(), right, left}, draw::orange.faded(0.65));
    draw::line(settled.last(), left, leftColor, 4);
    draw::line(settled.last(), right, rightColor, 4);
    draw::path(settled, draw::blue, 6);
    draw::circle(settled.last(), 0.24, draw::white, draw::blue, 3);
}

void drawFunnel(const Level@ level, const Plan@ plan, double progress) {
    const double funnelEnds = 0.85;
    const int next = int(plan.funnels.length() * progress / funnelEnds);
    drawCorridor(level, plan);
    for (int i = 0; i < plan.portals.length(); i++) {
        const Portal@ portal = plan.portals[i];
        draw::line(portal.left, portal.right, i == next ? draw::ink : draw::slate, i == next ? 4.0 : 1.5);
        if (i < next) continue;
        draw::circle(portal.left, 0.13, leftColor);
        draw::circle(portal.right, 0.13, rightColor);
    }
    if (next < plan.funnels.length()) drawStrings(plan.funnels[next], plan.portals[next]);
    else drawPath(plan);
    draw::readout("Portal", min(next + 1, plan.portals.length()) + " of " + plan.portals.length());
    draw::legend("The funnel", draw::orange);
    draw::legend("Its left side", leftColor);
    draw::legend("Its right side", rightColor);
}

void drawPath(const Plan@ plan) {
    if (plan.isSubmitted) draw::path(plan.path, draw::blue, 6);
    else plan.route.draw(draw::blue, 6);
}

// Walks an agent along the path, over and over.
void drawWalker(const Plan@ plan, double radius, int tick) {
    const double speed = 9; // m/s
    double metres = tick * sim::tickSeconds * speed % (referee::lengthOf(plan.path) + speed / 2);
    for (int i = 1; i < plan.path.length(); i++) {
        const Vec2 leg = plan.path[i] - plan.path[i - 1];
        if (metres < leg.length()) {
            draw::circle(plan.path[i - 1] + leg.limited(metres), max(radius, 0.15), draw::sky, draw::blue, 3);
            return;
        }
        metres -= leg.length();
    }
}

// If it is off the mesh, a line leads to where the path really ends.
void drawEnd(const string&in name, const Vec2&in pin, const Vec2&in used) {
    draw::dashes(pin, used, draw::ink);
    draw::circle(pin, 0.32, draw::ink, draw::white, 3);
    draw::label(pin, name, draw::ink, 18, -24);
}
