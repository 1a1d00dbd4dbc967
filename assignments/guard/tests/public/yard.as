// The level of every scene: a locked store and two walls, with a clear path round the outside for the patrol.

#include "common.as"

const Vec2 routeCorner(10, 6);
const Vec2 innerCorner(7.5, 3.5); // Leads lie within this, where no patrol passes by chance.

bool isWithin(const Vec2&in point, const Vec2&in corner) {
    return abs(point.x) <= corner.x && abs(point.y) <= corner.y;
}

Vec2 randomPointWithin(const Vec2&in corner) {
    return Vec2(random::uniform(-corner.x, corner.x), random::uniform(-corner.y, corner.y));
}

// The first block is the store.
Level@ randomLevel() {
    const Vec2 store = randomPointWithin(Vec2(1.5, 1));
    array<array<Vec2>> blocks = {geo::rectangle(store - Vec2(1.8, 1.8), store + Vec2(1.8, 1.8))};
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 middle = Vec2(5.8 * side, 0) + randomPointWithin(Vec2(0.7, 2));
        const Vec2 half(0.25, random::uniform(1, 1.8));
        blocks.insertLast(geo::rectangle(middle - half, middle + half));
    }
    return Level(routeCorner + Vec2(1.8, 1.8), blocks);
}

// Four to six points, either way round, from any of them.
Briefing randomBriefing(const Mood&in temperament) {
    array<Vec2> loop;
    for (int side = -1; side <= 1; side += 2) {
        loop.insertLast(routeCorner * side);
        if (random::chance(0.5)) loop.insertLast(Vec2(random::uniform(-4, 4), routeCorner.y * side));
        loop.insertLast(Vec2(-routeCorner.x, routeCorner.y) * side);
    }
    if (random::chance(0.5)) loop.reverse();
    Briefing briefing;
    const int first = random::below(loop.length());
    for (int i = 0; i < loop.length(); i++) briefing.route.insertLast(loop[(first + i) % loop.length()]);
    briefing.refuge = Vec2(8.3 * randomSign(), random::uniform(-3, 3));
    briefing.temperament = temperament;
    return briefing;
}

// One that is not afraid until it has been hit twice.
Mood randomTemperament() {
    return Mood(random::uniform(-0.5, 0.5), random::uniform(-0.5, 0.5), random::uniform(0.1, 0.9));
}

// The level in text: two characters to the metre across, and one down.
class Sketch {
    private const Level@ level;
    private Grid<string> marks;

    Sketch(const Level@ level) {
        @this.level = level;
        marks = Grid<string>(int(4 * level.corner.x) + 1, int(2 * level.corner.y) + 1, " ");
        for (int y = 0; y < marks.height; y++) {
            for (int x = 0; x < marks.width; x++) {
                const Vec2 middle(-level.corner.x + 0.5 * x + 0.25, level.corner.y - y - 0.5);
                const bool isEdge = x == 0 || y == 0 || x == marks.width - 1 || y == marks.height - 1;
                if (isEdge || !level.walls.isOpen(middle)) marks[x, y] = "#";
            }
        }
    }

    void mark(const Vec2&in point, const string&in character) {
        marks[int(2 * (point.x + level.corner.x)), int(level.corner.y - point.y)] = character;
    }

    string lines() const {
        string all;
        for (int y = 0; y < marks.height; y++) {
            for (int x = 0; x < marks.width; x++) all += marks[x, y];
            all += "\n";
        }
        return all;
    }
}
