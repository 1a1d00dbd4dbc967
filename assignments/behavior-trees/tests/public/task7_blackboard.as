#include "board_checks.as"

[test name = "Blackboards keep their entries", task = "7. The blackboard", points = 2, size = 14]
void keepsEntries(int size) {
    checkBlackboards(size);
}

[test name = "isSet follows the blackboard", task = "7. The blackboard", points = 1, size = 6]
void followsBoard(int size) {
    checkIsSet(size);
}
