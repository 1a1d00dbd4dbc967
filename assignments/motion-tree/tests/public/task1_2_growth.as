#include "growth_checks.as"

[test name = "Expands a leaf", task = "1. Expanding", points = 3, size = 4, smallest = 1]
void expandsLeaf(int size) {
    checkExpanding(true, size, 0);
}

[test name = "Blocks the children that shots strike", task = "1. Expanding", points = 3, size = 12, smallest = 1]
void expandsUnderFire(int size) {
    checkExpanding(false, size, 5);
}

[test name = "Grows from a root", task = "2. Growing", points = 4, size = 3, smallest = 1]
void growsFromRoot(int size) {
    checkGrowing(false, size, 0, 0);
}

[test name = "Grows a tree that has blocked nodes", task = "2. Growing", points = 4, size = 4, smallest = 1]
void growsUnderFire(int size) {
    checkGrowing(true, size, 40, 4);
}
