#include "angle_checks.as"

[test name = "Turns the short way", task = "1. Angles", points = 2, size = 3, smallest = 1]
void turns(int size) {
    checkTurn(0.5, 2, 1.5);
    checkTurn(2, 0.5, -1.5);
    checkTurn(3, -3, 2 * PI - 6);
    checkTurn(1, 1, 0);
    checkRandomTurns(size, false);
}

[test name = "Blends headings across the seam", task = "1. Angles", points = 2, size = 3, smallest = 1]
void blends(int size) {
    checkBlend(1, 2, 0.25, 0.25);
    checkBlend(3, -3, 0.5, PI - 3);
    checkBlend(1, 2, 0, 0);
    checkBlend(1, 2, 1, 1);
    checkRandomTurns(size, true);
}
