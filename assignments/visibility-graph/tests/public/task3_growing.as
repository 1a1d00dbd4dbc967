#include "growth_checks.as"

[test name = "Grows a box and a hexagon", task = "3. Growing obstacles", points = 3]
void growsBluntShapes() {
    checkGrowth(box(0, 0, 4, 2), 0.5);
    checkGrowth(polygonOf({1, 0, 4, 0, 5, 2, 4, 4, 1, 4, 0, 2}), 0.8);
}

[test name = "Grows sharp and straight corners", task = "3. Growing obstacles", points = 2]
void growsSharpCorners() {
    checkGrowth(polygonOf({0, 0, 6, 1, 0, 2}), 0.5);
    checkGrowth(polygonOf({0, 0, 2, 0, 5, 0, 5, 2, 0, 2}), 0.5);
}

[test name = "Grows a wide hollow and a narrow one", task = "3. Growing obstacles", points = 3]
void growsHollows() {
    checkGrowth(polygonOf({0, 0, 6, 0, 6, 4, 5, 4, 5, 1, 1, 1, 1, 4, 0, 4}), 0.4);
    checkGrowth(polygonOf({0, 0, 5, 0, 5, 4, 3, 4, 3, 1, 2, 1, 2, 4, 0, 4}), 0.9);
}
