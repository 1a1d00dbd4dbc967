// One pane's vehicle, steered by the assignment's code or by the engine's.

#include "pane.as"
#include "provided/motion.as"

import void sendMarksTo(array<show::Mark>@ marks) from "submission";

// What the sliders and the mouse say. Every pane has the same target.
class Settings {
    double maxSpeed;
    double maxAcceleration;
    bool isNative;
    Vec2 target;
}

Settings settings;

void extend(array<Vec2>@ trail, const Vec2&in point) {
    const int longest = 130; // Ticks.
    trail.insertLast(point);
    if (trail.length() > longest) trail.removeAt(0);
}

abstract class Exhibit {
    string name;    // For --set show=.
    string heading;
    string lesson;  // The caption, when it is shown alone.
    string problem; // With the assignment's code, in the latest tick.
    steer::Vehicle self(Vec2(-4.5, -2));
    protected bool isAssigned = true;
    protected bool hasTarget = true;
    protected double spinAcceleration;
    protected array<show::Mark> marks;
    protected array<Vec2> trail;
    private Vec2 acceleration;
    private bool hasSteered;

    protected void introduce(const string&in name, const string&in heading, const string&in lesson) {
        this.name = name;
        this.heading = heading;
        this.lesson = lesson;
    }

    // Each exhibit overrides those of these that it needs.
    protected Vec2 submitted() { return Vec2(); }
    protected Vec2 native(const steer::Vehicle&in vehicle) { return Vec2(); }
    protected void markNative() { markDesiredVelocity(); }
    protected void afterMove() {}
    protected double facing() const { return self.forward.angle(); }
    protected void drawScene() const {}
    void record() const {}

    void step() {
        self.maxSpeed = settings.maxSpeed;
        self.maxAcceleration = settings.maxAcceleration;
        marks.clear();
        problem = "";
        if (settings.isNative || !isAssigned) {
            acceleration = native(self);
            if (draw::isWatched()) markNative();
        } else {
            askSubmission();
        }
        self = afterTick(self, acceleration, spinAcceleration);
        afterMove();
        extend(trail, self.position);
    }

    private void askSubmission() {
        try {
            sendMarksTo(marks);
        } catch {
            // Code that does not include show.as has no workings to draw, and may still steer.
        }
        try {
            acceleration = submitted();
            if (!isFinite(acceleration.lengthSquared() + spinAcceleration)) problem = "it returned NaN or an infinity";
            hasSteered = hasSteered || acceleration != Vec2() || spinAcceleration != 0;
            if (!hasSteered) problem = "it has only returned zero. Is it still to be written?";
        } catch {
            problem = getExceptionInfo();
        }
        if (problem.isEmpty()) return;
        acceleration = Vec2();
        spinAcceleration = 0;
    }

    // The engine returns only an acceleration. The velocity that it wants is the one at which that would be zero.
    protected void markDesiredVelocity() {
        const double engineResponse = 0.25; // Seconds.
        steer::Vehicle probe = self;
        for (int i = 0; i < 40; i++) probe.velocity += native(probe) * engineResponse;
        marks.insertLast(show::Mark(show::desiredVelocity, probe.velocity));
    }

    // Leaving by one edge, it comes in at the opposite one.
    protected void wrapRound() {
        if (abs(self.position.x) > pane::corner.x) self.position.x -= 2 * pane::corner.x * sign(self.position.x);
        if (abs(self.position.y) > pane::corner.y) self.position.y -= 2 * pane::corner.y * sign(self.position.y);
    }

    void draw(double textSize) const {
        draw::box(Vec2(), pane::corner * 2, draw::white, problem.isEmpty() ? draw::mist : draw::red);
        drawScene();
        pane::trail(trail, draw::blue);
        if (hasTarget) figures::target(settings.target, 0.45, draw::green);
        if (pane::holds(self.position)) {
            for (int i = 0; i < marks.length(); i++) pane::mark(marks[i], self.position);
            const Vec2 effort = (acceleration / self.maxAcceleration).limited(1);
            pane::arrow(self.position, effort * pane::longestPush, draw::orange);
        }
        pane::vehicle(self.position, facing(), draw::blue);
        draw::label(Vec2(0, pane::corner.y), heading, problem.isEmpty() ? draw::ink : draw::red, textSize,
                    0.7 * textSize);
    }
}
