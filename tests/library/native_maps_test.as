#include "scenes.as"

void visibilityMapsAgreeWithTheFullGraph() {
    for (int scene = 0; scene < 25; scene++) {
        array<array<Vec2>> obstacles = scatter(8);
        nav::Map@ map = nav::visibilityMap(geo::Walls(obstacles, roomLow, roomHigh));
        for (int trip = 0; trip < 4; trip++) {
            Vec2 start = anywhere();
            Vec2 goal = anywhere();
            double expected = lengthOf(geo::shortestPath(obstacles, start, goal));
            double actual = map.findRoute(start, goal).length;
            if (isFinite(expected) || isFinite(actual)) expectNear(actual, expected, 1e-6, "the shortest route");
        }
    }
}

void noRouteSqueezesBetweenObstaclesThatTouch() {
    geo::Walls corners({geo::rectangle(Vec2(0, 0), Vec2(2, 2)), geo::rectangle(Vec2(2, 2), Vec2(4, 4))}, Vec2(0, 0), Vec2(4, 4));
    expect(nav::visibilityMap(corners).findRoute(Vec2(1, 3), Vec2(3, 1)).status == nav::unreachable,
        "corners close the way");
    expectNear(nav::visibilityMap(corners).findRoute(Vec2(2, 2), Vec2(3, 1)).length, sqrt(2), 1e-9,
        "the way from the pinch");
    array<Vec2> wedge = {Vec2(2, 0), Vec2(3, 4), Vec2(1, 4)};
    expect(!geo::Walls({wedge}, Vec2(0, 0), Vec2(4, 4)).isClear(Vec2(0, 0), Vec2(4, 0)), "a tip on a wall closes it");
    geo::Walls seam({geo::rectangle(Vec2(1, 1), Vec2(3, 2)), geo::rectangle(Vec2(1, 2), Vec2(3, 3))}, Vec2(0, 0), Vec2(4, 4));
    expect(!seam.isClear(Vec2(0, 2), Vec2(4, 2)) && seam.isClear(Vec2(0, 1), Vec2(4, 1)),
        "a seam is shut, and an edge is not");
}

// Merging them leaves edges a few hundredths of a micrometre from being in line.
void sliversThatOverlapAreMerged() {
    for (int scene = 0; scene < 3000; scene++) {
        Vec2 along = Vec2(2, 0).rotated(random::uniform(0, PI));
        Vec2 across = along.perpendicular() * 0.005;
        array<array<Vec2>> slivers;
        for (int i = 0; i < 2; i++) {
            Vec2 center = Vec2(12, 8) + across * (i * random::uniform(0, 2));
            slivers.insertLast({center - along - across, center + along - across, center + along + across,
                center - along + across});
        }
        geo::Walls walls(slivers, roomLow, roomHigh);
        Vec2 from = anywhere();
        Vec2 to = anywhere();
        expect(walls.isClear(from, to) == geo::isClear(slivers, from, to), "sight is right in scene " + scene);
    }
}

array<nav::Map@> everyKindOfMap(const array<array<Vec2>>&in obstacles) {
    geo::Walls walls(obstacles, roomLow, roomHigh);
    array<nav::Map@> maps = {nav::visibilityMap(walls),
        nav::roadmap(walls, geo::voronoiRoadmap(obstacles, roomLow, roomHigh, 0, 0.5))};
    array<Vec2> waypoints;
    for (int i = 0; i < 96; i++) waypoints.insertLast(Vec2(1 + 2 * (i % 12), 1 + 2 * (i / 12)));
    maps.insertLast(nav::waypointMap(walls, waypoints, 4.5));
    for (int shape = 0; shape < 3; shape++) {
        nav::Tiling tiling(nav::CellShape(shape), roomLow, roomHigh, 0.5);
        tiling.block(walls);
        maps.insertLast(tiling);
    }
    nav::NavMesh mesh(roomLow, roomHigh);
    for (int i = 0; i < obstacles.length(); i++) mesh.addObstacle(obstacles[i]);
    maps.insertLast(mesh);
    maps.insertLast(nav::octree(obstacles, array<Vec2>(obstacles.length(), Vec2(-1, 9)), roomLow, roomHigh, 2, 0.5));
    return maps;
}

