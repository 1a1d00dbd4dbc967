#include "../public/learning_checks.as"

[test name = "Starts any network well", task = "5. Breaking symmetry", points = 4]
void anyStart() {
    checkStarts({random::between(25, 30), random::between(15, 20), random::between(2, 6), 2});
    checkStarts({random::between(3, 6), random::between(6, 10), 1});
}

[test name = "Learns XOR with its corners moved", task = "6. Learning XOR", points = 4, steps = 100000000]
void movedXor() {
    array<Example> examples = truthTable(2, {random::chance(0.5) ? "0110" : "1001"});
    for (int i = 0; i < examples.length(); i++) {
        for (int input = 0; input < 2; input++) examples[i].inputs[input] += random::uniform(-0.1, 0.1);
    }
    checkFit({2, random::between(4, 6), 1}, examples, random::uniform(0.03, 0.05));
}

[test name = "Learns XOR and another gate at once", task = "6. Learning XOR", points = 4, steps = 100000000]
void twoGates() {
    const array<string> gates = {"0001", "0111", "1110", "1000", "1101", "0100"};
    array<string> columns = {"0110", gates[random::below(gates.length())]};
    columns.shuffle();
    checkFit({2, 6, 2}, truthTable(2, columns), 0.05);
}

[test name = "Any band", task = "7. The boss's brain", points = 2]
void anyBand() {
    for (int i = 0; i < 100; i++) {
        const int state = random::below(9);
        checkTarget(state);
        checkState((state + random::uniform(0.01, 0.99)) / 9, state);
    }
    checkState(1, 8);
}

[test name = "Trains any boss", task = "7. The boss's brain", points = 9, steps = 300000000]
void anyBoss() {
    checkBrain();
}
