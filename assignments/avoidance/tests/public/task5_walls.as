#include "limit_checks.as"

[test name = "Keeps off a wall", task = "5. Walls", points = 2]
void offWalls() {
    checkWallLimits(10, 0.1, 1.2);
}

[test name = "Goes no deeper into a wall", task = "5. Walls", points = 1]
void inWalls() {
    checkWallLimits(6, -0.2, -0.02);
}
