#include "scenes.as"

// Cells of a maze-like corridor have corners in line and fans round one corner, which are what break a funnel.
void theFunnelIsTheShortestWayThroughItsCorridor() {
    for (int scene = 0; scene < 150; scene++) {
        const bool isJittered = scene % 2 == 0;
        Grid<Vec2> corners(7, 7);
        for (int i = 0; i < 49; i++) {
            Vec2 jitter = isJittered ? Vec2(random::uniform(-0.4, 0.4), random::uniform(-0.4, 0.4)) : Vec2();
            corners[Cell(i % 7, i / 7)] = Vec2(2 * (i % 7), 2 * (i / 7)) + jitter;
        }
        array<array<Vec2>> cells;
        for (int i = 0; i < 36; i++) {
            int x = i % 6, y = i / 6;
            if (random::chance(0.8)) {
                cells.insertLast({corners[Cell(x, y)], corners[Cell(x + 1, y)], corners[Cell(x + 1, y + 1)]});
            }
            if (random::chance(0.8)) {
                cells.insertLast({corners[Cell(x, y)], corners[Cell(x + 1, y + 1)], corners[Cell(x, y + 1)]});
            }
        }
        nav::PolygonMesh mesh(cells);
        array<Vec2> ends;
        for (int end = 0; end < 2; end++) {
            array<Vec2>@ cell = cells[random::below(cells.length())];
            ends.insertLast(isJittered
                ? (cell[0] + cell[1] + cell[2]) / 3 : (cell[random::below(3)] + cell[random::below(3)]) / 2);
        }
        nav::RouteSearch search(mesh, ends[0], ends[1]);
        search.run();
        if (search.route().status != nav::found) continue;
        array<array<Vec2>> corridor = {cells[mesh.cellAt(ends[0])]};
        array<int> nodes = search.nodes();
        for (int i = 0; i < nodes.length(); i++) corridor.insertLast(cells[mesh.cellOf(nodes[i])]);
        // Where two cells meet only at an end, the mesh has put it in one of them, so the exact search must as well.
        for (int end = 0; end < 2; end++) {
            array<Vec2>@ cell = cells[mesh.cellAt(ends[end])];
            ends[end] += ((cell[0] + cell[1] + cell[2]) / 3 - ends[end]).normalized() * 1e-5;
        }
        double expected = nav::visibilityMap(geo::wallsAround(corridor)).findRoute(ends[0], ends[1]).length;
        expectNear(search.route().length, expected, 2e-5 + 1e-6, "the funnel's length in scene " + scene);
    }
}

void theFunnelDoublesBackRoundAWallOfNoWidth() {
    nav::Funnel funnel(Vec2(-1, 5), {Vec2(0, 6), Vec2(2, 4), Vec2(2, 0), Vec2(0, -2)},
                       {Vec2(0, 4), Vec2(0, 4), Vec2(0, 0), Vec2(0, 0)}, Vec2(0, 2));
    funnel.run();
    expectNear(lengthOf(funnel.points()), sqrt(2) + 4 + 2, 1e-9, "the way round");
}

void routesKeepTheAgentsRadiusToAVoxel() {
    for (int scene = 0; scene < 6; scene++) {
        array<array<Vec2>> obstacles = scatter(6);
        nav::NavMesh mesh(roomLow, roomHigh, 0.75, 0.125);
        for (int i = 0; i < obstacles.length(); i++) mesh.addObstacle(obstacles[i]);
        for (int trip = 0; trip < 10; trip++) {
            nav::Route@ route = mesh.findRoute(mesh.nearestOpen(anywhere()), mesh.nearestOpen(anywhere()));
            expect(clearanceOf(route.points(), obstacles) > 0.75 - 0.125,
                "it keeps clear: " + clearanceOf(route.points(), obstacles));
        }
    }
}

nav::NavMesh@ roomWithDoor(double radius) {
    nav::NavMesh mesh(roomLow, roomHigh, radius);
    mesh.addObstacle(geo::rectangle(Vec2(11, 0), Vec2(13, 7)));
    mesh.addObstacle(geo::rectangle(Vec2(11, 9), Vec2(13, 16)));
    return mesh;
}

void aMovingObstacleRebuildsOnlyItsTiles() {
    expect(roomWithDoor(1.25).findRoute(Vec2(3, 8), Vec2(21, 8)).status == nav::unreachable, "a giant does not fit");
    nav::NavMesh@ mesh = roomWithDoor(0.5);
    int crate = mesh.addObstacle(geo::rectangle(Vec2(3, 3), Vec2(4, 4)));
    expect(mesh.update().length() == 6 && mesh.update().isEmpty(), "all six tiles are built, once");
    expectNear(mesh.findRoute(Vec2(3, 8), Vec2(21, 8)).length, 18, 1e-9, "the way through the door");
    mesh.moveObstacle(crate, geo::rectangle(Vec2(4, 3), Vec2(5, 4)));
    expect(mesh.update().length() == 1, "one tile is rebuilt");
    mesh.moveObstacle(crate, geo::rectangle(Vec2(11, 7.5), Vec2(12, 8.5)));
    expect(mesh.findRoute(Vec2(3, 8), Vec2(21, 8)).status == nav::unreachable, "the crate shuts the door");
    mesh.addLink(Vec2(9, 2), Vec2(15, 2), 1, false, 4);
    nav::Route@ jump = mesh.findRoute(Vec2(3, 2), Vec2(21, 2));
    expect(jump.points().length() == 4 && jump.isJumpedTo(2) && !jump.isJumpedTo(1), "a link leads over the wall");
    expect(mesh.findRoute(Vec2(21, 2), Vec2(3, 2)).status == nav::unreachable, "it is one way");
    mesh.avoid(4);
    expect(mesh.findRoute(Vec2(3, 2), Vec2(21, 2)).status == nav::unreachable, "its flag closes it");
    mesh.removeObstacle(crate);
    expect(mesh.findRoute(Vec2(3, 2), Vec2(21, 2)).status == nav::found, "the door is open again");
}

