#include "mesh_checks.as"

[test name = "Joins polygons that share an edge", task = "2. Portals", points = 4]
void wholeEdges() {
    checkPortals(meshOf({box(0, 0, 4, 4), polygonOf({4, 0, 8, 0, 4, 4})}));
    checkPortals(meshOf(fan(4)));
    checkPortals(randomField(3));
}

[test name = "Does not join corners, or edges that are only in line", task = "2. Portals", points = 2]
void falseNeighbors() {
    checkPortals(meshOf({box(0, 0, 2, 2), box(2, 2, 4, 4), box(0, -2, 2, 0), box(2, 5, 4, 7), box(3, 0, 5, 1),
                         polygonOf({0, 1, -3, 2, -3, 0})}));
}

[test name = "Joins polygons that share part of an edge", task = "2. Portals", points = 4]
void partialEdges() {
    checkPortals(meshOf({box(0, 0, 8, 2), box(1, 2, 3, 4), box(5, 2, 10, 4), box(0, -2, 4, 0)}));
    checkPortals(meshOf({polygonOf({0, 0, 6, 3, 0, 3}), polygonOf({2, 1, 8, 1, 8, 4})}));
}
