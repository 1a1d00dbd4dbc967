#include "checks.as"
#include "common/ai/wall_following.as"

const double dt = 0.032;
const Vec2 middle(10, 10);

// Returns the angle through which it goes round the middle in a minute.
double circuit(const geo::Walls@ walls, const Vec2&in start, wall::Side side) {
    steer::Vehicle body(start);
    body.maxSpeed = 2;
    double angle = 0;
    for (int tick = 0; tick * dt < 60; tick++) {
        const Vec2 before = body.position - middle;
        body.advance(wall::follow(body, walls, 1, side), dt);
        angle += wrapAngle((body.position - middle).angle() - before.angle());
        expectNear(walls.nearest(body.position).distanceTo(body.position), 1, 0.35, "the gap");
    }
    return angle;
}

void lapsMatchThePerimeter() {
    geo::Walls block({geo::rectangle(Vec2(7, 7), Vec2(13, 13))}, Vec2(), middle * 2);
    const double outside = 120 / (4 * 6 + 2 * PI); // Laps in 120 m. The corners make up one circle.
    expectNear(circuit(block, Vec2(10, 6), wall::onLeft) / (2 * PI), outside, 0.2, "laps with the block on its left");
    expectNear(circuit(block, Vec2(10, 6), wall::onRight) / (2 * PI), -outside, 0.2, "laps the other way");
    expectNear(circuit(block, Vec2(10, 1), wall::onRight) / (2 * PI), 120.0 / (4 * 18), 0.1, "laps of the room");
}

void onlyARecordIsProgress() {
    wall::Progress progress;
    for (int x = 0; x <= 8; x++) progress.update(Vec2(x, 10), middle, 0.25);
    for (int x = 7; x >= 5; x--) progress.update(Vec2(x, 10), middle, 0.25);
    expect(!progress.isStuck(), "it is patient for under a second");
    progress.update(Vec2(6, 10), middle, 0.25);
    expect(progress.isStuck() && progress.record == 2, "winning back old ground is no progress");
    progress.update(Vec2(6, 10), Vec2(0, 30), 0.25);
    expect(!progress.isStuck(), "a new goal starts it afresh");
}

void main() {
    lapsMatchThePerimeter();
    onlyARecordIsProgress();
    expectError(function() { wall::follow(steer::Vehicle(), null, 1); }, "not null");
    expectError(function() { wall::follow(steer::Vehicle(), geo::Walls({}, Vec2(), middle), 0.2); }, "radius of 0.5");
    expectError(function() { wall::Progress bad; bad.patience = 0; bad.update(Vec2(), middle, dt); }, "patience");
    sim::quit();
}
