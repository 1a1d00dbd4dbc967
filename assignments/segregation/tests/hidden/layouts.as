#include "../public/layout_checks.as"

[test name = "Lays out any settled town", task = "6. A town", points = 5, size = 11, smallest = 6]
void anySettledTown(int size) {
    checkLayouts(size, 20);
}

[test name = "Lays out any mixed town", task = "6. A town", points = 4, size = 10, smallest = 8]
void anyMixedTown(int size) {
    checkLayouts(size, 0);
}

[test name = "Houses half of the residents of any town", task = "6. A town", points = 6, steps = 200000000]
void anyHalf() {
    checkLayouts(14, 20, goodHoused);
}
