#include "../public/learner_checks.as"

[test name = "The table never loses on another board", task = "4. A table", points = 10, steps = 1000000000]
void anyTable() {
    checkUnbeatenTable();
}

[test name = "The network learns another board", task = "5. A network", points = 12, steps = 2000000000]
void anyNetwork() {
    checkNetwork();
}
