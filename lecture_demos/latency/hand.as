// Lets the mouse move a player on the server, which is a change that no client can predict.

#include "common/dragging.as"
#include "picture.as"

class Hand : dragging::Target {
    Seat@ held; // Null when there is none.
    private Vec2 panel;
    private Vec2 position;

    // A player can be picked up in any panel, where the server has it.
    bool grab(const Vec2&in where) override {
        const double reach = 1.5;
        panel = panelCenter(int(clamp(round(where.x / panelSpacing) + server, 0.0, viewCount - 1.0)));
        const Vec2 point = where - panel;
        Seat@ nearest = point.distanceTo(blue.body.position) < point.distanceTo(orange.body.position) ? blue : orange;
        if (point.distanceTo(nearest.body.position) > reach) return false;
        @held = nearest;
        drag(where);
        return true;
    }

    void drag(const Vec2&in where) override {
        const double radius = held.body.getNumber("radius");
        const Vec2 most = roomSize / 2 - Vec2(radius, radius);
        position = Vec2(clamp(where.x - panel.x, -most.x, most.x), clamp(where.y, -most.y, most.y));
    }

    void drop(const Vec2&in where) override { @held = null; }

    // In every tick, since its client may be steering it away.
    void hold() { held.body.setPosition(position); }
}
