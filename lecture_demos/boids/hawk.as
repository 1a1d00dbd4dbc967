// A predator that patrols until it is dragged. Fear of it is added to whatever the three rules ask.

#include "common/dragging.as"
#include "sky.as"

class Hawk : dragging::Target {
    bool isPresent;
    Vec2 position;
    double heading;
    double reach; // Metres within which birds fear it.
    private Sky@ sky;
    private bool isPatrolling = true;
    private double phase;

    Hawk(Sky@ sky) {
        @this.sky = sky;
        position = sky.size / 2;
        reach = 0.13 * sky.size.y;
    }

    bool grab(const Vec2&in where) override { return isPresent && where.distanceTo(position) <= reach; }

    void drag(const Vec2&in where) override {
        isPatrolling = false;
        moveTo(Vec2(clamp(where.x, 0.0, sky.size.x), clamp(where.y, 0.0, sky.size.y)));
    }

    void step() {
        if (!isPresent) return;
        if (isPatrolling) {
            phase += tickSeconds * 7 / sky.size.x; // A figure of eight, at about the birds' speed.
            moveTo(sky.size / 2 + Vec2(0.33 * sky.size.x * sin(phase), 0.25 * sky.size.y * sin(2 * phase)));
        }
        for (int i = 0; i < sky.birds.length(); i++) scare(sky.birds[i]);
    }

    // Birds within half of its reach.
    int countClose() const {
        int count = 0;
        for (int i = 0; i < sky.birds.length(); i++) {
            if (sky.offset(position, sky.birds[i].body.position).length() < reach / 2) count++;
        }
        return count;
    }

    private void moveTo(const Vec2&in place) {
        if (place != position) heading = (place - position).angle();
        position = place;
    }

    private void scare(Bird@ bird) {
        const double panic = 4 * birdAcceleration; // At the hawk itself; it fades to nothing at its reach.
        const Vec2 away = sky.offset(position, bird.body.position);
        if (away.length() >= reach) return;
        const Vec2 push = away.normalized() * panic * (1 - away.length() / reach);
        bird.body.velocity = (bird.body.velocity + push * tickSeconds).limited(birdSpeed);
    }
}
