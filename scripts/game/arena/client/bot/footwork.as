// Where a bot steps: it tries a ring of directions, and takes the one that leads somewhere best.

#include "../scene.as"

namespace bot {

const int DIRECTIONS = 16;
const double BODY_RADIUS = 0.4;
const double STEP_METRES = 1.2;
const double SAFETY_METRES = 1;

// `danger` is the outline of the boss's zone, or null. The result is zero when standing is best.
Vec2 chooseDirection(const Vec2&in from, double range, array<Vec2>@ danger) {
    Vec2 best;
    double leastCost = costAt(from, range, danger) - 0.3; // A small gain is not worth the fidgeting.
    for (int i = 0; i < DIRECTIONS; i++) {
        Vec2 direction = polar(1, 2 * PI * i / DIRECTIONS);
        Vec2 to = from + direction * STEP_METRES;
        double cost = costAt(to, range, danger) + (scene::isLava(to + direction) ? 2 : 0);
        if (cost >= leastCost || !ghosts::isClear(from + direction * 0.2, to, BODY_RADIUS)) continue;
        leastCost = cost;
        best = direction;
    }
    return best;
}

double costAt(const Vec2&in point, double range, array<Vec2>@ danger) {
    Vec2 boss = scene::boss().position;
    double cost = abs(point.distanceTo(boss) - range);
    cost += 0.5 * max(0.0, point.length() - 10); // Near the walls there is no room to dodge.
    if (point.distanceTo(boss) < scene::boss().size.x / 2 + BODY_RADIUS) cost += 20;
    if (scene::isLava(point)) cost += 30 + 2 * point.length(); // The way out of a pool is towards the middle.
    if (scene::isSheltered(point)) cost += 30;
    if (!ghosts::isClear(point, boss)) cost += 3;
    if (danger !is null) cost += 8 * max(0.0, SAFETY_METRES - geo::signedDistance(danger, point));
    return cost;
}

}
