// The exhibits with something in the way: discs, walls, and a field that leads round them.

#include "exhibit.as"

import Vec2 avoidObstacles(steer::Vehicle self, Vec2 goal, const array<Obstacle>&in obstacles) from "submission";

class AvoidDiscs : Exhibit {
    private array<Obstacle> discs = {Obstacle(Vec2(0, 0.3), 1.1), Obstacle(Vec2(-4.6, 3), 0.7),
                                     Obstacle(Vec2(4.9, -3.3), 0.7)};
    private int ticksInside;

    AvoidDiscs() {
        introduce("avoid", "Avoid obstacles", "It swerves only for a disc that lies across its feeler; else it seeks.");
    }

    // The assignment asks only to get there, so the engine parks it, and keeps the pane calm.
    protected Vec2 submitted() override {
        const bool isNear = self.position.distanceTo(settings.target) < 2;
        return isNear ? native(self) : avoidObstacles(self, settings.target, discs);
    }

    protected Vec2 native(const steer::Vehicle&in vehicle) override {
        const double margin = 0.2;
        for (int i = 0; i < discs.length(); i++) {
            const Vec2 swerve = steer::avoidDisc(vehicle, discs[i].center, discs[i].radius + margin);
            if (swerve != Vec2()) return swerve;
        }
        return steer::arrive(vehicle, settings.target);
    }

    protected void markNative() override {
        marks.insertLast(show::Mark(show::feelerLine, self.position + self.velocity));
    }

    protected void afterMove() override {
        for (int i = 0; i < discs.length(); i++) {
            if (self.position.distanceTo(discs[i].center) < discs[i].radius + self.radius) ticksInside++;
        }
    }

    void record() const override { metrics::record("ticks_in_discs", ticksInside); }

    protected void drawScene() const override {
        for (int i = 0; i < discs.length(); i++) draw::circle(discs[i].center, discs[i].radius, draw::mist, draw::gray);
    }
}

// These are not in the assignment, so the engine always steers. Walls are solid: a vehicle that hits one stops.
abstract class Room : Exhibit {
    protected geo::Walls@ walls;
    private array<array<Vec2>> blocks;
    private Vec2 before;
    private int bumps;

    protected void build(const array<array<Vec2>>&in obstacles) {
        isAssigned = false;
        blocks = obstacles;
        @walls = geo::Walls(blocks, -pane::corner, pane::corner);
        before = self.position;
    }

    protected void afterMove() override {
        if (!walls.isClear(before, self.position)) {
            bumps++;
            self.position = before;
            self.velocity = Vec2();
        }
        before = self.position;
    }

    void record() const override { metrics::record(name + "_bumps", bumps); }

    protected void drawScene() const override {
        for (int i = 0; i < blocks.length(); i++) draw::polygon(blocks[i], draw::mist, draw::gray);
    }
}

class AvoidWalls : Room {
    AvoidWalls() {
        introduce("walls", "Avoid walls", "It cruises until a whisker touches a wall, and then steers out and along.");
        hasTarget = false;
        self.velocity = Vec2(1, -0.3);
        build({{Vec2(-1.6, 0), Vec2(0, -0.9), Vec2(1.6, 0), Vec2(0, 0.9)}});
    }

    protected Vec2 native(const steer::Vehicle&in vehicle) override {
        const Vec2 cruise = steer::matchVelocity(vehicle, vehicle.forward * vehicle.maxSpeed * 0.8, 1);
        return cruise + steer::avoidWalls(vehicle, walls);
    }

    // The engine's whiskers: a long one ahead, and a shorter one to each side.
    protected void markNative() override {
        for (int side = -1; side <= 1; side++) {
            const double reach = 2 * self.radius + self.velocity.length() * (side == 0 ? 1.0 : 0.4);
            Vec2 tip;
            Vec2 normal;
            if (walls.castRay(self.position, self.position + self.forward.rotated(0.7 * side) * reach, tip, normal)) {
                marks.insertLast(show::Mark(show::aimPoint, tip));
            }
            marks.insertLast(show::Mark(show::feelerLine, tip));
        }
    }
}

class FollowFlow : Room {
    private nav::Tiling@ squares = nav::Tiling(nav::squares, -pane::corner, pane::corner, 0.4);
    private nav::FlowField@ field;
    private Vec2 goal;

    FollowFlow() {
        introduce("flow", "Follow a flow field", "One search gives a direction everywhere. It matches that.");
        const array<array<Vec2>> obstacles = {geo::rectangle(Vec2(-0.4, -4.4), Vec2(0.4, 1.2))};
        build(obstacles);
        const double clearance = 0.8;
        squares.block(geo::Walls(obstacles, -pane::corner - Vec2(1, 1), pane::corner + Vec2(1, 1), clearance));
    }

    // No way leads to a place in or beside the wall, so the last field is kept then.
    private void aimAt(const Vec2&in place) {
        nav::FlowField@ candidate = nav::FlowField(squares, {place});
        if (field !is null && !isFinite(candidate.costAt(place))) return;
        @field = candidate;
        goal = place;
    }

    void step() override {
        if (field is null || goal != settings.target) aimAt(settings.target);
        Room::step();
    }

    protected Vec2 native(const steer::Vehicle&in vehicle) override {
        const bool isNear = field.costAt(vehicle.position) < 2.5;
        return isNear ? steer::arrive(vehicle, goal) : steer::followFlow(vehicle, field);
    }

    protected void drawScene() const override {
        for (double x = -5.4; x < pane::corner.x; x += 1.2) {
            for (double y = -3.6; y < pane::corner.y; y += 1.2) {
                const Vec2 way = field.directionAt(Vec2(x, y));
                if (way != Vec2()) figures::dart(Vec2(x, y), way.angle(), 0.2, draw::gray.faded(0.6));
            }
        }
        Room::drawScene();
    }
}
