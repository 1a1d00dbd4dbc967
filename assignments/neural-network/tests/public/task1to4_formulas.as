#include "formula_checks.as"

[test name = "Squashes a sum", task = "1. The sigmoid", points = 2]
void squashes() {
    for (int x = -4; x <= 4; x++) checkSigmoid(x);
}

[test name = "Squashes a huge sum", task = "1. The sigmoid", points = 1]
void squashesHugeSums() {
    checkSigmoid(1000);
    checkSigmoid(-1000);
}

[test name = "Finds the slope from the output", task = "1. The sigmoid", points = 2]
void findsSlope() {
    for (int x = -4; x <= 4; x++) checkSlope(x);
}

[test name = "Runs one neuron", task = "2. The forward pass", points = 3]
void runsOneNeuron() {
    checkForward(Case({2, 1}));
}

[test name = "Runs a hidden layer", task = "2. The forward pass", points = 3]
void runsHiddenLayer() {
    checkForward(Case({2, 3, 2}));
}

[test name = "The gradient of one layer", task = "3. Backpropagation", points = 3]
void oneLayerGradient() {
    checkGradient(Case({3, 2}));
}

[test name = "The gradient of a hidden layer", task = "3. Backpropagation", points = 4]
void hiddenGradient() {
    checkGradient(Case({2, 3, 1}));
}

[test name = "The gradient agrees with nudging each weight", task = "3. Backpropagation", points = 4]
void agreesWithDifferences() {
    const Case given({2, 3, 3, 2});
    checkGradientAgainst(given, differences(given));
}

[test name = "Takes one step", task = "4. A training step", points = 5]
void takesOneStep() {
    checkSteps(Case({2, 3, 2}), 1, 0.5);
}
