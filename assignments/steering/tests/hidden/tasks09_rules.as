#include "../public/rule_checks.as"

[test name = "Separation among any neighbours", task = "9. The three rules", points = 2, size = 12, smallest = 1]
void separatesInAnyCase(int size) {
    checkSeparation(size);
}

[test name = "Cohesion among any neighbours", task = "9. The three rules", points = 2, size = 12, smallest = 1]
void coheresInAnyCase(int size) {
    checkCohesion(size);
}

[test name = "Alignment among any neighbours", task = "9. The three rules", points = 2, size = 12, smallest = 1]
void alignsWithOthersInAnyCase(int size) {
    checkAlignment(size);
}
