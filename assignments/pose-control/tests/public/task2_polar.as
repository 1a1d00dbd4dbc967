#include "angle_checks.as"

[test name = "Measures the error to a goal that faces along +x", task = "2. Polar coordinates", points = 2]
void goalAlongX() {
    checkError(Pose(Vec2(-3, -3), 0), Pose(Vec2(0, 0), 0), Polar(3 * sqrt(2), PI / 4, -PI / 4));
    checkError(Pose(Vec2(1, 3), -1), Pose(Vec2(1, 1), 0), Polar(2, 1 - PI / 2, PI / 2));
    checkError(Pose(Vec2(2, -2), 2), Pose(Vec2(0, 0), 0), Polar(2 * sqrt(2), 0.75 * PI - 2, -0.75 * PI));
}

[test name = "Allows for the goal's heading", task = "2. Polar coordinates", points = 2]
void goalTurned() {
    checkError(Pose(Vec2(0, 0), 0.5), Pose(Vec2(4, 0), 1), Polar(4, -0.5, 1));
    checkError(Pose(Vec2(2, 1), 1), Pose(Vec2(2, 4), 3), Polar(3, PI / 2 - 1, 3 - PI / 2));
}

[test name = "Wraps alpha and beta", task = "2. Polar coordinates", points = 2, size = 3, smallest = 1]
void wrapsErrors(int size) {
    checkError(Pose(Vec2(0, 0), -2.5), Pose(Vec2(0, 3), -2), Polar(3, 2.5 - 1.5 * PI, 1.5 * PI - 2));
    checkRandomErrors(size, 2);
}
