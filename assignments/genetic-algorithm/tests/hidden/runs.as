#include "../public/run_checks.as"

[test name = "Keeps to any budget", task = "6. A whole run", points = 3]
void anyBudget() {
    for (int i = 0; i < 3; i++) checkShortRun(random::between(300, 600));
}

[test name = "Beats random selection against any party", task = "6. A whole run", points = 9]
void anyParty() {
    checkRuns();
}
