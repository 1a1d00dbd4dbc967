// Works on one flat list of weights, and trains on whole batches by resilient propagation, which has no rate.

#include "provided/boss.as"

double sigmoid(double x) { return x < 0 ? exp(x) / (1 + exp(x)) : 1 / (1 + exp(-x)); }
double sigmoidSlope(double output) { return 0.25 - (output - 0.5) * (output - 0.5); }

// Neuron by neuron: its weights, and then its bias.
array<double> flatten(const Network&in network) {
    array<double> flat;
    for (int depth = 0; depth < network.layers.length(); depth++) {
        const Layer@ layer = network.layers[depth];
        for (int j = 0; j < layer.biases.length(); j++) {
            for (int i = 0; i < layer.weights[j].length(); i++) flat.insertLast(layer.weights[j][i]);
            flat.insertLast(layer.biases[j]);
        }
    }
    return flat;
}

Network inflate(const array<int>&in sizes, const array<double>&in flat) {
    Network network(sizes);
    int at = 0;
    for (int depth = 0; depth < network.layers.length(); depth++) {
        for (int j = 0; j < sizes[depth + 1]; j++) {
            for (int i = 0; i < sizes[depth]; i++) network.layers[depth].weights[j][i] = flat[at++];
            network.layers[depth].biases[j] = flat[at++];
        }
    }
    return network;
}

array<array<double>> run(const array<int>&in sizes, const array<double>&in flat, const array<double>&in inputs) {
    array<array<double>> all(sizes.length());
    all[0] = inputs;
    int at = 0;
    for (int column = 1; column < sizes.length(); column++) {
        for (int j = 0; j < sizes[column]; j++) {
            double sum = 0;
            for (int i = 0; i < sizes[column - 1]; i++) sum += flat[at++] * all[column - 1][i];
            all[column].insertLast(sigmoid(sum + flat[at++]));
        }
    }
    return all;
}

// Adds the example's gradient to `slopes`, and returns its loss.
double accumulate(const array<int>&in sizes, const array<double>&in flat, const Example&in example,
                  array<double>@ slopes) {
    const array<array<double>> all = run(sizes, flat, example.inputs);
    array<double> errors;
    double loss = 0;
    for (int j = 0; j < sizes.last(); j++) {
        errors.insertLast(all.last()[j] - example.targets[j]);
        loss += errors[j] * errors[j] / 2;
    }
    int at = flat.length();
    for (int column = sizes.length() - 1; column > 0; column--) {
        array<double> earlier(sizes[column - 1]);
        for (int j = sizes[column] - 1; j >= 0; j--) {
            const double delta = errors[j] * sigmoidSlope(all[column][j]);
            at--;
            slopes[at] += delta;
            for (int i = sizes[column - 1] - 1; i >= 0; i--) {
                at--;
                slopes[at] += delta * all[column - 1][i];
                earlier[i] += delta * flat[at];
            }
        }
        errors = earlier;
    }
    return loss;
}

array<array<double>> forward(const Network&in network, const array<double>&in inputs) {
    return run(network.sizes(), flatten(network), inputs);
}

Network gradient(const Network&in network, const Example&in example) {
    const array<double> flat = flatten(network);
    array<double> slopes(flat.length());
    accumulate(network.sizes(), flat, example, slopes);
    return inflate(network.sizes(), slopes);
}

double trainStep(Network@ network, const Example&in example, double rate) {
    array<double> flat = flatten(network);
    array<double> slopes(flat.length());
    const double loss = accumulate(network.sizes(), flat, example, slopes);
    for (int i = 0; i < flat.length(); i++) flat[i] -= rate * slopes[i];
    network = inflate(network.sizes(), flat);
    return loss;
}

Network randomNetwork(const array<int>&in sizes) {
    array<double> flat = flatten(Network(sizes));
    for (int i = 0; i < flat.length(); i++) flat[i] = random::uniform(-0.5, 0.5);
    return inflate(sizes, flat);
}

bool trains(const array<int>&in sizes, array<double>@ flat, const array<Example>&in examples, double goal) {
    array<double> strides(flat.length(), 0.05);
    array<double> previous(flat.length());
    for (int epoch = 0; epoch < 600; epoch++) {
        array<double> slopes(flat.length());
        double loss = 0;
        for (int i = 0; i < examples.length(); i++) loss += accumulate(sizes, flat, examples[i], slopes);
        if (sqrt(2 * loss / (examples.length() * sizes.last())) < goal) return true;
        for (int i = 0; i < flat.length(); i++) {
            const double agreement = slopes[i] * previous[i];
            if (agreement > 0) strides[i] = min(1.2 * strides[i], 0.5);
            if (agreement < 0) strides[i] /= 2;
            previous[i] = agreement < 0 ? 0.0 : slopes[i];
            flat[i] -= sign(previous[i]) * strides[i];
        }
    }
    return false;
}

Network fit(const array<int>&in sizes, const array<Example>&in examples, double goal) {
    array<double> flat = flatten(randomNetwork(sizes));
    while (!trains(sizes, flat, examples, goal)) flat = flatten(randomNetwork(sizes));
    return inflate(sizes, flat);
}

double targetFor(int state) { return state / 9.0 + 1 / 18.0; }
int stateFor(double output) { return output >= 1 ? 8 : int(floor(9 * output)); }

Network trainBrain(const array<Lesson>&in lessons) {
    array<Example> examples(lessons.length());
    for (int i = 0; i < lessons.length(); i++) examples[i] = Example(lessons[i].mood, {targetFor(lessons[i].state)});
    return fit(boss::brainSizes, examples, 0.01);
}