void everyMapGivesLegalRoutes() {
    for (int scene = 0; scene < 4; scene++) {
        array<array<Vec2>> obstacles = scatter(7);
        array<nav::Map@> maps = everyKindOfMap(obstacles);
        for (int trip = 0; trip < 5; trip++) {
            Vec2 start(1.1, random::uniform(1, 15));
            Vec2 goal(22.9, random::uniform(1, 15));
            double shortest = maps[0].findRoute(start, goal).length;
            for (int kind = 0; kind < maps.length(); kind++) {
                nav::RouteSearch guided(maps[kind], start, goal);
                nav::RouteSearch blind(maps[kind], start, goal, nav::dijkstra);
                guided.run();
                blind.run();
                nav::Route@ raw = guided.route(false);
                nav::Route@ smooth = guided.route();
                string name = "map " + kind + " of scene " + scene;
                expect(smooth.status == nav::found, name + " finds a route");
                expectNear(raw.cost, blind.route().cost, 1e-9, "A*'s cost on " + name);
                expectNear(raw.length, raw.cost, 1e-9, "the raw length on " + name);
                expect(guided.expanded().length() <= blind.expanded().length(), "A* expands no more on " + name);
                expect(clearanceOf(raw.points(), obstacles) > -1e-6, "the raw route is clear on " + name);
                expect(clearanceOf(smooth.points(), obstacles) > -1e-6, "the smooth route is clear on " + name);
                expect(smooth.length <= raw.length + 1e-9 && smooth.length >= shortest - 1e-6,
                    "smoothing shortens on " + name);
            }
        }
        for (int kind = 0; kind < maps.length(); kind++) {
            Vec2 buried = (obstacles[0][0] + obstacles[0][1] + obstacles[0][2]) / 3;
            expect(maps[kind].findRoute(buried, Vec2(1, 1)).status == nav::startBlocked, "a start in a wall is named");
            expect(maps[kind].findRoute(Vec2(1, 1), Vec2(99, 1)).status == nav::goalBlocked,
                "a goal off the map is named");
            expect(maps[kind].isOpen(maps[kind].nearestOpen(buried)), "the nearest open point is open");
            expectNear(maps[kind].findRoute(Vec2(1, 1), Vec2(1, 1)).length, 0, 0, "a route to the same place");
        }
    }
}

void tilingsCoverThePlaneAndChange() {
    array<int> neighbors = {8, 6, 3};
    for (int shape = 0; shape < 3; shape++) {
        nav::Tiling tiling(nav::CellShape(shape), roomLow, roomHigh, 1.3);
        for (int i = 0; i < 300; i++) {
            Vec2 point = anywhere();
            expect(geo::signedDistance(tiling.cell(tiling.cellAt(point)).outline(), point) <= 1e-9,
                "a point is in its cell");
        }
        expect(tiling.edgesFrom(tiling.cellAt(Vec2(12, 8))).length() == neighbors[shape], "a cell has its neighbours");
        tiling.paint(geo::rectangle(Vec2(10, -9), Vec2(14, 13)), 50);
        expect(lengthOf(tiling.findRoute(Vec2(2, 2), Vec2(22, 2)).points()) > 28, "the route goes round the bog");
        tiling.paint(geo::rectangle(Vec2(10, -9), Vec2(14, 25)), INF);
        expect(tiling.findRoute(Vec2(2, 2), Vec2(22, 2)).status == nav::unreachable, "a wall cuts the map");
    }
}

void gridSearchesAgree() {
    for (int scene = 0; scene < 30; scene++) {
        nav::Terrain terrain(20, 15);
        double dearest = scene % 3 == 0 ? 1.0 : scene % 3 == 1 ? 9.0 : 1e6;
        for (int node = 0; node < 300; node++) {
            terrain.setCost(terrain.cellOf(node), random::chance(0.25) ? INF : random::uniform(1, dearest));
        }
        nav::Pathfinder pathfinder(terrain);
        nav::Tiling tiling(terrain, Vec2(), 1);
        nav::Graph@ graph = terrain.toGraph();
        for (int trip = 0; trip < 10; trip++) {
            Cell start = terrain.cellOf(random::below(300));
            Cell goal = terrain.cellOf(random::below(300));
            double expected = terrain.isOpen(start)
                ? nav::costsTo(graph, terrain.nodeAt(goal))[terrain.nodeAt(start)] : INF;
            array<Cell> path = pathfinder.findPath(start, goal);
            expect(path.isEmpty() == !isFinite(expected), "there is a path just when Dijkstra has one");
            if (path.isEmpty()) continue;
            double walked = 0;
            for (int i = 1; i < path.length(); i++) {
                walked += graph.edgeCost(terrain.nodeAt(path[i - 1]), terrain.nodeAt(path[i]));
            }
            expectNear(walked, expected, 1e-9 * dearest, "the path's cost");
            expectNear(pathfinder.cost, expected, 1e-9 * dearest, "the cost given");
            nav::Route@ route = tiling.findRoute(Vec2(start.x + 0.5, -start.y - 0.5),
                Vec2(goal.x + 0.5, -goal.y - 0.5));
            expectNear(route.cost, expected, 1e-9 * dearest, "the tiling's cost");
        }
    }
}

