#include "../public/board_checks.as"

[test name = "Blackboards in any use", task = "7. The blackboard", points = 2, size = 20]
void anyEntries(int size) {
    checkBlackboards(size);
}

[test name = "isSet in any use", task = "7. The blackboard", points = 1, size = 10]
void anyIsSet(int size) {
    checkIsSet(size);
}
