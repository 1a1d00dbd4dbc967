// The level and the legs that carry out a guard's orders, for the tests and the demo. A submission cannot use these.

#include "types.as"

const double bodyRadius = 0.4;

// A room round the origin, and the blocks in it.
class Level {
    Vec2 corner; // The top right.
    array<array<Vec2>> blocks;
    geo::Walls@ walls;
    geo::Walls@ footing; // Where the centre of a body can be.
    nav::Map@ map;

    Level(const Vec2&in corner, const array<array<Vec2>>&in blocks) {
        this.corner = corner;
        this.blocks = blocks;
        @walls = geo::Walls(blocks, corner * -1, corner);
        @footing = geo::Walls(blocks, corner * -1, corner, bodyRadius);
        @map = nav::visibilityMap(footing);
    }

    Vec2 nearestFooting(const Vec2&in point) const {
        return map.nearestOpen(Vec2(clamp(point.x, -corner.x, corner.x), clamp(point.y, -corner.y, corner.y)));
    }

    nav::Route@ way(const Vec2&in from, const Vec2&in to) const {
        return map.findRoute(nearestFooting(from), nearestFooting(to));
    }
}

class Body {
    Vec2 position;
    double heading;
    double stride; // Metres, in the latest tick.
    private const Level@ level;
    private Vec2 destination;
    private array<Vec2> corners; // Of the rest of the way there, with the next one last.

    Body(const Level@ level, const Vec2&in position, double heading) {
        @this.level = level;
        this.position = position;
        this.heading = heading;
        destination = position;
    }

    void obey(const Orders&in orders, double seconds) {
        const Vec2 before = position;
        walk(orders.destination, orders.speed * seconds);
        const bool isMoving = stride > 1e-9;
        const double turn = isMoving ? wrapAngle((position - before).angle() - heading) : orders.turnRate * seconds;
        heading = wrapAngle(heading + clamp(turn, -rules::fastestTurn * seconds, rules::fastestTurn * seconds));
    }

    private void walk(const Vec2&in to, double metres) {
        if (to != destination) {
            destination = to;
            corners = level.way(position, to).points();
            corners.reverse();
        }
        stride = 0;
        while (!corners.isEmpty()) {
            const double gap = position.distanceTo(corners.last());
            if (gap > metres - stride) {
                position = lerp(position, corners.last(), (metres - stride) / gap);
                stride = metres;
                return;
            }
            position = corners.last();
            stride += gap;
            corners.removeLast();
        }
    }
}

bool isFiniteMood(const Mood&in mood) {
    return isFinite(mood.pleasure) && isFinite(mood.arousal) && isFinite(mood.dominance);
}

// Why no body could obey them; empty if one can.
string flawIn(const Orders&in orders) {
    if (!orders.destination.isFinite()) return "the destination is NaN or infinite";
    if (!isFinite(orders.turnRate)) return "the turn rate is " + orders.turnRate;
    if (!isFiniteMood(orders.mood)) return "the mood is NaN or infinite";
    if (isFinite(orders.speed) && orders.speed >= 0 && orders.speed <= rules::runSpeed + 0.0001) return "";
    return "the speed is " + orders.speed + ", and must be from 0 to " + rules::runSpeed;
}

pad::Mood toEngine(const Mood&in mood) {
    return pad::Mood(mood.pleasure, mood.arousal, mood.dominance);
}

Mood fromEngine(const pad::Mood&in mood) {
    return Mood(mood.pleasure, mood.arousal, mood.dominance);
}
