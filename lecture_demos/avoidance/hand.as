// What is on show, and how the mouse takes hold of it.

#include "common/dragging.as"
#include "picture.as"

Settings settings;
array<Trial@> trials; // One for each column.
int chosen;           // The agent whose velocity space is shown.
double time;          // Of the picture, since the round began.

// Picks an agent in any column, and carries it in all three.
class Hand : dragging::Target {
    private int column;
    private Vec2 place;
    private bool isHolding;

    bool pick(const Vec2&in where) {
        column = int(clamp(round(where.x / columnWidth) + 1, 0.0, 2.0));
        const Trial@ trial = trials[column];
        double nearest = settings.radius + 0.4;
        bool isFound = false;
        for (int i = 0; i < trial.walk.agents.length(); i++) {
            const double distance = trial.positionAt(i, time).distanceTo(onGround(where));
            if (distance >= nearest) continue;
            nearest = distance;
            chosen = i;
            isFound = true;
        }
        return isFound;
    }

    bool grab(const Vec2&in where) override {
        isHolding = pick(where);
        place = trials[column].walk.agents[chosen].position;
        return isHolding;
    }

    void drag(const Vec2&in where) override {
        const Vec2 spot = onGround(where);
        if (trials[column].walk.roomAt(spot) >= settings.radius) place = spot;
    }

    void drop(const Vec2&in where) override { letGo(); }
    void letGo() { isHolding = false; }

    void hold() const {
        for (int i = 0; i < trials.length() && isHolding; i++) {
            trials[i].walk.agents[chosen].position = place;
            trials[i].walk.agents[chosen].velocity = Vec2();
        }
    }

    private Vec2 onGround(const Vec2&in where) const {
        const Vec2 offset = where - centerOf(column);
        const Vec2 most = groundSize / 2;
        return Vec2(clamp(offset.x, -most.x, most.x), clamp(offset.y, -most.y, most.y)) / scaleFor(trials[0].walk);
    }
}
