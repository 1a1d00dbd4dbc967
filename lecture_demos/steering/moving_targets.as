// The exhibits that seek or flee a point which they keep moving: pursue, evade, wander and path following.

#include "exhibit.as"

import Vec2 pursue(steer::Vehicle self, steer::Vehicle quarry) from "submission";
import Vec2 evade(steer::Vehicle self, steer::Vehicle threat) from "submission";
import Vec2 wander(steer::Vehicle self) from "submission";
import Vec2 followPath(steer::Vehicle self, const array<Vec2>&in path) from "submission";

// Rounds against another vehicle, which flies straight. Every other round is upside down.
abstract class Duel : Exhibit {
    protected steer::Vehicle other;
    protected int touches;
    private int rounds;
    private array<Vec2> otherTrail;

    protected void setUp(double flip) {}

    protected void afterMove() override {
        other.maxSpeed = settings.maxSpeed;
        other.advance(Vec2(), tickSeconds);
        extend(otherTrail, other.position);
        const bool isTouching = self.position.distanceTo(other.position) <= self.radius + other.radius;
        if (isTouching) touches++;
        if (!isTouching && pane::holds(self.position) && pane::holds(other.position)) return;
        rounds++;
        trail.clear();
        otherTrail.clear();
        setUp(rounds % 2 == 0 ? 1 : -1);
    }

    protected void drawScene() const override {
        pane::trail(otherTrail, draw::red);
        pane::vehicle(other.position, other.forward.angle(), draw::red);
    }
}

class Pursue : Duel {
    Pursue() {
        introduce("pursue", "Pursue", "Pursue seeks where the quarry will be, and looks less far ahead as it closes.");
        hasTarget = false;
        setUp(1);
    }

    protected void setUp(double flip) override {
        self = steer::Vehicle(Vec2(-5, -3.6 * flip));
        other = steer::Vehicle(Vec2(-4.5, 3 * flip), Vec2(0.6 * settings.maxSpeed, 0));
    }

    protected Vec2 submitted() override { return pursue(self, other); }
    protected Vec2 native(const steer::Vehicle&in vehicle) override { return steer::pursue(vehicle, other); }
    void record() const override { metrics::record("catches", touches); }

    protected void markNative() override {
        markDesiredVelocity();
        marks.insertLast(show::Mark(show::aimPoint, steer::predict(self, other)));
    }
}

class Evade : Duel {
    Evade() {
        introduce("evade", "Evade", "Evade flees from where the threat will be, which takes it off the threat's line.");
        hasTarget = false;
        setUp(1);
    }

    protected void setUp(double flip) override {
        self = steer::Vehicle(Vec2(-1, -0.6 * flip));
        other = steer::Vehicle(Vec2(-5.8, -1.2 * flip), Vec2(0.8 * settings.maxSpeed, 0));
    }

    protected Vec2 submitted() override { return evade(self, other); }
    protected Vec2 native(const steer::Vehicle&in vehicle) override { return steer::evade(vehicle, other); }
    void record() const override { metrics::record("times_caught", touches); }
}

class Wander : Exhibit {
    private double angle;

    Wander() {
        introduce("wander", "Wander", "Wander seeks a point that drifts at random round a circle ahead of it.");
        hasTarget = false;
    }

    protected Vec2 submitted() override { return wander(self); }
    protected Vec2 native(const steer::Vehicle&in vehicle) override { return steer::wander(vehicle, angle); }

    protected void afterMove() override {
        angle += random::uniform(-0.3, 0.3);
        wrapRound();
    }

    // The engine's circle has a radius of 0.3 times its distance.
    protected void markNative() override {
        const Vec2 ahead = self.forward * 2.5;
        marks.insertLast(show::Mark(show::guideCircle, self.position + ahead, 0.3 * ahead.length()));
        marks.insertLast(show::Mark(show::aimPoint, self.position + ahead + ahead.rotated(angle) * 0.3));
    }
}

class FollowPath : Exhibit {
    private array<Vec2> path = {Vec2(-4.8, -3), Vec2(-4, 2.2), Vec2(-0.8, 2.6), Vec2(0.6, -2.4), Vec2(3.8, -2.2),
                                Vec2(4.8, 3)};
    private int trips;

    FollowPath() {
        introduce("path", "Follow a path", "It seeks a point a little way along the path, and so rounds the corners.");
        hasTarget = false;
        self.position = path[0];
    }

    protected Vec2 submitted() override { return followPath(self, path); }
    protected Vec2 native(const steer::Vehicle&in vehicle) override { return steer::followPath(vehicle, path); }
    void record() const override { metrics::record("path_trips", trips); }

    protected void afterMove() override {
        if (self.position.distanceTo(path.last()) > 0.3) return;
        trips++;
        path.reverse();
    }

    protected void drawScene() const override {
        draw::path(path, draw::mist, 9);
        draw::path(path, draw::gray, 1.5);
    }
}
