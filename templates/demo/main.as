// A chaser is pulled to a goal by a spring. To make the demo your own, replace step and show.

#include "common/dragging.as"
#include "common/ending.as"

const double frequency = 3; // Of the spring, in radians a second.
const int headlessTicks = 250;
const int trailLength = 120;

dragging::Pin goal(Vec2(2, 1), 0.8); // Where it starts, and how near a press must be to take hold of it.
Vec2 position(-6, -2);
Vec2 velocity(0, 8);
array<Vec2> trail;

// A parameter is a slider in a window, and --set damping=1 on the command line.
double readDamping() {
    return param::number("damping", 0.3, 0, 2);
}

void main() {
    readDamping(); // Every parameter must be read by the end of main.
    dragging::add(goal);
    metrics::plot("Distance to the goal (m)", {"distance"});
    draw::title("my-example");
    draw::caption("Drag the goal. Watch the chaser overshoot when the damping is below 1, and crawl when it is above.");
    draw::legend("Chaser", draw::blue);
    draw::legend("Goal", draw::orange);
    draw::focus(Vec2(-8, -5), Vec2(8, 5));
}

void onTick() {
    step(readDamping()); // Reading it in every tick makes the slider act at once, without a restart.
    const double distance = position.distanceTo(goal.position);
    metrics::record("time", sim::time());
    metrics::record("distance", distance);
    metrics::endRow();
    if (draw::isWatched()) show(distance);
    if (sim::tick() != headlessTicks) return;
    print("After " + text::fixed(sim::time(), 0) + " s the chaser is " + text::fixed(distance, 3) +
          " m from the goal.");
    ending::quitIfUnattended();
}

void step(double damping) {
    const Vec2 acceleration = (goal.position - position) * frequency * frequency - velocity * 2 * damping * frequency;
    velocity = velocity + acceleration * sim::tickSeconds;
    position = position + velocity * sim::tickSeconds;
    trail.insertLast(position);
    if (trail.length() > trailLength) trail.removeAt(0);
}

// A figure lasts for one tick, so everything is drawn again in each.
void show(double distance) {
    draw::path(trail, draw::sky, 4);
    draw::circle(goal.position, 0.5, draw::orange, draw::ink, goal.isHeld ? 4 : 1);
    draw::circle(position, 0.3, draw::blue);
    draw::readout("Distance", text::fixed(distance, 2) + " m");
}

void serverCmdClick(net::Client@ client, double x, double y) {
    goal.position = Vec2(x, y);
}

// The client forwards keys too, so this must be declared even though the demo uses none.
void serverCmdKey(net::Client@ client, string key) {}
