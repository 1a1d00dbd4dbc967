// Draws the sky, and beside it one bird's neighbourhood, enlarged.

#include "hawk.as"
#include "provided/figures.as"
#include "solvers.as"

const array<draw::Color> compass = {draw::blue, draw::green, draw::orange, draw::purple};

// Birds that fly the same way have the same colour, so that order can be seen from the back of a room.
draw::Color colorOf(double heading) {
    const double place = (heading + PI) / (2 * PI) * compass.length();
    const int first = int(place);
    return compass[first % compass.length()].mixed(compass[(first + 1) % compass.length()], place - first);
}

void drawSky(const Sky@ sky) {
    const double size = max(0.45, sky.size.y / 170); // Larger than life in a wide sky.
    draw::box(sky.size / 2, sky.size, draw::white, draw::mist);
    for (int i = 0; i < sky.birds.length(); i++) {
        const double heading = sky.birds[i].body.forward.angle();
        figures::dart(sky.birds[i].body.position, heading, size, colorOf(heading));
    }
}

void drawHawk(const Hawk@ hawk) {
    if (!hawk.isPresent) return;
    draw::circle(hawk.position, hawk.reach, draw::red.faded(0.07), draw::red.faded(0.4), 1.5);
    figures::dart(hawk.position, hawk.heading, hawk.reach / 3.5, draw::red);
}

// In the lens, whose radius is 1. Lengths go by the square root, so that a weak force shows beside a strong one.
void drawForce(const Vec2&in force, const string&in name, const draw::Color&in color, int row) {
    const bool isNumber = isFinite(force.lengthSquared());
    const Vec2 tip = isNumber ? force.normalized() * min(0.95, sqrt(force.length() / birdAcceleration) * 1.3) : Vec2();
    if (tip.length() > 0.1) draw::arrow(Vec2(), tip, color, 5);
    const double y = -1.3 - 0.28 * row;
    draw::box(Vec2(0, y), Vec2(2, 0.24), color.faded(0.15));
    draw::box(Vec2(-0.96, y), Vec2(0.08, 0.24), color);
    draw::label(Vec2(-0.42, y), name, draw::ink, 16);
    draw::label(Vec2(0.56, y), isNumber ? text::fixed(min(force.length(), 999.0), 1) + " m/s²" : "NaN", draw::ink, 16);
}

void drawLens(const Sky@ sky, Bird@ bird, Solver@ solver) {
    const steer::Vehicle self = bird.body;
    const array<steer::Vehicle>@ neighbors = sky.neighborsOf(bird, solver.range);
    const double radius = 0.245 * sky.size.y;
    const Vec2 middle(sky.size.x + 1.15 * radius, 0.6 * sky.size.y);
    const double size = min(0.2, 1.3 * birdRadius / solver.range);
    draw::focus(Vec2(), Vec2(middle.x + 1.05 * radius, sky.size.y));
    draw::circle(self.position, solver.range, draw::none, draw::ink, 2);
    figures::dart(self.position, self.forward.angle(), max(0.6, sky.size.y / 120), draw::ink);
    draw::origin(middle, radius);
    draw::label(Vec2(0, 1), "The ringed bird sees", draw::ink, 17, 42);
    draw::label(Vec2(0, 1), neighbors.length() + " within " + text::fixed(solver.range, 1) + " m", draw::slate, 16, 19);
    draw::circle(Vec2(), 1, draw::white, draw::ink, 2);
    for (int i = 0; i < neighbors.length(); i++) {
        const Vec2 place = (neighbors[i].position - self.position) / solver.range;
        figures::dart(place, neighbors[i].forward.angle(), size, draw::gray);
    }
    const Forces forces = solver.forcesOn(self, neighbors);
    drawForce(forces.separation, "Separation", draw::red, 0);
    drawForce(forces.cohesion, "Cohesion", draw::green, 1);
    drawForce(forces.alignment, "Alignment", draw::blue, 2);
    figures::dart(Vec2(), self.forward.angle(), 1.2 * size, draw::ink);
}
