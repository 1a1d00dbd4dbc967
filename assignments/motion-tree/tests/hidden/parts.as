#include "../public/growth_checks.as"
#include "../public/upkeep_checks.as"

[test name = "Expands on any graph", task = "1. Expanding", points = 6, size = 30]
void expandsAnyGraph(int size) {
    checkExpanding(false, size, 4);
}

[test name = "Grows on any graph", task = "2. Growing", points = 6, size = 10]
void growsAnyGraph(int size) {
    checkGrowing(false, size, 30, 4);
}

[test name = "Grows among ties", task = "2. Growing", points = 6, size = 5]
void growsAmongTies(int size) {
    checkGrowing(true, size, 100, 2);
}

[test name = "Prunes on any graph", task = "3. Pruning", points = 5, size = 12]
void prunesAnyGraph(int size) {
    checkPruning(false, size, 3, false);
}

[test name = "Prunes under a struck root", task = "3. Pruning", points = 3, size = 4]
void prunesStruckRoot(int size) {
    checkPruning(false, size, 1, true);
}

[test name = "Sums the paths of deep trees", task = "4. Choosing", points = 5, size = 8]
void sumsDeepPaths(int size) {
    checkGoodness(false, size, 100, 5);
}

[test name = "Chooses among ties", task = "4. Choosing", points = 4, size = 8]
void choosesAmongTies(int size) {
    checkChoosing(true, size);
}

[test name = "Stays off the walls when all is lost", task = "4. Choosing", points = 2, size = 10]
void staysOffWalls(int size) {
    checkDoomed(size);
}

[test name = "Rescales larger subtrees", task = "5. Moving on", points = 5, size = 6]
void rescalesMore(int size) {
    checkNewRoot(true, size, false);
}
