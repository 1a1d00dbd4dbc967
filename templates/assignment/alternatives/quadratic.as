// Another correct solution. `fulcrum verify` gives it full marks only if the tests do not depend on the method.

#include "provided/target.as"

int chooseTarget(Vec2 turret, array<Target> targets) {
    PriorityQueue<int> living;
    for (int i = 0; i < targets.length(); i++) {
        if (targets[i].isAlive) living.push(i, (targets[i].position - turret).lengthSquared());
    }
    return living.isEmpty() ? -1 : living.pop();
}

// Solves |offset + velocity * t| = shotSpeed * t for the time of flight.
Vec2 aimAt(Vec2 turret, Target target) {
    const Vec2 offset = target.position - turret;
    const double a = shotSpeed * shotSpeed - target.velocity.lengthSquared();
    const double b = offset.dot(target.velocity);
    return target.positionAfter((b + sqrt(b * b + a * offset.lengthSquared())) / a);
}
