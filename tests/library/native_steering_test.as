#include "scenes.as"

const double dt = 0.032;

void seekOvershootsAndArriveDoesNot() {
    for (int trial = 0; trial < 30; trial++) {
        steer::Vehicle seeker;
        seeker.maxSpeed = random::uniform(2, 12);
        seeker.maxAcceleration = random::uniform(2, 30);
        steer::Vehicle arriver = seeker;
        double seekersFarthest = 0;
        for (int tick = 0; tick < 700; tick++) {
            seeker.advance(steer::seek(seeker, Vec2(20, 0)), dt);
            arriver.advance(steer::arrive(arriver, Vec2(20, 0)), dt, steer::align(arriver, 3));
            seekersFarthest = max(seekersFarthest, seeker.position.x);
            expect(arriver.position.x < 20.05 && arriver.heading > -1e-9 && arriver.heading < 3.01,
                "arrive and align stop in time");
        }
        double speed = min(seeker.maxSpeed, sqrt(2 * seeker.maxAcceleration * 20));
        expectNear(seekersFarthest - 20, speed * speed / 2 / seeker.maxAcceleration, speed * dt, "seek's overshoot");
        expectNear(arriver.position.x, 20, 0.01, "where it arrives");
        expectNear(arriver.heading, 3, 0.01, "where it faces");
    }
}

void pursuitMeetsAtTheInterception() {
    // A 3-4-5 triangle: they meet after 3 seconds.
    steer::Vehicle hunter(Vec2(0, 0));
    steer::Vehicle quarry(Vec2(12, 0), Vec2(0, 3));
    expectNear((steer::predict(hunter, quarry, 9) - Vec2(12, 9)).length(), 0, 1e-9, "the meeting point's error");
    expectNear((steer::predict(hunter, quarry, 1) - Vec2(12, 3)).length(), 0, 1e-9, "the look-ahead's error");
    expect(steer::pursue(hunter, quarry).y > 0 && steer::evade(hunter, quarry).x < 0,
        "one leads, and the other leaves");
    expect(steer::evade(hunter, steer::Vehicle(Vec2(1, 0), Vec2(-9, 0))).x < 0, "it never flees into a fast threat");
}

void pathsAreFollowedAndWallsAvoided() {
    array<Vec2> path = {Vec2(0, 0), Vec2(10, 0), Vec2(10, 10), Vec2(20, 10)};
    steer::Vehicle follower(Vec2(0, 1));
    geo::Walls walls({geo::rectangle(Vec2(10, 6), Vec2(14, 10))}, roomLow, roomHigh);
    steer::Vehicle wanderer(Vec2(4, 4));
    steer::Vehicle swerver(Vec2(0, 0), Vec2(5, 0));
    double angle = 0;
    for (int tick = 0; tick < 3000; tick++) {
        follower.advance(steer::followPath(follower, path), dt);
        expect(min(min(abs(follower.position.y), abs(follower.position.x - 10)), abs(follower.position.y - 10)) <= 1,
            "it keeps near the path");
        angle += random::uniform(-0.3, 0.3);
        Vec2 turn = steer::avoidWalls(wanderer, walls);
        wanderer.advance(turn == Vec2() ? steer::wander(wanderer, angle) : turn, dt);
        expect(walls.isOpen(wanderer.position), "the wanderer stays out of walls at tick " + tick);
        swerver.advance(steer::avoidDisc(swerver, Vec2(12, 0), 2), dt);
        expect((swerver.position - Vec2(12, 0)).length() > 2.5, "the disc is missed");
    }
    expectNear((follower.position - path[3]).length(), 0, 0.01, "the gap at the path's end");
}

void theSameSpotGivesNoNaN() {
    steer::Vehicle self;
    array<Vec2> results = {steer::seek(self, Vec2()), steer::flee(self, Vec2()), steer::arrive(self, Vec2()),
        steer::pursue(self, self),
        steer::separation(self, {self}, 1), steer::cohesion(self, {self}, 1), steer::alignment(self, {}, 1),
        steer::followPath(self, {Vec2(), Vec2()}, 2, true), steer::followPath(self, {})};
    for (int i = 0; i < results.length(); i++) expect(results[i] == Vec2(), "behaviour " + i + " gives zero");
    expectError(function() { steer::Vehicle bad; bad.maxSpeed = -1; steer::arrive(bad, Vec2()); },
        "one of its limits is -1");
    expectError(function() { steer::Vehicle().advance(Vec2(sqrt(-1), 0), 1); }, "the acceleration is (NaN");
}

void sightStopsAtWalls() {
    array<array<Vec2>> obstacles = scatter(8);
    geo::Walls walls(obstacles, roomLow, roomHigh);
    Vec2 eye(1, 8);
    array<Vec2> area = sense::sightArea(walls, eye, 0.2, 2, 15);
    for (int i = 0; i < 500; i++) {
        Vec2 point = anywhere();
        bool expected = (point - eye).length() <= 15 && abs((point - eye).angle() - 0.2) <= 1 &&
            geo::isClear(obstacles, eye, point);
        expect(sense::sees(walls, eye, 0.2, 2, 15, point) == expected, "it sees what the geometry says");
        double depth = geo::signedDistance(area, point);
        if (abs(depth) > 0.1) expect((depth < 0) == expected, "its area is what it sees");
    }
}

// Diffusion in a plane spreads a point to a mean square distance of 4 D t.
void scentSpreadsAndSoundGoesRoundWalls() {
    nav::Tiling grid(nav::squares, roomLow, roomHigh, 0.5);
    sense::InfluenceMap scent(grid);
    Vec2 source(12.25, 8.25);
    scent.add(source, 8);
    scent.diffuse(0.25, 3);
    scent.fade(1.5, 3);
    double total = 0, spread = 0;
    for (int cell = 0; cell < grid.cellCount; cell++) {
        Vec2 offset = grid.positionOf(cell) - source;
        total += scent.at(grid.positionOf(cell));
        spread += scent.at(grid.positionOf(cell)) * offset.dot(offset);
    }
    expectNear(total, 2, 1e-9, "what two half-lives leave");
    expectNear(spread / total, 4 * 0.25 * 3, 1e-6, "the spread");
    expect(scent.gradientAt(Vec2(14, 8.25)).x < 0, "uphill is towards the source");

    grid.paint(geo::rectangle(Vec2(13, 0), Vec2(14, 14)), INF);
    scent.clear();
    scent.radiate(source, 1, 20);
    expectNear(scent.at(Vec2(2.25, 8.25)), 0.5, 1e-9, "the sound in the open");
    expectNear(scent.at(Vec2(14.75, 8.25)), 1 - 12.6 / 20, 0.06, "the sound behind the wall");
}

void main() {
    seekOvershootsAndArriveDoesNot();
    pursuitMeetsAtTheInterception();
    pathsAreFollowedAndWallsAvoided();
    theSameSpotGivesNoNaN();
    sightStopsAtWalls();
    scentSpreadsAndSoundGoesRoundWalls();
    sim::quit();
}
