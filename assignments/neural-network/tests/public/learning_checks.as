// Checks of tasks 5 to 7. The engine runs the networks that they return, so only the weights count.

#include "common.as"

import Network randomNetwork(const array<int>&in sizes) from "submission";
import Network fit(const array<int>&in sizes, const array<Example>&in examples, double goal) from "submission";
import double targetFor(int state) from "submission";
import int stateFor(double output) from "submission";
import Network trainBrain(const array<Lesson>&in lessons) from "submission";

void checkNoTwins(const Network&in network) {
    for (int depth = 0; depth < network.layers.length(); depth++) {
        const array<array<double>>@ weights = network.layers[depth].weights;
        for (int second = 1; second < weights.length(); second++) {
            for (int first = 0; first < second; first++) {
                if (weights[first] != weights[second]) continue;
                const figures::Diagram@ diagram = pane(true, "new network", network.sizes());
                diagram.weights(network, 2);
                diagram.ring(depth + 1, first);
                diagram.ring(depth + 1, second);
                test::fail("symmetric", "neurons " + first + " and " + second + " of layers[" + depth +
                                            "] both have the weights " + describe(weights[first]));
            }
        }
    }
}

void checkStarts(const array<int>&in sizes) {
    const int networks = 20;
    array<double> previous;
    int lively = 0;
    int neurons = 0;
    for (int i = 0; i < networks; i++) {
        const Network network = randomNetwork(sizes);
        learn::NeuralNet@ copy = checkedCopy(network, sizes, "the new network");
        checkNoTwins(network);
        test::expect(copy.weights() != previous, "same-start", "two calls in a row return the same weights");
        previous = copy.weights();
        copy.evaluate(randomValues(sizes[0], 0, 1));
        for (int column = 1; column < sizes.length(); column++) {
            const array<double>@ activations = copy.activations(column);
            neurons += activations.length();
            for (int j = 0; j < activations.length(); j++) lively += abs(activations[j] - 0.5) < 0.48 ? 1 : 0;
        }
    }
    test::expectAtLeast(lively, neurons / 2.0, "saturated",
                        "with sizes " + describe(sizes) + ", only " + lively + " of " + neurons +
                            " activations are between 0.02 and 0.98; half must be");
}

// Every row of `inputs` bits, with the targets that the digits give in counting order: "0110" is XOR.
array<Example> truthTable(int inputs, const array<string>&in columns) {
    array<Example> rows(1 << inputs);
    for (int row = 0; row < rows.length(); row++) {
        for (int bit = inputs - 1; bit >= 0; bit--) rows[row].inputs.insertLast((row >> bit) & 1);
        for (int i = 0; i < columns.length(); i++) rows[row].targets.insertLast(columns[i][row] == "1" ? 1 : 0);
    }
    return rows;
}

void checkFit(const array<int>&in sizes, const array<Example>&in examples, double goal) {
    const Network network = fit(sizes, examples, goal);
    learn::NeuralNet@ copy = checkedCopy(network, sizes, "the trained network");
    array<string> rows;
    double squares = 0;
    for (int i = 0; i < examples.length(); i++) {
        squares += copy.train(examples[i].inputs, examples[i].targets, 0);
        rows.insertLast(describe(examples[i].inputs) + " gives " + describe(copy.evaluate(examples[i].inputs)) +
                        " for " + describe(examples[i].targets));
    }
    const double error = sqrt(squares / (examples.length() * sizes.last()));
    test::picture(text::join(rows, "\n"));
    if (error <= goal + tolerance) return;
    pane(true, "trained network", sizes).weights(network, 5);
    for (int i = 0; i < rows.length(); i++) draw::label(Vec2(23, 15 - 1.5 * i), rows[i], draw::ink, 14);
    test::fail("not-learned", "the error is " + number(error) + ", and the goal was " + goal);
}

double middleOfBand(int state) {
    return lerp(state / 9.0, (state + 1) / 9.0, 0.5);
}

void checkTarget(int state) {
    const double target = targetFor(state);
    const double middle = middleOfBand(state);
    test::expectNear(target, middle, tolerance, "wrong-target",
                     "targetFor(" + state + ") is " + number(target) + ", but should be " + number(middle));
}

void checkState(double output, int expected) {
    const int state = stateFor(output);
    test::expect(state == expected, "wrong-state",
                 "stateFor(" + number(output) + ") is " + state + ", but should be " + expected);
}

// How a brain does on some lessons.
class Exam {
    array<Lesson> lessons;
    array<double> outputs;
    double error;
    int right;

    Exam(learn::NeuralNet@ brain, const array<Lesson>&in lessons) {
        this.lessons = lessons;
        double squares = 0;
        for (int i = 0; i < lessons.length(); i++) {
            outputs.insertLast(brain.evaluate(lessons[i].mood)[0]);
            const double miss = outputs.last() - middleOfBand(lessons[i].state);
            squares += miss * miss;
            if (abs(miss) <= 1.0 / 18) right++;
        }
        error = sqrt(squares / lessons.length());
    }

    void show() const { figures::bands(chart::Frame(Vec2(17, 2), Vec2(13, 14.5)), lessons, outputs); }
}

void checkBrain() {
    const boss::Temperament temperament;
    const array<Lesson> lessons = temperament.lessons(4);
    const Network network = trainBrain(lessons);
    learn::NeuralNet@ brain = checkedCopy(network, boss::brainSizes, "the brain");
    const Exam taught(brain, lessons);
    pane(true, "brain", boss::brainSizes).weights(network, 4);
    if (!(taught.error <= 0.01 + tolerance)) {
        taught.show();
        test::fail("not-learned", "the error on the lessons is " + number(taught.error) + ", and must be below 0.01");
    }
    const Exam unseen(brain, temperament.lessons(40));
    unseen.show();
    test::expectAtLeast(unseen.right, 0.9 * unseen.lessons.length(), "poor-generalisation",
                        unseen.right + " of " + unseen.lessons.length() + " new moods get the right state; 90% must");
}
