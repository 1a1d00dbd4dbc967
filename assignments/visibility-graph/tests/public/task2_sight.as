#include "segment_checks.as"

[test name = "Segments that hit or miss a box", task = "2. Lines of sight", points = 2]
void hitOrMiss() {
    checkClear(Scene({box(0, 0, 4, 3)}), polygonOf({-1, 1, 5, 2, 2.5, 4.5, 1, -1.5, -1.5, 2}));
}

[test name = "Grazing is allowed, and diagonals are not", task = "2. Lines of sight", points = 3]
void grazingAndDiagonals() {
    checkClear(Scene({box(0, 0, 3, 3)}), polygonOf({0, 0, 3, 0, 3, 3, 0, 3, -1, 0, -1, 1, 1, -1, 1, 1, 2, 1}));
    // The middle of the long diagonal is outside the box.
    checkClear(Scene({box(0, 0, 2, 2)}), polygonOf({-1, -1, 7, 7, 2, 0}));
}

[test name = "Sight across a hollow", task = "2. Lines of sight", points = 2]
void acrossHollow() {
    checkClearEverywhere(Scene({polygonOf({0, 0, 6, 0, 6, 4, 4, 4, 4, 2, 2, 2, 2, 4, 0, 4})}));
}

[test name = "Seams are closed, and corners that touch are open", task = "2. Lines of sight", points = 2]
void seamsAndPinches() {
    checkClearEverywhere(Scene({box(0, 0, 2, 3), box(2, 1, 4, 4)}));
    checkClear(Scene({box(0, 0, 2, 2), box(2, 2, 4, 4)}), polygonOf({1, 3, 3, 1, 0, 2, 4, 2, 0, 0, 4, 4}));
    checkClearEverywhere(Scene({box(0, 0, 4, 2), box(2, 0, 5, 3)}));
}
