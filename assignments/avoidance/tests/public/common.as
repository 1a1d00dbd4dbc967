// What every task's checks use: random parts of a case, words for the messages, and the two panes of a replay.

#include "provided/figures.as"
#include "provided/oracle.as"

const double formulaTolerance = 0.0001; // For times, normals and the places of lines.
const double limitTolerance = 0.001;    // m/s by which a velocity may be too fast, or over a line.

Vec2 randomVelocity(double maxSpeed) {
    return random::direction() * maxSpeed * sqrt(random::uniform(0.02, 0.98));
}

double randomHorizon() {
    return random::between(3, 8) / 2.0;
}

double randomStep() {
    return random::between(2, 5) / 20.0;
}

Agent@ randomAgent() {
    const double maxSpeed = random::uniform(1.5, 2.5);
    return Agent(random::direction() * random::uniform(0, 5), randomVelocity(maxSpeed), random::uniform(0.3, 0.6),
                 maxSpeed);
}

// With a gap between the two rims in that range, which is negative if they overlap. It is no faster than `self` can be.
Agent@ randomNeighbor(const Agent&in self, double leastGap, double mostGap) {
    const double radius = random::uniform(0.3, 0.6);
    const Vec2 offset = random::direction() * (self.radius + radius + random::uniform(leastGap, mostGap));
    return Agent(self.position + offset, randomVelocity(self.maxSpeed), radius, self.maxSpeed);
}

// How far outside a limit a velocity is; negative inside.
double breach(const crowd::HalfPlane&in limit, const Vec2&in velocity) {
    return (limit.point - velocity).dot(limit.normal);
}

string number(double value) {
    return isFinite(value) && abs(value) < 1e6 ? text::fixed(value, 4) : "" + value;
}

string describe(const Vec2&in vector) {
    return "(" + number(vector.x) + ", " + number(vector.y) + ")";
}

string describe(const Agent&in agent) {
    return "at " + describe(agent.position) + ", velocity " + describe(agent.velocity) + ", radius " +
           number(agent.radius);
}

string describe(const crowd::HalfPlane&in limit) {
    return "point " + describe(limit.point) + ", normal " + describe(limit.normal);
}

string describe(const Wall&in wall) {
    return "from " + describe(wall.from) + " to " + describe(wall.to);
}

// The agents of a case, a line each.
string roll(const Agent&in self, const array<Agent>&in others) {
    string lines = "self   " + describe(self) + ", top speed " + number(self.maxSpeed);
    for (int i = 0; i < others.length(); i++) lines += "\nother  " + describe(others[i]);
    return lines;
}

// What is wrong with a result, if anything. A check finds it, draws it, and only then fails.
class Fault {
    string diagnosis;
    string message;

    bool exists() const { return !diagnosis.isEmpty(); }

    // Only the first is kept, so test for the most specific cause first.
    void unless(bool holds, const string&in cause, const string&in words) {
        if (holds || exists()) return;
        diagnosis = cause;
        message = words;
    }

    void unlessPossible(const Vec2&in velocity, double maxSpeed) {
        unless(velocity.isFinite(), "not-a-number", "that is not a finite velocity");
        if (exists() || velocity.length() <= maxSpeed + limitTolerance) return;
        unless(false, "too-fast", "its speed is " + number(velocity.length()) + ", and the top is " + number(maxSpeed));
    }
}

// What is drawn next fills the left pane, for -1, the right one, for 1, or the only one, for 0.
void beginPane(int side, const string&in heading, const Vec2&in center, double halfWidth) {
    const Vec2 middle(5.2 * side, 0);
    draw::origin(Vec2());
    draw::focus(Vec2(-10.4, -5.2), Vec2(10.4, 6.2));
    draw::box(middle, Vec2(10, 10), draw::white, draw::mist);
    draw::label(middle + Vec2(0, 5), heading, draw::ink, 20, 18);
    draw::origin(middle - center * 5 / halfWidth, 5 / halfWidth);
}

void beginVelocityPane(int side, double view) {
    beginPane(side, "Velocities up to " + text::fixed(view, 2) + " m/s", Vec2(), 1.2 * view);
    figures::velocitySpace(view);
}

void drawMoving(const Agent&in agent, const draw::Color&in color) {
    figures::agent(agent, color);
    draw::arrow(agent.position, agent.position + agent.velocity, color, 3);
}

void drawGround(const Agent&in self, const array<Agent>&in others, const array<Wall>&in walls = array<Wall>()) {
    double extent = 1.5 * self.maxSpeed;
    for (int i = 0; i < others.length(); i++) {
        extent = max(extent, others[i].position.distanceTo(self.position) + 1 + others[i].velocity.length());
    }
    for (int i = 0; i < walls.length(); i++) {
        extent = max(extent, max(walls[i].from.distanceTo(self.position), walls[i].to.distanceTo(self.position)));
    }
    draw::legend("self", draw::sky);
    beginPane(-1, "On the ground, with a second's travel", self.position, extent);
    figures::walls(walls);
    for (int i = 0; i < others.length(); i++) drawMoving(others[i], draw::orange);
    drawMoving(self, draw::sky);
}

void drawVelocity(const string&in meaning, const Vec2&in velocity, double view, const draw::Color&in color) {
    draw::legend(meaning, color);
    figures::velocity(velocity, view, color);
}