void fliersGoOverAndUnder() {
    array<array<Vec2>> wall = {geo::rectangle(Vec2(7, -1), Vec2(9, 17))};
    nav::Map@ air = nav::octree(wall, {Vec2(0, 4)}, Vec2(0, 0), Vec2(16, 16), 8, 0.25);
    double overTheTop = 2 + 2 * sqrt(6 * 6 + 3 * 3);
    nav::Route@ route = air.findRoute(Vec2(1, 8), Vec2(15, 8), 1, 1);
    expect(route.length >= overTheTop && route.length < 1.1 * overTheTop, "it clears the wall: " + route.length);
    expect(air.cellCount < 64 * 64 * 32 / 50, "the tree is sparse");
    expectNear(nav::octree(wall, {Vec2(2, 8)}, Vec2(0, 0), Vec2(16, 16), 8).findRoute(Vec2(1, 8), Vec2(15, 8), 1,
        1).length, 14, 1e-9, "the way under");
    expect(nav::octree(wall, {Vec2(0, 8)}, Vec2(0, 0), Vec2(16, 16), 8).findRoute(Vec2(1, 8), Vec2(15, 8), 1,
        1).status == nav::unreachable, "a full wall stops it");
}

void flowFieldsFollowTheShortestWay() {
    geo::Walls walls({geo::rectangle(Vec2(10, 0), Vec2(12, 11))}, roomLow, roomHigh);
    nav::Tiling grid(nav::squares, roomLow, roomHigh, 0.25);
    grid.block(walls);
    Vec2 goal(20.1, 3.1);
    nav::FlowField field(grid, {goal});
    nav::Map@ exact = nav::visibilityMap(walls);
    for (int trip = 0; trip < 20; trip++) {
        Vec2 here = exact.nearestOpen(anywhere());
        if (!grid.isOpen(here)) continue;
        double shortest = exact.findRoute(here, goal).length;
        expectNear(field.costAt(here), shortest, 0.05 * shortest + 0.4, "the field's cost");
        int steps = 0;
        for (; (here - goal).length() > 0.1 && steps < 1000; steps++) here += field.directionAt(here) * 0.05;
        expectNear(steps * 0.05, shortest, 0.03 * shortest + 0.3, "the walk down it");
    }
    expect(field.directionAt(Vec2(10.1, 5)).x < -0.5, "the rim of a wall leads out");
    expect(nav::FlowField(grid, {Vec2(11, 5)}).directionAt(Vec2(1, 1)) == Vec2(), "a goal in a wall gives no way");
}

void badInputIsNamed() {
    expectError(function() { nav::Tiling(nav::hexagons, roomLow, roomHigh, 1).setCost(3, -1); }, "cannot cost -1");
    expectError(function() { nav::Tiling(nav::squares, roomLow, roomHigh, 0.001); }, "1,000,000 cells");
    expectError(function() { geo::Walls({{Vec2(1, 1), Vec2(2, 2), Vec2(3, 3)}}, roomLow, roomHigh); },
        "polygon 0 has no inside");
    expectError(function() { geo::Walls({{Vec2(1, 1), Vec2(3, 3), Vec2(3, 1), Vec2(1, 4)}}, roomLow, roomHigh); },
        "crosses itself");
    expectError(function() { nav::visibilityMap(null); }, "null");
    expectError(function() { nav::NavMesh(roomLow, roomHigh).findRoute(Vec2(sqrt(-1), 0), Vec2()); }, "NaN");
    expectError(function() { nav::FlowField(nav::Tiling(nav::triangles, roomLow, roomHigh, 1), {Vec2()}); }, "squares");
    expectError(function() { nav::visibilityMap(geo::Walls({}, roomLow, roomHigh, 9)).nearestOpen(Vec2()); },
        "no open ground");
    expectError(function() {
        nav::Tiling tiling(nav::squares, roomLow, roomHigh, 1);
        nav::RouteSearch search(tiling, Vec2(1, 1), Vec2(9, 9));
        tiling.setCost(5, 2);
        search.step();
    }, "has changed");
}

void main() {
    visibilityMapsAgreeWithTheFullGraph();
    noRouteSqueezesBetweenObstaclesThatTouch();
    sliversThatOverlapAreMerged();
    everyMapGivesLegalRoutes();
    tilingsCoverThePlaneAndChange();
    gridSearchesAgree();
    fliersGoOverAndUnder();
    flowFieldsFollowTheShortestWay();
    badInputIsNamed();
    sim::quit();
}
