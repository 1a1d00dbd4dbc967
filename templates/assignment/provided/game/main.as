// What `fulcrum run` shows: the submission's turret against targets that fly past. Nothing here is graded.

#include "common/ending.as"
#include "provided/picture.as"

import int chooseTarget(Vec2 turret, array<Target> targets) from "submission";
import Vec2 aimAt(Vec2 turret, Target target) from "submission";

const Vec2 turret(0, -6);
const Vec2 corner(13, 8); // Of the field, whose centre is (0, 0).
const int reloadTicks = 45;
const int headlessTicks = 900;
const int stepsPerShot = 100000;

array<Target> targets(6);
Vec2 shot;
Vec2 shotVelocity; // Zero when no shot is in the air.
int shots;
int hits;

void main() {
    draw::title("Aiming a turret");
    draw::caption("The turret should pick the nearest living target, and fire ahead of it.");
    draw::focus(corner * -1, corner);
    for (int i = 0; i < targets.length(); i++) {
        targets[i].position = Vec2(random::uniform(-corner.x, corner.x), 1.3 * i - 1);
        targets[i].velocity = Vec2(random::uniform(0.2, 0.5) * shotSpeed * (i % 2 == 0 ? 1 : -1), 0);
    }
}

void onTick() {
    if (sim::tick() % reloadTicks == 1) fire();
    shot = shot + shotVelocity * sim::tickSeconds;
    for (int i = 0; i < targets.length(); i++) moveTarget(targets[i]);
    show();
    if (sim::tick() != headlessTicks) return;
    print(hits + " of " + shots + " shots hit.");
    ending::quitIfUnattended();
}

void fire() {
    sim::limitSubmission(stepsPerShot); // An endless loop then stops with the student's line.
    shotVelocity = Vec2();
    const int choice = chooseTarget(turret, targets);
    if (choice < 0 || choice >= targets.length()) return;
    const Vec2 aim = aimAt(turret, targets[choice]);
    if (!aim.isFinite()) return;
    shot = turret;
    shotVelocity = (aim - turret).normalized() * shotSpeed;
    shots++;
}

void moveTarget(Target@ target) {
    target.position = target.positionAfter(sim::tickSeconds);
    if (target.isAlive && shotVelocity != Vec2() && shot.distanceTo(target.position) <= targetRadius) {
        target.isAlive = false;
        shotVelocity = Vec2();
        hits++;
    }
    if (abs(target.position.x) > corner.x) { // It comes back to life at the other side.
        target.position.x = -sign(target.position.x) * corner.x;
        target.isAlive = true;
    }
}

void show() {
    draw::box(Vec2(), corner * 2, draw::white, draw::gray);
    if (shotVelocity != Vec2()) draw::arrow(shot - shotVelocity * 0.1, shot, draw::blue, 4);
    drawTurret(turret);
    for (int i = 0; i < targets.length(); i++) drawTarget(targets[i].position, targets[i].isAlive);
    draw::readout("Shots", "" + shots);
    draw::readout("Hits", "" + hits);
}