void areasHaveCostsAndFlags() {
    nav::NavMesh mesh(roomLow, roomHigh);
    mesh.paint(geo::rectangle(Vec2(10, 0), Vec2(14, 12)), 3);
    Vec2 start(2, 2);
    Vec2 goal(22, 2);
    expectNear(mesh.findRoute(start, goal).length, 20, 0.5, "wading at no cost");
    double around = 4 + 2 * sqrt(8 * 8 + 10 * 10);
    mesh.setArea(3, 30, 1);
    expectNear(mesh.findRoute(start, goal).length, around, 0.5, "the way round dear water");
    mesh.setArea(3, 1, 1);
    mesh.avoid(1);
    expectNear(mesh.findRoute(start, goal).length, around, 0.5, "the way round for one who cannot swim");
    expect(!mesh.isOpen(Vec2(12, 2)) && mesh.areaOf(mesh.cellAt(Vec2(12, 2))) == 3, "the water is closed");
}

void aBridgeCrossesAPath() {
    nav::NavMesh mesh(roomLow, roomHigh);
    mesh.addFloor(geo::rectangle(Vec2(3, 6), Vec2(9, 10)), {0, 3, 3, 0});
    mesh.addFloor(geo::rectangle(Vec2(9, 6), Vec2(15, 10)), {3, 3, 3, 3});
    mesh.addFloor(geo::rectangle(Vec2(15, 6), Vec2(21, 10)), {3, 0, 0, 3});
    nav::Route@ under = mesh.findRoute(Vec2(12, 2), Vec2(12, 14));
    expectNear(under.length, 12, 0.1, "the path under it");
    nav::Route@ over = mesh.findRoute(Vec2(1, 8), Vec2(12, 8), 0, 3);
    expectNear(over.length, 2 + sqrt(6 * 6 + 3 * 3) + 3, 0.2, "the way up");
    expectNear(over.heightAt(over.points().length() - 1), 3, 1e-9, "the deck's height");
    expect(mesh.cellAt(Vec2(12, 8), 0) != mesh.cellAt(Vec2(12, 8), 3), "two cells lie over one point");
    expect(mesh.findRoute(Vec2(12, 8), Vec2(12, 8), 0, 3).length > 18, "from under it to on it is a long way");
}

double areaOf(array<nav::Patch@>@ patches) {
    double sum = 0;
    for (int i = 0; i < patches.length(); i++) sum += geo::area(patches[i].outline());
    return sum;
}

void everyStageCoversTheGround() {
    nav::NavMesh mesh(roomLow, roomHigh, 0.5);
    expectNear(areaOf(mesh.patchesAt(nav::voxels)), 24 * 16, 1e-6, "the voxels' area");
    for (int stage = nav::walkable; stage <= nav::polygons; stage++) {
        expectNear(areaOf(mesh.patchesAt(nav::MeshStage(stage))), 23 * 15, 0.25 * 2 * (23 + 15),
            "the area at stage " + stage);
    }
}

void badInputIsNamed() {
    expectError(function() { nav::PolygonMesh({{Vec2(0, 0), Vec2(4, 0), Vec2(1, 1), Vec2(0, 4)}}); },
        "not convex at (1, 1)");
    expectError(function() { nav::NavMesh(roomLow, roomHigh).addObstacle({Vec2(), Vec2(), Vec2()}); }, "no inside");
    expectError(function() { nav::NavMesh(roomLow, roomHigh).setArea(1, -2); }, "cannot cost -2");
    expectError(function() { nav::NavMesh(roomLow, roomHigh).addLink(Vec2(), Vec2(), -1); }, "cannot cost -1");
    expectError(function() { nav::NavMesh(roomLow, roomHigh).removeObstacle(7); }, "no obstacle 7");
    expectError(function() { nav::NavMesh(roomLow, Vec2(9000, 9000)); }, "4,000,000 voxels");
    expectError(function() { nav::NavMesh(roomLow, roomHigh).addFloor(geo::rectangle(roomLow, roomHigh), {1}); },
        "4 corners but 1");
    nav::NavMesh filled(roomLow, roomHigh);
    filled.addObstacle(geo::rectangle(roomLow, roomHigh));
    expect(filled.cellCount == 0 && filled.findRoute(Vec2(1, 1), Vec2(2, 2)).status == nav::startBlocked,
        "a full room has no mesh");
}

void main() {
    theFunnelIsTheShortestWayThroughItsCorridor();
    theFunnelDoublesBackRoundAWallOfNoWidth();
    routesKeepTheAgentsRadiusToAVoxel();
    aMovingObstacleRebuildsOnlyItsTiles();
    areasHaveCostsAndFlags();
    aBridgeCrossesAPath();
    everyStageCoversTheGround();
    badInputIsNamed();
    sim::quit();
}
