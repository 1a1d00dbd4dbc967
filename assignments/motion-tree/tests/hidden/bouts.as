#include "../public/dodger_checks.as"

[test name = "Keeps the subtree for longer", task = "6. The dodger", points = 3, size = 90]
void keepsLonger(int size) {
    checkKeeping(size);
}

[test name = "Carries on under a hail of shots", task = "6. The dodger", points = 3, size = 30]
void carriesOnLonger(int size) {
    checkCarryingOn(size, 6);
}

[test name = "Is seldom hit in a longer bout", task = "6. The dodger", points = 8, size = 40]
void dodgesLonger(int size) {
    checkDodging(size, 12);
}
