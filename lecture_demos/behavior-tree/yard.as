// The places in the yard, and the fire that can be dragged about it.

#include "common/dragging.as"

const Vec2 yardCorner(4.5, 6.5);
const array<Vec2> posts = {Vec2(-2.5, -4.8), Vec2(2.5, 4.8)};
const double fireRadius = 1;

class Fire : dragging::Pin {
    Fire() { super(Vec2(), 1.3 * fireRadius); }

    void drag(const Vec2&in where) override {
        Pin::drag(where);
        const Vec2 limit = yardCorner - Vec2(fireRadius, fireRadius);
        position = Vec2(clamp(position.x, -limit.x, limit.x), clamp(position.y, -limit.y, limit.y));
    }
}

Fire fire;
double alarmRadius; // From the fire's centre. Nearer than this, the guard no longer feels safe.
