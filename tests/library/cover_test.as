// Also sends an AIPlayer to cover.

#include "scenes.as"
#include "common/ai/cover.as"

const array<array<Vec2>> crate = {geo::rectangle(Vec2(10, 6), Vec2(14, 10))};
geo::Walls walls(crate, roomLow, roomHigh);
nav::Map@ map = nav::visibilityMap(geo::Walls(crate, roomLow, roomHigh, 0.4));
const Vec2 sniper(2, 8);
SimObject@ soldier;

class Soldier : AIPlayerBehavior {
    private array<Vec2>@ way;

    void onTick() override {
        if (way is null) {
            const array<Vec2>@ safe = cover::hidden(walls, cover::pointsAlong(walls), {sniper});
            @way = cover::Chooser().best(map, self.position, safe).route.points();
        }
        self.accelerate(steer::followPath(self.vehicle, way, 0.5));
    }
}

void pointsLineTheWalls() {
    const array<Vec2>@ points = cover::pointsAlong(walls);
    expect(points.length() == (2 * (24 + 16) + 4 * 4) / 2, "there is a point for each 2 m of wall");
    expect(cover::hides(walls, Vec2(14.6, 9), {sniper}), "the far side hides");
    expect(!cover::hides(walls, Vec2(14.6, 9), {sniper, Vec2(20, 8)}), "a second threat flanks it");
    // The shadow's edge is at y = 11.5 there.
    expect(cover::hides(walls, Vec2(16, 11.3), {sniper}, 0), "a point fits in the shadow's edge");
    expect(!cover::hides(walls, Vec2(16, 11.3), {sniper}), "but a shoulder shows");
}

void hiddenPointsAgreeWithPlainGeometry() {
    for (int trial = 0; trial < 10; trial++) {
        const array<array<Vec2>> obstacles = scatter(8);
        geo::Walls level(obstacles, roomLow, roomHigh);
        const array<Vec2>@ points = cover::pointsAlong(level);
        const array<Vec2>@ safe = cover::hidden(level, points, {Vec2(0.5, 8)}, 0);
        for (int i = 0; i < points.length(); i++) {
            expect(safe.contains(points[i]) != geo::isClear(obstacles, Vec2(0.5, 8), points[i]), "hidden is blocked");
            for (int k = 0; k < obstacles.length(); k++) {
                expect(geo::signedDistance(obstacles[k], points[i]) > 0.59, "there is room to stand");
            }
        }
    }
}

void routeAndDangerDecide() {
    cover::Chooser chooser;
    const Vec2 from(9, 8), across(15, 8), down(9, 1);
    expect(chooser.best(map, from, {across, down}).point == down, "7 m in the open beats 6 m through the crate");
    expect(chooser.best(map, from, {Vec2(12, 8)}) is null && chooser.best(map, from, {}) is null, "no way, no choice");
    @chooser.danger = sense::InfluenceMap(nav::Tiling(nav::squares, roomLow, roomHigh, 0.5));
    chooser.danger.radiate(down, 1, 4);
    // The way there climbs a ramp 4 m long and 1 high, and the wait is at its top.
    expectNear(chooser.best(map, from, {down}).cost, 7 + 4 * (2 + 10), 1.5, "the cost of the dangerous point");
    expect(chooser.best(map, from, {across, down}).point == across, "danger outweighs distance");
    chooser.caution = 0;
    expect(chooser.best(map, from, {across, down}).point == down, "but not for the reckless");
}

void main() {
    pointsLineTheWalls();
    hiddenPointsAgreeWithPlainGeometry();
    routeAndDangerDecide();
    expectError(function() { cover::pointsAlong(walls, 1, 0); }, "spacing above 0");
    expectError(function() { cover::hides(walls, sniper, {Vec2(12, 8)}); }, "threat 0 is in a wall");
    expectError(function() { cover::hides(walls, sniper, {}, -1); }, "radius");
    expectError(function() { cover::Chooser().best(map, Vec2(12, 8), {}); }, "starts in a wall");
    expectError(function() { cover::Chooser bad; bad.caution = -1; bad.best(map, sniper, {}); }, "caution");
    sim::create("datablock AIPlayerData(Man) { class = Soldier; maxSpeed = 3; radius = 0.3; }; new SimGroup() {};");
    @soldier = sim::spawn("Man", Vec2(6, 13));
}

void onTick() {
    if (sim::time() < 10) return;
    expect(!geo::isClear(crate, sniper, soldier.position), "the soldier ends out of the sniper's sight");
    sim::quit();
}
