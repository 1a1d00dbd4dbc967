// A turret's two decisions. README.md has the tasks.

#include "provided/target.as"

// Task 1. The index of the living target that is nearest to the turret, or -1 if none is alive.
int chooseTarget(Vec2 turret, array<Target> targets) {
    // BEGIN SOLUTION
    // STARTER: return -1;
    int nearest = -1;
    double least = INF;
    for (int i = 0; i < targets.length(); i++) {
        if (!targets[i].isAlive) continue;
        const double distance = turret.distanceTo(targets[i].position);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
    // END SOLUTION
}

// Task 2. A point to fire towards, so that a shot that leaves now hits the target.
Vec2 aimAt(Vec2 turret, Target target) {
    // BEGIN SOLUTION
    // STARTER: return target.position;
    const int rounds = 20; // Each at least halves the error, as the shot is at least twice as fast.
    Vec2 aim = target.position;
    for (int round = 0; round < rounds; round++) aim = target.positionAfter(turret.distanceTo(aim) / shotSpeed);
    return aim;
    // END SOLUTION
}
