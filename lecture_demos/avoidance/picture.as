// Draws a column for each method: the ground, the chosen agent's velocity space, and the figures.

#include "provided/figures.as"
#include "trial.as"

const Vec2 groundSize(10, 10);
const double columnWidth = 10.4;
const Vec2 velocityCenter(-1.6, -8.7); // From the middle of the ground.
const double velocityRadius = 3.15;

// The colours of the plots' first three lines.
draw::Color colorOf(crowd::CrowdModel method) {
    if (method == crowd::orca) return draw::green;
    return method == crowd::vo ? draw::blue : draw::orange;
}

Vec2 centerOf(int column) {
    return Vec2(columnWidth * (column - 1), 0);
}

// What a scene is multiplied by to fit the ground.
double scaleFor(const Walk@ walk) {
    Vec2 extent;
    for (int i = 0; i < walk.goals.length(); i++) {
        const Vec2 start = walk.trails[i][0];
        extent.x = max(extent.x, max(abs(start.x), abs(walk.goals[i].x)));
        extent.y = max(extent.y, max(abs(start.y), abs(walk.goals[i].y)));
    }
    const double margin = walk.agents[0].radius + 0.65;
    return min(groundSize.x / (extent.x + margin), groundSize.y / (extent.y + margin)) / 2;
}

// A whisker for each change of velocity makes a wobble of a few centimetres plain from the back of the room.
void drawWhiskers(const array<Vec2>&in trail, double step, const draw::Color&in color) {
    const double secondsShown = 2;
    for (int i = 1; i + 1 < trail.length(); i++) {
        const Vec2 change = (trail[i + 1] - trail[i] * 2 + trail[i - 1]) / step;
        draw::line(trail[i], trail[i] + (change * secondsShown).limited(0.9), color, 2);
    }
}

void drawWalkers(const Trial@ trial, int chosen, double time, double step) {
    const Walk@ walk = trial.walk;
    const draw::Color color = colorOf(trial.method);
    figures::room(walk);
    for (int i = 0; i < walk.agents.length(); i++) {
        array<Vec2> trail = walk.trails[i];
        trail.last() = trial.positionAt(i, time);
        draw::path(trail, i == chosen ? draw::ink : color.faded(0.7), i == chosen ? 3 : 2);
        draw::circle(walk.goals[i], 0.12, draw::white, i == chosen ? draw::ink : color, 2);
    }
    drawWhiskers(walk.trails[chosen], step, draw::slate);
    for (int i = 0; i < walk.agents.length(); i++) {
        Agent shown = walk.agents[i];
        shown.position = trial.positionAt(i, time);
        const draw::Color own = i == chosen ? draw::ink : color;
        if (walk.hasArrived[i]) draw::circle(shown.position, shown.radius, own.faded(0.15));
        else if (i == chosen) draw::circle(shown.position, shown.radius, draw::ink);
        else figures::agent(shown, own);
        if (trial.before.overlapOf(i) > 0.02) draw::circle(shown.position, shown.radius, draw::none, draw::red, 4);
    }
}

// The obstacles and limits are the engine's, so a submission's velocity can be checked against them.
void drawChoice(const Trial@ trial, int agent, const Settings&in settings) {
    figures::velocitySpace(topSpeed);
    if (trial.walk.hasArrived[agent]) draw::label(Vec2(), "It has arrived", draw::slate);
    if (trial.isOver() || trial.walk.hasArrived[agent]) return;
    const Agent@ self = trial.before.agents[agent];
    const array<Agent>@ neighbors = trial.before.neighborsOf(agent);
    const array<crowd::HalfPlane>@ limits = oracle::agentLimits(self, neighbors, settings.horizon, settings.step);
    const draw::Color color = colorOf(trial.method);
    for (int i = 0; i < neighbors.length(); i++) {
        if (trial.method == crowd::orca) figures::forbidden(limits[i], topSpeed, color);
        else figures::cone(self, neighbors[i], trial.method == crowd::rvo, settings.horizon, topSpeed, color);
    }
    const array<crowd::HalfPlane>@ walls = oracle::wallLimits(self, trial.before.walls, wallHorizon);
    for (int i = 0; i < walls.length(); i++) figures::forbidden(walls[i], topSpeed, draw::slate);
    figures::velocity(trial.before.preferredBy(agent), topSpeed, draw::purple, 6);
    figures::velocity(trial.walk.agents[agent].velocity, topSpeed, draw::ink, 3);
}

void drawFigure(int row, const string&in name, const string&in value, const draw::Color&in color) {
    const Vec2 at(3.35, velocityCenter.y + 2.1 * (1 - row));
    draw::label(at, name, draw::slate, 15, 11);
    draw::label(at, value, color, 19, -11);
}

void drawColumn(int column, const Trial@ trial, int chosen, double time, const Settings&in settings) {
    draw::origin(centerOf(column));
    draw::box(Vec2(), groundSize, draw::white, draw::mist);
    string heading = trial.method == crowd::vo ? "each dodges alone" : "each does half";
    if (trial.method == crowd::orca) heading = "sides are agreed";
    if (!trial.problem.isEmpty()) heading = "stopped by a fault";
    draw::label(Vec2(0, groundSize.y / 2), nameOf(trial.method) + ": " + heading, colorOf(trial.method), 19, 16);
    drawFigure(0, "Swerving", text::fixed(trial.swerving, 1) + " m/s", draw::ink);
    drawFigure(1, "Overlap", text::fixed(trial.overlap, 2) + " m", trial.overlap > 0.02 ? draw::red : draw::ink);
    drawFigure(2, "Arrived", trial.walk.arrivals() + " of " + trial.walk.agents.length(), draw::ink);
    draw::origin(centerOf(column), scaleFor(trial.walk));
    drawWalkers(trial, chosen, time, settings.step);
    draw::origin(centerOf(column) + velocityCenter, velocityRadius / topSpeed);
    drawChoice(trial, chosen, settings);
}
