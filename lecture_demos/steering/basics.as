// The exhibits that need only a target: seek, arrive, flee, velocity matching and align.

#include "exhibit.as"

import Vec2 seek(steer::Vehicle self, Vec2 target) from "submission";
import Vec2 flee(steer::Vehicle self, Vec2 threat) from "submission";
import Vec2 arrive(steer::Vehicle self, Vec2 target) from "submission";
import Vec2 matchVelocity(steer::Vehicle self, Vec2 velocity, double seconds) from "submission";
import double align(steer::Vehicle self, double heading) from "submission";

// Measures how far the vehicle has run past the target since that last moved.
abstract class Approach : Exhibit {
    double overshoot;
    private Vec2 target;
    private Vec2 direction;

    protected void afterMove() override {
        if (target != settings.target) {
            target = settings.target;
            direction = (target - self.position).normalized();
            overshoot = 0;
        }
        overshoot = max(overshoot, (self.position - target).dot(direction));
    }

    protected void drawScene() const override {
        const Vec2 farthest = target + direction * overshoot;
        if (overshoot < 0.1 || !pane::holds(farthest)) return;
        const Vec2 across = direction.perpendicular() * 0.9;
        draw::line(pane::tipOf(farthest, across), pane::tipOf(farthest, -across), draw::slate, 2);
        draw::label(pane::clamped(farthest - Vec2(0, 1.7), 1.4), text::fixed(overshoot, 1) + " m", draw::slate, 15);
    }

    void record() const override {
        metrics::record(name, self.position.distanceTo(settings.target));
        metrics::record(name + "_overshoot", overshoot);
    }
}

class Seek : Approach {
    Seek() { introduce("seek", "Seek", "Seek never brakes, so it runs past the target and has to come back."); }

    protected Vec2 submitted() override { return seek(self, settings.target); }
    protected Vec2 native(const steer::Vehicle&in vehicle) override { return steer::seek(vehicle, settings.target); }
    protected void markNative() override {}
}

class Arrive : Approach {
    Arrive() { introduce("arrive", "Arrive", "Arrive wants less speed as the gap closes, so it brakes in time."); }

    protected Vec2 submitted() override { return arrive(self, settings.target); }
    protected Vec2 native(const steer::Vehicle&in vehicle) override { return steer::arrive(vehicle, settings.target); }
}

class Flee : Exhibit {
    private int escapes;

    Flee() {
        introduce("flee", "Flee", "Flee is seek with the direction reversed. Each run starts across the way out.");
        self.position = Vec2();
    }

    protected Vec2 submitted() override { return flee(self, settings.target); }
    protected Vec2 native(const steer::Vehicle&in vehicle) override { return steer::flee(vehicle, settings.target); }
    protected void markNative() override {}

    protected void afterMove() override {
        if (pane::holds(self.position)) return;
        escapes++;
        trail.clear();
        const Vec2 inward = polar(1, (-settings.target).angle());
        self.position = settings.target + inward * 1.5;
        self.velocity = inward.perpendicular() * self.maxSpeed * 0.4 * cos(2.0 * escapes);
    }
}

class Match : Exhibit {
    Match() {
        introduce("match", "Match velocity", "The green arrow is the wanted velocity. The push is the difference.");
    }

    private Vec2 wanted() const { return (settings.target / pane::corner.x).limited(1) * settings.maxSpeed; }

    protected Vec2 submitted() override { return matchVelocity(self, wanted(), 1); }
    protected Vec2 native(const steer::Vehicle&in vehicle) override {
        return steer::matchVelocity(vehicle, wanted(), 1);
    }

    protected void afterMove() override { wrapRound(); }
    protected void drawScene() const override { pane::arrow(Vec2(), settings.target, draw::green); }
    void record() const override { metrics::record("velocity_error", self.velocity.distanceTo(wanted())); }
}

class Align : Exhibit {
    Align() {
        introduce("align", "Align", "Align is arrive for an angle: it spins up, and brakes so as to face the target.");
        self = steer::Vehicle(Vec2());
        self.heading = 2.6;
        self.maxSpin = 2;
        self.maxSpinAcceleration = 4;
    }

    protected Vec2 submitted() override {
        spinAcceleration = align(self, settings.target.angle());
        return Vec2();
    }

    protected Vec2 native(const steer::Vehicle&in vehicle) override {
        spinAcceleration = steer::align(vehicle, settings.target.angle());
        return Vec2();
    }

    protected void markNative() override {}
    protected double facing() const override { return self.heading; }
    private double error() const { return wrapAngle(settings.target.angle() - self.heading); }
    void record() const override { metrics::record("heading_error", abs(error())); }

    protected void drawScene() const override {
        draw::circle(Vec2(), 3, draw::none, draw::mist);
        draw::dashes(Vec2(), settings.target, draw::green);
        draw::line(Vec2(), polar(3, self.heading), draw::blue, 3);
        drawTurn(3, error(), draw::purple);
        drawTurn(1.8, clamp(spinAcceleration / self.maxSpinAcceleration, -1.0, 1.0), draw::orange);
    }

    private void drawTurn(double radius, double angle, const draw::Color&in color) const {
        const int pieces = 20;
        if (abs(angle) < 0.05) return;
        array<Vec2> arc;
        for (int i = 0; i <= pieces; i++) arc.insertLast(polar(radius, self.heading + angle * i / pieces));
        draw::path(arc, color, 3);
        draw::circle(arc.last(), 0.15, color);
    }
}
