#include "../public/segment_checks.as"

[test name = "Random pairs of segments", task = "1. Segments and points", points = 3, size = 6, smallest = 2]
void randomSegments(int size) {
    for (int i = 0; i < 120; i++) checkRandomCrossing(Meeting(i % 4), size);
}

[test name = "Points in random polygons", task = "1. Segments and points", points = 3, size = 12, smallest = 2]
void randomPoints(int size) {
    for (int i = 0; i < size; i++) {
        checkInside(turned(i % 2 == 0 ? concaveShape() : convexShape()), includesOutline: true);
    }
}

[test name = "Sight among convex obstacles", task = "2. Lines of sight", points = 3, size = 4, smallest = 1]
void convexSight(int size) {
    for (int i = 0; i < 3; i++) checkClearEverywhere(randomScene(Convex, size));
}

[test name = "Sight among concave obstacles", task = "2. Lines of sight", points = 3, size = 3, smallest = 1]
void concaveSight(int size) {
    for (int i = 0; i < 3; i++) checkClearEverywhere(randomScene(Concave, size));
}

[test name = "Sight along edges that are in line", task = "2. Lines of sight", points = 2, size = 4, smallest = 1]
void inLineSight(int size) {
    for (int i = 0; i < 2; i++) checkClearEverywhere(randomScene(InLine, size));
}

[test name = "Sight among obstacles that touch and overlap", task = "2. Lines of sight", points = 3,
 size = 4, smallest = 2]
void crowdedSight(int size) {
    for (int i = 0; i < 4; i++) checkClearEverywhere(randomScene(Touching, size));
    for (int i = 0; i < 2; i++) checkClearEverywhere(randomScene(Overlapping, size));
}
