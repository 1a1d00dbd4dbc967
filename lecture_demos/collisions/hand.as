// The mouse: it flips a switch, or takes a thing away from the tour.

#include "common/dragging.as"
#include "picture.as"
#include "tour.as"

class Hand : dragging::Target {
    Thing@ held; // Null when there is none.
    private array<Thing@>@ things;
    private Tour@ tour;
    private Vec2 offset;

    Hand(array<Thing@>@ things, Tour@ tour) {
        @this.things = things;
        @this.tour = tour;
    }

    bool grab(const Vec2&in where) override {
        @held = thingAt(where);
        if (held is null) return false;
        tour.stop();
        offset = held.body.position - where;
        return true;
    }

    void drag(const Vec2&in where) override {
        const Vec2 limit = floorSize / 2 - Vec2(held.radius, held.radius);
        const Vec2 wanted = where + offset - floorCenter;
        held.goal = floorCenter + Vec2(clamp(wanted.x, -limit.x, limit.x), clamp(wanted.y, -limit.y, limit.y));
    }

    void drop(const Vec2&in where) override { @held = null; }

    void click(const Vec2&in where) {
        if (thingAt(where) !is null) return;
        // Last first, since that one is drawn on top.
        for (int i = things.length() - 1; i >= 0; i--) {
            for (int flag = 0; flag < flagFields.length(); flag++) {
                const Vec2 away = where - switchCenter(things[i], flag);
                if (abs(away.x) > switchSize.x / 2 || abs(away.y) > switchSize.y / 2) continue;
                things[i].body.setField(flagFields[flag], !things[i].body.getFlag(flagFields[flag]));
                return;
            }
        }
    }

    private Thing@ thingAt(const Vec2&in where) const {
        for (int i = things.length() - 1; i >= 0; i--) {
            if (things[i].body.position.distanceTo(where) <= things[i].radius) return things[i];
        }
        return null;
    }
}
