#include "learning_checks.as"

[test name = "Starts every neuron differently", task = "5. Breaking symmetry", points = 2]
void startsDifferently() {
    checkStarts({2, 4, 2});
}

[test name = "Starts a wide network where it can learn", task = "5. Breaking symmetry", points = 2]
void startsLively() {
    checkStarts({30, 20, 5});
}

[test name = "Learns XOR", task = "6. Learning XOR", points = 6, steps = 100000000]
void learnsXor() {
    checkFit({2, 4, 1}, truthTable(2, {"0110"}), 0.05);
}

[test name = "Aims at the middle of each band", task = "7. The boss's brain", points = 2]
void aimsAtMiddles() {
    for (int state = 0; state < 9; state++) checkTarget(state);
}

[test name = "Reads a state from an output", task = "7. The boss's brain", points = 2]
void readsStates() {
    checkState(0, 0);
    checkState(0.1, 0);
    checkState(0.12, 1);
    checkState(0.5, 4);
    checkState(0.88, 7);
    checkState(1, 8);
}

[test name = "Trains a boss", task = "7. The boss's brain", points = 7, steps = 300000000]
void trainsBoss() {
    checkBrain();
}
