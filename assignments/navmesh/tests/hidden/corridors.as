#include "trips.as"

[test name = "Corridors of random meshes", task = "3. The corridor", points = 6, size = 6, smallest = 2]
void randomTrips(int size) {
    for (int turn = 0; turn < 6; turn++) {
        const Mesh@ mesh = randomMesh(size, turn);
        checkCorridor(possibleTrip(mesh));
        checkCorridor(trapFor(nav::greedy, mesh));
    }
    checkCorridor(ringTrip(random::between(5, 8), random::between(14, 20), 1));
}

[test name = "Corridors over random costs", task = "3. The corridor", points = 6, size = 5, smallest = 2]
void randomCosts(int size) {
    checkCorridor(ringTrip(random::between(3, 6), random::between(5, 8), random::between(8, 12)));
    checkCorridor(ringTrip(random::between(2, 4), random::between(18, 24), random::uniform(1.5, 2.5)));
    for (int turn = 0; turn < 6; turn++) {
        const Mesh@ mesh = spattered(randomMesh(size, turn), 0.25, random::between(4, 12));
        checkCorridor(trapFor(nav::aStar, mesh));
        checkCorridor(possibleTrip(mesh));
    }
}

[test name = "Random closed polygons, and ends with no way", task = "3. The corridor", points = 5,
 size = 5, smallest = 2]
void randomClosures(int size) {
    for (int turn = 0; turn < 6; turn++) {
        const Mesh@ mesh = spattered(randomMesh(size, turn), 0.2, INF);
        checkCorridor(possibleTrip(mesh));
        for (int i = 0; i < 4; i++) checkCorridor(anyTrip(mesh));
        checkCorridor(Trip(mesh, pointOn(mesh), pointOff(mesh)));
        checkCorridor(Trip(mesh, pointOff(mesh), pointOn(mesh)));
    }
}

Vec2 pointOff(const Mesh@ mesh) {
    nav::PolygonMesh native(mesh.polygons);
    Vec2 point = pointNear(mesh);
    while (native.isOpen(point)) point = pointNear(mesh);
    return point;
}

[test name = "Random journeys", task = "5. A journey", points = 4, size = 5, smallest = 2]
void randomJourneys(int size) {
    for (int turn = 0; turn < 6; turn++) {
        const Mesh@ mesh = spattered(spattered(randomMesh(size, turn), 0.2, random::between(2, 8)), 0.1, INF);
        for (int i = 0; i < 3; i++) checkJourney(possibleTrip(mesh));
        checkJourney(anyTrip(mesh));
    }
}

// An end of a portal may touch a polygon that is cut off from it, so only the middle of one is clear-cut.
[test name = "Random journeys between portals", task = "5. A journey", points = 2, size = 4, smallest = 2]
void journeysBetweenPortals(int size) {
    for (int turn = 0; turn < 6; turn++) {
        const Mesh@ mesh = randomMesh(size, turn);
        const array<Portal> portals = referee::portalsAlong(mesh, randomCorridor(mesh));
        for (int i = 0; i < min(portals.length(), 4); i++) {
            const Vec2 goal = portals[random::below(portals.length())].middle();
            checkJourney(Trip(mesh, portals[i].middle(), goal), OnOutlines);
        }
    }
}
