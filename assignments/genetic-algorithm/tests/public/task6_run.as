#include "run_checks.as"

[test name = "Keeps to a small budget", task = "6. A whole run", points = 3]
void keepsToBudget() {
    checkShortRun(317);
}

[test name = "Beats random selection", task = "6. A whole run", points = 6]
void beatsChance() {
    checkRuns();
}
