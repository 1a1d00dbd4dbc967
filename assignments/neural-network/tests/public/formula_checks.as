// Checks of tasks 1 to 4, whose results have one right value.

#include "common.as"

import double sigmoid(double x) from "submission";
import double sigmoidSlope(double output) from "submission";
import array<array<double>> forward(const Network&in network, const array<double>&in inputs) from "submission";
import Network gradient(const Network&in network, const Example&in example) from "submission";
import double trainStep(Network@ network, const Example&in example, double rate) from "submission";

double engineSigmoid(double x) {
    learn::NeuralNet neuron({1, 1});
    neuron.setWeights({1, 0});
    return neuron.evaluate({x})[0];
}

void expectOnCurve(const string&in call, double x, double actual, double expected, const string&in diagnosis) {
    if (isNear(actual, expected)) return;
    chart::setPage(figures::page);
    chart::Frame frame(Vec2(3, 2), Vec2(26, 14));
    frame.setRange(Vec2(-8, -0.1), Vec2(8, 1.1));
    frame.open(call + ": yours in red and the right value in blue, beside the sigmoid");
    array<Vec2> curve;
    for (double along = -8; along <= 8; along += 0.25) curve.insertLast(Vec2(along, engineSigmoid(along)));
    frame.path(curve, draw::gray);
    draw::circle(frame.place(Vec2(x, expected)), 0.25, draw::blue);
    if (isFinite(actual)) draw::circle(frame.place(Vec2(x, actual)), 0.2, draw::red);
    test::fail(isFinite(actual) ? diagnosis : "not-a-number",
               call + " is " + number(actual) + ", but should be " + number(expected));
}

void checkSigmoid(double x) {
    expectOnCurve("sigmoid(" + x + ")", x, sigmoid(x), engineSigmoid(x), "wrong-sigmoid");
}

void checkSlope(double x) {
    const double nudge = 1e-5;
    const double slope = (engineSigmoid(x + nudge) - engineSigmoid(x - nudge)) / (2 * nudge);
    const double output = engineSigmoid(x);
    expectOnCurve("sigmoidSlope(" + number(output) + ")", x, sigmoidSlope(output), slope, "wrong-slope");
}

void checkForward(const Case@ given) {
    given.showAsText();
    learn::NeuralNet@ oracle = given.oracle();
    oracle.evaluate(given.example.inputs);
    array<array<double>> expected;
    for (int column = 0; column < given.sizes.length(); column++) expected.insertLast(oracle.activations(column));
    const array<array<double>> actual = forward(given.network, given.example.inputs);
    array<int> lengths;
    for (int column = 0; column < min(actual.length(), 10); column++) lengths.insertLast(actual[column].length());
    test::expect(hasShape(actual, given.sizes), "wrong-shape",
                 "forward returns arrays of lengths " + describe(lengths) + ", and not " + describe(given.sizes));
    for (int column = 0; column < expected.length(); column++) {
        for (int neuron = 0; neuron < expected[column].length(); neuron++) {
            const double value = actual[column][neuron];
            if (isNear(value, expected[column][neuron])) continue;
            for (int side = 0; side < 2; side++) {
                const figures::Diagram@ diagram = pane(side == 0, "activations", given.sizes);
                diagram.weights(given.network, 3);
                diagram.activations(side == 0 ? actual : expected);
                diagram.ring(column, neuron);
            }
            test::fail(isFinite(value) ? "wrong-activation" : "not-a-number",
                       "activations[" + column + "][" + neuron + "] is " + number(value) + ", but should be " +
                           number(expected[column][neuron]));
        }
    }
}

// The difference nearest the output, where backpropagation starts; null if there is none.
Slot@ lastDifference(const Network&in actual, const Network&in expected) {
    array<Slot> slots = slotsOf(expected.sizes());
    for (int i = slots.length() - 1; i >= 0; i--) {
        if (!isNear(slots[i].of(actual), slots[i].of(expected))) return slots[i];
    }
    return null;
}

