#include "dodger_checks.as"

[test name = "Keeps the subtree", task = "6. The dodger", points = 3, size = 60]
void keepsSubtree(int size) {
    checkKeeping(size);
}

[test name = "Carries on when it is hit", task = "6. The dodger", points = 3, size = 20]
void carriesOn(int size) {
    checkCarryingOn(size, 4);
}

[test name = "Is seldom hit", task = "6. The dodger", points = 6, size = 24]
void dodges(int size) {
    checkDodging(size, 12);
}
