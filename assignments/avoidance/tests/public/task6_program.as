#include "program_checks.as"

const crowd::HalfPlane xAtMostOne(Vec2(1, 0), Vec2(-1, 0));
const crowd::HalfPlane yAtLeastOne(Vec2(0, 1), Vec2(0, 1));

[test name = "Finds the nearest allowed velocity", task = "6. The linear program", points = 3, size = 4, smallest = 1]
void nearest(int size) {
    checkProgram(programOf({xAtMostOne}, Vec2(1.5, 0), 2));
    checkProgram(programOf({xAtMostOne, yAtLeastOne}, Vec2(1.5, 0), 2));
    checkProgram(programOf({yAtLeastOne}, Vec2(-3, 0), 2));
    checkFeasiblePrograms(size, false);
}

[test name = "Knows when nothing is allowed", task = "6. The linear program", points = 2, size = 4, smallest = 1]
void infeasible(int size) {
    checkProgram(programOf({yAtLeastOne}, Vec2(0.5, 0), 0.8));
    checkMixedPrograms(size, false);
}

[test name = "Copes with parallel lines", task = "6. The linear program", points = 2, size = 4, smallest = 1]
void parallels(int size) {
    checkProgram(programOf({xAtMostOne, xAtMostOne}, Vec2(1.5, 0), 2));
    checkProgram(programOf({xAtMostOne, crowd::HalfPlane(Vec2(1.5, 0), Vec2(1, 0))}, Vec2(0.5, 0), 2));
    checkMixedPrograms(size, true);
    checkRepeatedLimits();
}
