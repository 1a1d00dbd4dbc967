#include "mesh_checks.as"

Mesh@ threeShapes() {
    return meshOf({box(0, 0, 4, 4), polygonOf({4, 0, 8, 0, 4, 4}), polygonOf({4, 4, 6, 6, 4, 8, 0, 8, 0, 4})});
}

[test name = "Finds the polygon that holds a point, or none", task = "1. Locating a point", points = 3]
void insideOrNot() {
    const array<Vec2> points = polygonOf({1, 1, 5, 1, 5, 6, 7, 3, 2, 9, 9, 0, -1, 2, -1, 6, 2, -1});
    for (int i = 0; i < points.length(); i++) checkLocate(threeShapes(), points[i]);
}

[test name = "Counts an outline as inside", task = "1. Locating a point", points = 2]
void onOutlines() {
    const array<Vec2> points = polygonOf({4, 2, 2, 0, 6, 2, 4, 4, 8, 0, 0, 6, 7, 7});
    for (int i = 0; i < points.length(); i++) checkLocate(threeShapes(), points[i]);
}
