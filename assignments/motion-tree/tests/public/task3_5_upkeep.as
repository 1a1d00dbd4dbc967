#include "upkeep_checks.as"

[test name = "Prunes what a shot strikes", task = "3. Pruning", points = 3, size = 5, smallest = 1]
void prunes(int size) {
    checkPruning(false, size, 2, false);
}

[test name = "Leaves a struck root open", task = "3. Pruning", points = 3, size = 2, smallest = 1]
void prunesBelowRoot(int size) {
    checkPruning(true, size, 0, true);
}

[test name = "Sums the paths", task = "4. Choosing", points = 4, size = 5, smallest = 1]
void sumsPaths(int size) {
    checkGoodness(false, size, 20, 3);
}

[test name = "Chooses by goodness", task = "4. Choosing", points = 3, size = 6, smallest = 2]
void choosesBest(int size) {
    checkChoosing(false, size);
}

[test name = "Chooses when all is lost", task = "4. Choosing", points = 2, size = 4, smallest = 1]
void choosesWhenDoomed(int size) {
    checkDoomed(size);
}

[test name = "Rescales the subtree", task = "5. Moving on", points = 2, size = 3, smallest = 1]
void rescales(int size) {
    checkNewRoot(false, size, false);
}

[test name = "Opens a blocked child", task = "5. Moving on", points = 1, size = 2, smallest = 1]
void opensRoot(int size) {
    checkNewRoot(true, size, true);
}
