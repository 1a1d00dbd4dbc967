#include "cone_checks.as"

[test name = "Keeps a safe velocity, and copes with none", task = "3. Choosing by VO and RVO", points = 2]
void freeOrTrapped() {
    checkFreeChoices(3, false);
    checkFreeChoices(3, true);
    checkTrap(false);
    checkTrap(true);
}

[test name = "Dodges by VO", task = "3. Choosing by VO and RVO", points = 3, size = 3, smallest = 1]
void dodgesByVO(int size) {
    checkDodges(size, false);
}

[test name = "Dodges by RVO", task = "3. Choosing by VO and RVO", points = 3, size = 3, smallest = 1]
void dodgesByRVO(int size) {
    checkDodges(size, true);
}
