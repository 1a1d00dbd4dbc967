#include "node_checks.as"

[test name = "Halts sequences, selectors and parallels", task = "6. Halting", points = 2, size = 10]
void haltsComposites(int size) {
    checkHalting(composites, size);
}

[test name = "Halts decorators and timers", task = "6. Halting", points = 2, size = 10]
void haltsOthers(int size) {
    checkHalting(others, size);
}

[test name = "Runs whole trees", task = "6. Halting", points = 2, size = 10]
void wholeTrees(int size) {
    checkWholeTrees(size, 3);
}
