#include "layout_checks.as"

[test name = "Lays out a settled town", task = "6. A town", points = 3, size = 8, smallest = 6]
void settledTown(int size) {
    checkLayouts(size, 20);
}

[test name = "Keeps rivals apart in a mixed town", task = "6. A town", points = 3, size = 8, smallest = 8]
void mixedUpTown(int size) {
    checkLayouts(size, 0);
}

[test name = "Houses half of the residents", task = "6. A town", points = 3, steps = 200000000]
void housesHalf() {
    checkLayouts(12, 20, goodHoused);
}
