#include "time_checks.as"

[test name = "Times a collision", task = "1. Time to collision", points = 2]
void hits() {
    checkTime(Vec2(5, 0), Vec2(2, 0), 1);
    checkTime(Vec2(4, 0.6), Vec2(1, 0), 1);
    checkRandomTimes(20, 0, 0.25, false);
}

[test name = "Knows a miss", task = "1. Time to collision", points = 2]
void misses() {
    checkTime(Vec2(5, 2), Vec2(2, 0), 1);
    checkTime(Vec2(5, 0), Vec2(-2, 0), 1);
    checkTime(Vec2(5, 0), Vec2(0, 0), 1);
    checkRandomTimes(20, 0, PI, false);
}

[test name = "Times discs that overlap", task = "1. Time to collision", points = 1]
void overlaps() {
    checkTime(Vec2(0.5, 0), Vec2(1, 0), 1);
    checkTime(Vec2(0.5, 0), Vec2(-1, 0), 1);
    checkRandomTimes(10, 0, PI, true);
}
