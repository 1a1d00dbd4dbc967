#include "segment_checks.as"

[test name = "Segments that cross, and segments that miss", task = "1. Segments and points", points = 2]
void crossOrMiss() {
    checkCrossing(polygonOf({0, 0, 4, 3, 0, 3, 3, 0}), Crossing);
    checkCrossing(polygonOf({2, 0, 2, 4, 0, 1, 5, 1}), Crossing);
    checkCrossing(polygonOf({0, 0, 4, 0, 2, 1, 3, 4}), Missing);
    checkCrossing(polygonOf({0, 0, 4, 2, 0, 1, 4, 3}), Missing);
}

[test name = "Touching is not crossing", task = "1. Segments and points", points = 2]
void touchingSegments() {
    checkCrossing(polygonOf({0, 0, 4, 0, 2, -0.5, 2, 3}), Crossing);
    checkCrossing(polygonOf({0, 0, 4, 0, 2, 0, 2, 3}), EndOnSegment);
    checkCrossing(polygonOf({0, 0, 4, 1, 4, 1, 2, 3}), EndOnSegment);
    checkCrossing(polygonOf({0, 0, 4, 2, 2, 1, 6, 3}), OnOneLine);
    checkCrossing(polygonOf({0, 0, 0, 1, 0, 2, 0, 4}), OnOneLine);
}

[test name = "Points in convex and concave polygons", task = "1. Segments and points", points = 2]
void pointsInPolygons() {
    checkInside(box(0, 0, 4, 3), includesOutline: false);
    checkInside(polygonOf({2, 0, 4, 2, 2, 4, 0, 2}), includesOutline: false);
    checkInside(polygonOf({0, 0, 6, 0, 6, 4, 3, 1, 0, 4}), includesOutline: false);
}

[test name = "The outline is not inside", task = "1. Segments and points", points = 1]
void pointsOnOutlines() {
    checkInside(box(0, 0, 4, 3), includesOutline: true);
    checkInside(polygonOf({0, 0, 6, 2, 3, 5}), includesOutline: true);
}
