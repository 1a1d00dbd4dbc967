#include "learner_checks.as"

[test name = "The table keeps the rules", task = "4. A table", points = 2]
void tableRules() {
    checkRules(makeTableLearner(), 0);
}

[test name = "The table seldom loses", task = "4. A table", points = 8, steps = 100000000]
void seldomLoses() {
    Course(makeTableLearner(), 0).require(0.03, 15000, "learns-too-little");
}

[test name = "The table never loses", task = "4. A table", points = 5, steps = 1000000000]
void neverLoses() {
    checkUnbeatenTable();
}
