#include "law_checks.as"

[test name = "Applies the law forwards", task = "4. The control law", points = 3, size = 2, smallest = 1]
void lawForwards(int size) {
    checkLaw(Pose(Vec2(0, 0), 0), Pose(Vec2(3, 0), 0), usualGains, false);
    checkLaw(Pose(Vec2(0, 0), 0.5), Pose(Vec2(4, 0), 1), usualGains, false);
    checkRandomLaws(size, false);
}

[test name = "Applies the law backwards", task = "4. The control law", points = 3, size = 2, smallest = 1]
void lawBackwards(int size) {
    checkLaw(Pose(Vec2(3, 0), 0), Pose(Vec2(0, 0), 0), usualGains, true);
    checkLaw(Pose(Vec2(4, 0), 0.5), Pose(Vec2(0, 0), 1), usualGains, true);
    checkRandomLaws(size, true);
}
