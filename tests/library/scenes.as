// Seeded rooms for the tests of maps.

#include "checks.as"

const Vec2 roomLow(0, 0);
const Vec2 roomHigh(24, 16);

Vec2 anywhere() {
    return Vec2(random::uniform(0, 24), random::uniform(0, 16));
}

// They overlap one another, and stay off the room's walls.
array<array<Vec2>> scatter(int count) {
    array<array<Vec2>> obstacles;
    for (int i = 0; i < count; i++) {
        Vec2 center(random::uniform(4, 20), random::uniform(4, 12));
        array<Vec2> outline = geo::disc(Vec2(), random::uniform(0.5, 1.4), 3 + random::below(4));
        double turn = random::uniform(0, PI);
        for (int corner = 0; corner < outline.length(); corner++) {
            outline[corner] = center + outline[corner].rotated(turn);
        }
        obstacles.insertLast(outline);
    }
    return obstacles;
}

double lengthOf(const array<Vec2>&in path) {
    double length = 0;
    for (int i = 1; i < path.length(); i++) length += (path[i] - path[i - 1]).length();
    return path.isEmpty() ? INF : length;
}

// By the plain geometry, which shares nothing with the maps.
double clearanceOf(const array<Vec2>&in path, const array<array<Vec2>>&in obstacles) {
    double least = INF;
    for (int i = 1; i < path.length(); i++) {
        for (int each = 0; each < obstacles.length(); each++) {
            least = min(least, geo::clearance(obstacles[each], path[i - 1], path[i]));
        }
    }
    return least;
}
