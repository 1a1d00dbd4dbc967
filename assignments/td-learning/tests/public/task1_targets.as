#include "target_checks.as"

[test name = "Supervised targets", task = "1. Targets", points = 2, size = 4, smallest = 2]
void supervised(int size) {
    checkSupervised(size);
}

[test name = "TD(0) targets", task = "1. Targets", points = 3, size = 4, smallest = 2]
void tdZero(int size) {
    checkTdZero(size);
}

[test name = "TD(lambda) at 0 and at 1", task = "1. Targets", points = 2, size = 4, smallest = 3]
void extremes(int size) {
    checkTdLambda(size, 0);
    checkTdLambda(size, 1);
}

[test name = "TD(lambda) in between", task = "1. Targets", points = 3, size = 4, smallest = 3]
void between(int size) {
    checkAnyLambda(size);
}
