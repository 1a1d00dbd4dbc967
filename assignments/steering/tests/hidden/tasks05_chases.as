#include "../public/chase_checks.as"

[test name = "Aims ahead of any quarry", task = "5. Pursue and evade", points = 2, size = 12, smallest = 1]
void leadsInAnyCase(int size) {
    checkLeading(size, true);
}

[test name = "Catches any quarry", task = "5. Pursue and evade", points = 3, size = 12, smallest = 1]
void catchesInAnyCase(int size) {
    checkCatching(size);
}

[test name = "Foresees any threat", task = "5. Pursue and evade", points = 1, size = 12, smallest = 1]
void foreseesInAnyCase(int size) {
    checkLeading(size, false);
}

[test name = "Escapes any threat", task = "5. Pursue and evade", points = 3, size = 12, smallest = 1]
void escapesInAnyCase(int size) {
    checkEscaping(size);
}
