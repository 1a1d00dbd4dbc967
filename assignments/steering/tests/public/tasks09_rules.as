#include "rule_checks.as"

[test name = "Separation", task = "9. The three rules", points = 1, size = 4, smallest = 1]
void separates(int size) {
    checkSeparation(size);
}

[test name = "Cohesion", task = "9. The three rules", points = 1, size = 4, smallest = 1]
void coheres(int size) {
    checkCohesion(size);
}

[test name = "Alignment", task = "9. The three rules", points = 1, size = 4, smallest = 1]
void alignsWithOthers(int size) {
    checkAlignment(size);
}
