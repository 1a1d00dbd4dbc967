#include "corridor_checks.as"

[test name = "Finds a corridor, even of one polygon", task = "3. The corridor", points = 3]
void plainCorridors() {
    const Mesh@ mesh = meshOf(fan(4));
    checkCorridor(Trip(mesh, Vec2(3, 1), Vec2(1, 3)));
    checkCorridor(Trip(mesh, Vec2(-1, -3), Vec2(3, 1)));
    checkCorridor(Trip(mesh, Vec2(3, 1), Vec2(3.5, 2)));
}

[test name = "Counts metres, not polygons", task = "3. The corridor", points = 3]
void metresNotPolygons() {
    const Mesh@ mesh = ringWithCost(6, 14, 1);
    checkCorridor(Trip(mesh, Vec2(1, 1), Vec2(15, 1)));
    checkCorridor(Trip(mesh, Vec2(15, 1), Vec2(1, 1)));
}

[test name = "Goes round a swamp, but through a puddle", task = "3. The corridor", points = 4]
void weighsCosts() {
    checkCorridor(Trip(ringWithCost(4, 6, 10), Vec2(1, 1), Vec2(11, 1)));
    checkCorridor(Trip(ringWithCost(3, 18, 2), Vec2(1, 1), Vec2(9, 1)));
}

[test name = "Keeps out of closed polygons, and knows when there is no way", task = "3. The corridor", points = 3]
void closedOrNoWay() {
    Mesh@ mesh = ringWithCost(3, 6, 1);
    mesh.costs[6] = INF;
    checkCorridor(Trip(mesh, Vec2(1, 1), Vec2(9, 1)));
    const array<Vec2> badEnds = {Vec2(5, 4), Vec2(5, 1)}; // Off the mesh, and in the closed polygon.
    for (int i = 0; i < badEnds.length(); i++) {
        checkCorridor(Trip(mesh, Vec2(1, 1), badEnds[i]));
        checkCorridor(Trip(mesh, badEnds[i], Vec2(1, 1)));
        checkCorridor(Trip(mesh, badEnds[i], badEnds[i]));
    }
    mesh.costs[3] = INF;
    checkCorridor(Trip(mesh, Vec2(1, 1), Vec2(9, 1)));
}
