// Four ways for agents to be in one another's way, for the tests and the demo. Each is centred on the origin.

#include "walk.as"

namespace scenes {

// No scene is exactly symmetrical.
Vec2 jitter() {
    return random::direction() * random::uniform(0.02, 0.08);
}

// Each goes to the opposite side. Two make a head-on pair.
Walk@ circle(int count, double radius) {
    const double ring = max(3.6, 0.6 * count * (radius + 0.05));
    Walk walk;
    for (int i = 0; i < count; i++) {
        const Vec2 start = polar(ring, PI + 2 * PI * i / count);
        walk.add(start + jitter(), jitter() - start, radius);
    }
    return walk;
}

// Two groups, two abreast. The first heads along +x, and the second is the same turned by an angle.
Walk@ twoGroups(int count, double radius, double angle, double front) {
    const double spacing = 2 * radius + 0.45;
    const double length = 2 * front + spacing * ((count - 1) / 4);
    Walk walk;
    for (int i = 0; i < count; i++) {
        const Vec2 start(-front - spacing * (i / 4), spacing * (i / 2 % 2 - 0.5));
        const double turn = angle * (i % 2);
        walk.add(start.rotated(turn) + jitter(), (start + Vec2(length, 0)).rotated(turn) + jitter(), radius);
    }
    return walk;
}

Walk@ streams(int count, double radius) {
    return twoGroups(count, radius, PI / 2, 3);
}

array<Vec2> pillar(const Vec2&in center) {
    return {center + Vec2(0.7, 0), center + Vec2(0, 0.4), center - Vec2(0.7, 0), center - Vec2(0, 0.4)};
}

// Two groups meet between two pillars.
Walk@ corridor(int count, double radius) {
    Walk@ walk = twoGroups(count, radius, PI, 3.2);
    const Vec2 corner(walk.goals[0].x + radius + 0.5, 1.1 + 4 * radius);
    walk.enclose(corner, {pillar(Vec2(-1.4, -0.45)), pillar(Vec2(1.4, 0.45))});
    return walk;
}

}
