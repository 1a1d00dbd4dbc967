#include "chase_checks.as"

[test name = "Aims ahead of a quarry", task = "5. Pursue and evade", points = 2, size = 4, smallest = 1]
void leads(int size) {
    checkLeading(size, true);
}

[test name = "Catches a quarry", task = "5. Pursue and evade", points = 2, size = 8, smallest = 1]
void catches(int size) {
    checkCatching(size);
}

[test name = "Flees from where a threat will be", task = "5. Pursue and evade", points = 1, size = 4, smallest = 1]
void foresees(int size) {
    checkLeading(size, false);
}

[test name = "Escapes a hunter and a missile", task = "5. Pursue and evade", points = 2, size = 6, smallest = 1]
void escapes(int size) {
    checkEscaping(size);
}
