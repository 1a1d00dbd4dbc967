#include "program_checks.as"

[test name = "Makes the worst breach least", task = "7. When nothing is allowed", points = 2, size = 3, smallest = 1]
void squeezed(int size) {
    checkSqueezes(size, 0);
}

[test name = "Never eases a firm limit", task = "7. When nothing is allowed", points = 2, size = 3, smallest = 1]
void squeezedByWalls(int size) {
    checkSqueezes(size, 2);
}
