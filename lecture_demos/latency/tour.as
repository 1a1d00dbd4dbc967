// What the players do until someone takes the keys. They steer by the clock, so the network never changes their input.

#include "seat.as"

enum Stage { ready, straight, wall, bump, still }

class Leg {
    Stage stage;
    int ticks;
    Vec2 direction; // Blue's. Orange's is its mirror image.

    Leg() {}

    Leg(Stage legStage, int legTicks, const Vec2&in legDirection = Vec2()) {
        stage = legStage;
        ticks = legTicks;
        direction = legDirection;
    }
}

// Each stage ends with a rest, which lasts until its news has reached everyone.
const array<Leg> legs = {
    Leg(ready, 24),
    Leg(straight, 62, Vec2(0, -1)), Leg(straight, 32),
    Leg(wall, 60, Vec2(1, 1)), Leg(wall, 22, Vec2(-1, 1)), Leg(wall, 32),
    Leg(bump, 56, Vec2(1, 0)), Leg(bump, 24),
    Leg(still, 64)};

class Tour {
    int ticksInLeg;
    private int index;

    bool isOver() const { return index == legs.length(); }
    const Leg@ leg() const { return legs[min(index, legs.length() - 1)]; }

    void step() {
        // Throughout that stage, because earlier Moves may still be on their way.
        if (leg().stage == ready) {
            blue.returnToStart();
            orange.returnToStart();
        }
        const Vec2 direction = leg().direction;
        blue.steer(direction);
        orange.steer(Vec2(-direction.x, direction.y));
        if (++ticksInLeg < leg().ticks || (direction == Vec2() && !hasSettled())) return;
        index++;
        ticksInLeg = 0;
    }

    private bool hasSettled() const {
        const int patience = 320; // So that views that never agree are reported, and not awaited for ever.
        return ticksInLeg > patience || (allAgree() && blue.body.velocity == Vec2() && orange.body.velocity == Vec2());
    }
}

// Gives whoever steers Blue something to run into. Like a person, Orange goes by its own screen.
class Patrol {
    private Vec2 goal(-3, 3.8);

    void step() {
        const Vec2 way = goal - orange.viewOf(orange);
        if (way.length() < 1) goal.x = -goal.x;
        orange.steer(way.normalized());
    }
}
