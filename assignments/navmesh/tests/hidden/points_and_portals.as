#include "../public/mesh_checks.as"

[test name = "Random points", task = "1. Locating a point", points = 3, size = 4, smallest = 2]
void randomPoints(int size) {
    for (int turn = 0; turn < 3; turn++) checkLocateAtRandom(randomMesh(size, turn), 12);
}

[test name = "Random points on outlines", task = "1. Locating a point", points = 2, size = 3, smallest = 2]
void randomOutlines(int size) {
    for (int turn = 0; turn < 3; turn++) {
        const Mesh@ mesh = randomMesh(size, turn);
        for (int i = 0; i < mesh.polygons.length(); i++) checkLocate(mesh, pointOnOutline(mesh.polygons[i]));
    }
}

[test name = "Portals of random meshes", task = "2. Portals", points = 6, size = 5, smallest = 2]
void randomPortals(int size) {
    for (int i = 0; i < 4; i++) checkPortals(randomField(size, i % 2));
}

[test name = "Portals of random bricks", task = "2. Portals", points = 4, size = 5, smallest = 2]
void randomPartialPortals(int size) {
    for (int i = 0; i < 4; i++) checkPortals(randomBricks(size));
}
