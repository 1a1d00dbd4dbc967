#include "../public/cone_checks.as"
#include "../public/time_checks.as"

[test name = "Times any collision or miss", task = "1. Time to collision", points = 3]
void anyTime() {
    checkRandomTimes(50, 0, 0.5, false);
    checkRandomTimes(100, 0, PI, false);
}

[test name = "Times any overlap, and discs that keep pace", task = "1. Time to collision", points = 2]
void anyOverlap() {
    checkRandomTimes(50, 0, PI, true);
    checkTime(random::direction() * random::uniform(2, 5), Vec2(), 1);
}

[test name = "Knows what is in any VO", task = "2. Velocity obstacles", points = 3]
void inAnyVO() {
    checkCandidates(40, false);
}

[test name = "Knows what is in any RVO", task = "2. Velocity obstacles", points = 3]
void inAnyRVO() {
    checkCandidates(40, true);
}

[test name = "Dodges many by VO", task = "3. Choosing by VO and RVO", points = 4, size = 6]
void dodgesManyByVO(int size) {
    checkDodges(size, false);
    checkTrap(false);
}

[test name = "Dodges many by RVO", task = "3. Choosing by VO and RVO", points = 4, size = 6]
void dodgesManyByRVO(int size) {
    checkDodges(size, true);
    checkTrap(true);
}