void showDifference(const string&in what, const Network&in actual, const Network&in expected, const Slot@ slot,
                    double fullScale) {
    for (int side = 0; side < 2; side++) {
        const figures::Diagram@ diagram = pane(side == 0, what, expected.sizes());
        diagram.weights(side == 0 ? actual : expected, fullScale);
        diagram.ring(slot.depth + 1, slot.neuron);
        if (slot.input >= 0) diagram.ring(slot.depth, slot.input);
    }
}

double engineLoss(learn::NeuralNet@ oracle, const Example&in example) {
    return oracle.train(example.inputs, example.targets, 0) / 2;
}

// The gradient by its definition: nudge each weight both ways, and see how the loss changes.
array<double> differences(const Case@ given) {
    const double nudge = 1e-5;
    learn::NeuralNet@ oracle = given.oracle();
    array<double> weights = oracle.weights();
    array<double> slopes(weights.length());
    for (int i = 0; i < weights.length(); i++) {
        const double weight = weights[i];
        for (int way = -1; way <= 1; way += 2) {
            weights[i] = weight + way * nudge;
            oracle.setWeights(weights);
            slopes[i] += way * engineLoss(oracle, given.example) / (2 * nudge);
        }
        weights[i] = weight;
    }
    return slopes;
}

void checkGradientAgainst(const Case@ given, array<double> slopes) {
    given.showAsText();
    const Network actual = gradient(given.network, given.example);
    checkedCopy(actual, given.sizes, "the gradient");
    const Network expected = networkOf(given.sizes, slopes);
    const Slot@ slot = lastDifference(actual, expected);
    if (slot is null) return;
    showDifference("gradient", actual, expected, slot, 0.03);
    for (int i = 0; i < slopes.length(); i++) slopes[i] = -slopes[i];
    string diagnosis = slot.depth == given.sizes.length() - 2 ? "wrong-output-gradient" : "wrong-hidden-gradient";
    if (lastDifference(actual, networkOf(given.sizes, slopes)) is null) diagnosis = "gradient-sign";
    test::fail(diagnosis, "the gradient of " + slot.name() + " is " + number(slot.of(actual)) + ", but should be " +
                              number(slot.of(expected)));
}

void checkGradient(const Case@ given) {
    checkGradientAgainst(given, given.oracle().gradient(given.example.inputs, given.example.targets));
}

void checkGradientCost(const Case@ given) {
    const int64 before = test::stepsUsed();
    checkGradient(given);
    const int64 steps = test::stepsUsed() - before;
    const int count = slotsOf(given.sizes).length();
    test::expectAtMost(steps, 100 * count, "slow-gradient",
                       "it took " + steps + " steps for " + count + " weights and biases; 100 for each are allowed");
}

void checkSteps(Case@ given, int count, double rate) {
    for (int step = 1; step <= count; step++) {
        given.showAsText();
        learn::NeuralNet@ oracle = given.oracle();
        const double expectedLoss = oracle.train(given.example.inputs, given.example.targets, rate) / 2;
        const Network expected = networkOf(given.sizes, oracle.weights());
        Network actual = given.network;
        const double loss = trainStep(actual, given.example, rate);
        checkedCopy(actual, given.sizes, "the network after a step");
        const Slot@ slot = lastDifference(actual, expected);
        if (slot !is null) {
            showDifference("weights after a step", actual, expected, slot, 3);
            test::fail("wrong-step", "at a rate of " + rate + ", " + slot.name() + " goes from " +
                                         number(slot.of(given.network)) + " to " + number(slot.of(actual)) +
                                         ", but should go to " + number(slot.of(expected)));
        }
        test::expectNear(loss, expectedLoss, tolerance, "wrong-loss",
                         "trainStep returns " + number(loss) + ", but the loss before it was " + number(expectedLoss));
        given.network = expected;
    }
}
