#include "../public/program_checks.as"

[test name = "Solves larger programs", task = "6. The linear program", points = 4, size = 12]
void anyProgram(int size) {
    checkFeasiblePrograms(size, false);
    checkFeasiblePrograms(size, true);
}

[test name = "Knows which larger programs allow nothing", task = "6. The linear program", points = 3, size = 10]
void anyInfeasible(int size) {
    checkMixedPrograms(size, false);
    checkMixedPrograms(size, true);
}

[test name = "Makes the best of any squeeze", task = "7. When nothing is allowed", points = 4, size = 6]
void anySqueeze(int size) {
    checkSqueezes(size, 0);
    checkSqueezes(size, 2);
}
