#include "../public/formula_checks.as"

[test name = "Any sum and any slope", task = "1. The sigmoid", points = 3]
void anySigmoid() {
    for (int i = 0; i < 50; i++) {
        checkSigmoid(random::normal(0, i < 40 ? 3 : 1000));
        checkSlope(random::uniform(-6, 6));
    }
}

[test name = "Runs any network", task = "2. The forward pass", points = 6, size = 6, smallest = 2]
void anyForward(int size) {
    for (int i = 0; i < 12; i++) checkForward(Case(randomSizes(1 + i % 4, size)));
}

[test name = "The gradient of any network", task = "3. Backpropagation", points = 6, size = 6, smallest = 2]
void anyGradient(int size) {
    for (int i = 0; i < 12; i++) checkGradient(Case(randomSizes(1 + i % 4, size)));
}

[test name = "Any gradient agrees with nudging", task = "3. Backpropagation", points = 4, size = 4, smallest = 2]
void anyDifferences(int size) {
    for (int layers = 1; layers <= 4; layers++) {
        const Case given(randomSizes(layers, size));
        checkGradientAgainst(given, differences(given));
    }
}

[test name = "A large gradient is cheap", task = "3. Backpropagation", points = 4]
void cheapGradient() {
    checkGradientCost(Case({random::between(20, 25), 20, 15, 4}));
}

[test name = "Steps at any rate", task = "4. A training step", points = 6, size = 6, smallest = 2]
void anySteps(int size) {
    for (int i = 0; i < 6; i++) checkSteps(Case(randomSizes(1 + i % 3, size)), 3, random::uniform(0.1, 3));
}
