// What the demo needs of a guard's code, and the assignment's code in that shape.

#include "museum.as"

import bool canSee(Eyes eyes, Vec2 point, array<Wall> walls) from "submission";
import double levelAt(Vec2 ear, Sound sound, array<Wall> walls) from "submission";
import void startShift(Briefing briefing) from "submission";
import Orders think(Percepts percepts) from "submission";

interface Mind {
    void begin(const Level@ level, const Briefing&in briefing);
    bool sees(const Eyes&in eyes, const Vec2&in point);
    double hears(const Vec2&in ear, const Sound&in sound); // Decibels.
    Orders decide(const Percepts&in percepts);
    void drawStates(const Vec2&in corner, const Vec2&in opposite);
}

// Its states are private to it, so its diagram is of the names that its orders have carried, and the changes so far.
class SubmittedMind : Mind {
    private array<Wall> walls;
    private array<string> states;
    private array<Cell> changes; // From state x to state y.
    private Cell latest(-1, -1);
    private int maxStates = 7; // That there is room to draw.

    void begin(const Level@ level, const Briefing&in briefing) {
        const array<Vec2>@ ends = level.walls.ends();
        for (int i = 0; i < ends.length(); i += 2) walls.insertLast(Wall(ends[i], ends[i + 1]));
        startShift(briefing);
    }

    bool sees(const Eyes&in eyes, const Vec2&in point) { return canSee(eyes, point, walls); }
    double hears(const Vec2&in ear, const Sound&in sound) { return levelAt(ear, sound, walls); }

    Orders decide(const Percepts&in percepts) {
        const Orders orders = think(percepts);
        const string name = figures::shortName(orders.state);
        if (!states.contains(name) && states.length() < maxStates) states.insertLast(name);
        const int state = states.find(name);
        if (state != latest.y) latest = Cell(latest.y, state);
        if (latest.x >= 0 && latest.y >= 0 && !changes.contains(latest)) changes.insertLast(latest);
        return orders;
    }

    void drawStates(const Vec2&in corner, const Vec2&in opposite) {
        const Vec2 pill(4.2, 1.2);
        const Vec2 radii = (opposite - corner - pill) / 2;
        array<Vec2> places;
        for (int i = 0; i < states.length(); i++) {
            const Vec2 way = polar(1, PI / 2 - 2 * PI * i / max(5, states.length()));
            places.insertLast(lerp(corner, opposite, 0.5) + Vec2(way.x * radii.x, way.y * radii.y));
        }
        for (int i = 0; i < changes.length(); i++) {
            const Vec2 along = (places[changes[i].y] - places[changes[i].x]).normalized();
            const double toEdge = 0.15 + 0.5 / max(abs(along.x) / pill.x, abs(along.y) / pill.y);
            const Vec2 aside = along.perpendicular() * 0.18; // Keeps a change apart from its reverse.
            draw::arrow(places[changes[i].x] + along * toEdge + aside, places[changes[i].y] - along * toEdge + aside,
                        changes[i] == latest ? draw::blue : draw::gray, changes[i] == latest ? 4 : 2);
        }
        for (int i = 0; i < states.length(); i++) {
            draw::box(places[i], pill, i == latest.y ? draw::blue : draw::paper, draw::slate, 1);
            draw::label(places[i], states[i], i == latest.y ? draw::white : draw::ink, 16);
        }
    }
}
