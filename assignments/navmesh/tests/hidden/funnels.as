#include "../public/funnel_checks.as"

void checkCorridorsOf(const Mesh@ mesh) {
    for (int i = 0; i < 8; i++) checkAtRandom(mesh, randomCorridor(mesh));
}

[test name = "Random corridors", task = "4. The funnel", points = 7, size = 5, smallest = 2]
void randomCorridors(int size) {
    for (int i = 0; i < 4; i++) checkCorridorsOf(randomField(size));
}

[test name = "Random corridors with corners in line", task = "4. The funnel", points = 4, size = 5, smallest = 2]
void randomCorridorsInLine(int size) {
    for (int i = 0; i < 3; i++) {
        checkCorridorsOf(randomField(size, 0));
        checkCorridorsOf(randomBricks(size));
    }
}

[test name = "Random fans", task = "4. The funnel", points = 2]
void randomFans() {
    for (int i = 0; i < 16; i++) {
        array<array<Vec2>> triangles = fan(random::between(2, 9));
        triangles.resize(triangles.length() - i % 3);
        checkBothWays(triangles, pointInside(triangles[0]), pointInside(triangles.last()));
    }
}

[test name = "Random ends on portals and walls", task = "4. The funnel", points = 3, size = 4, smallest = 2]
void randomEndsOnPortals(int size) {
    array<Passage@> awkward;
    for (int turn = 0; turn < 6; turn++) {
        const Mesh@ mesh = randomMesh(size, turn);
        for (int i = 0; i < 10; i++) {
            array<int> corridor = randomCorridor(mesh);
            if (corridor.length() < 2) continue;
            corridor.resize(random::between(2, corridor.length()));
            checkAtRandom(mesh, corridor);
            const array<Portal> portals = referee::portalsAlong(mesh, corridor);
            const Portal@ last = portals[portals.length() - 1];
            awkward.insertLast(Passage(mesh, pointBetween(portals[0].left, portals[0].right), corridor,
                                       pointBetween(last.left, last.right)));
            awkward.insertLast(Passage(mesh, pointOnOutline(mesh.polygons[corridor[0]]), corridor,
                                       pointOnOutline(mesh.polygons[corridor.last()])));
        }
    }
    // Only now is a failure known to come from where the ends are.
    for (int i = 0; i < awkward.length(); i++) awkward[i].ask("end-on-portal");
}
