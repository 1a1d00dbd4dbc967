// Finds deltas by recursion from the front, starts from the bell curve, and trains in order with momentum.

#include "provided/boss.as"

double sigmoid(double x) { return 0.5 + 0.5 * tanh(x / 2); }
double sigmoidSlope(double output) { return output - output * output; }

array<double> feed(const Layer&in layer, const array<double>&in inputs) {
    array<double> outputs = layer.biases;
    for (int j = 0; j < outputs.length(); j++) {
        for (int i = 0; i < inputs.length(); i++) outputs[j] += layer.weights[j][i] * inputs[i];
        outputs[j] = sigmoid(outputs[j]);
    }
    return outputs;
}

array<array<double>> forward(const Network&in network, const array<double>&in inputs) {
    array<array<double>> all = {inputs};
    for (int depth = 0; depth < network.layers.length(); depth++) {
        all.insertLast(feed(network.layers[depth], all[depth]));
    }
    return all;
}

// Fills in the gradient from that layer on. Returns how fast the loss rises with each of the layer's inputs.
array<double> pull(const Network&in network, int depth, const array<double>&in inputs, const Example&in example,
                   Network@ slopes) {
    array<double> result(inputs.length());
    if (depth == network.layers.length()) {
        for (int i = 0; i < inputs.length(); i++) result[i] = inputs[i] - example.targets[i];
        return result;
    }
    const array<double> outputs = feed(network.layers[depth], inputs);
    const array<double> after = pull(network, depth + 1, outputs, example, slopes);
    for (int j = 0; j < outputs.length(); j++) {
        const double delta = after[j] * sigmoidSlope(outputs[j]);
        slopes.layers[depth].biases[j] = delta;
        for (int i = 0; i < inputs.length(); i++) {
            slopes.layers[depth].weights[j][i] = delta * inputs[i];
            result[i] += delta * network.layers[depth].weights[j][i];
        }
    }
    return result;
}

Network gradient(const Network&in network, const Example&in example) {
    Network slopes(network.sizes());
    pull(network, 0, example.inputs, example, slopes);
    return slopes;
}

// Sets `into` to keep * into + scale * other.
void blend(Network@ into, double keep, const Network&in other, double scale) {
    for (int depth = 0; depth < into.layers.length(); depth++) {
        Layer@ layer = into.layers[depth];
        for (int j = 0; j < layer.biases.length(); j++) {
            layer.biases[j] = keep * layer.biases[j] + scale * other.layers[depth].biases[j];
            for (int i = 0; i < layer.weights[j].length(); i++) {
                layer.weights[j][i] = keep * layer.weights[j][i] + scale * other.layers[depth].weights[j][i];
            }
        }
    }
}

double squaredError(const Network&in network, const Example&in example) {
    const array<double> outputs = forward(network, example.inputs).last();
    double sum = 0;
    for (int i = 0; i < outputs.length(); i++) sum += pow(outputs[i] - example.targets[i], 2);
    return sum;
}

double trainStep(Network@ network, const Example&in example, double rate) {
    const double loss = squaredError(network, example) / 2;
    blend(network, 1, gradient(network, example), -rate);
    return loss;
}

Network randomNetwork(const array<int>&in sizes) {
    Network network(sizes);
    for (int depth = 0; depth < network.layers.length(); depth++) {
        for (int j = 0; j < sizes[depth + 1]; j++) {
            network.layers[depth].biases[j] = random::normal(0, 0.3);
            for (int i = 0; i < sizes[depth]; i++) {
                network.layers[depth].weights[j][i] = random::normal(0, 2 / sqrt(sizes[depth]));
            }
        }
    }
    return network;
}

bool trains(Network@ network, const array<Example>&in examples, double goal) {
    Network velocity(network.sizes());
    for (int epoch = 0; epoch < 2000; epoch++) {
        for (int i = 0; i < examples.length(); i++) {
            blend(velocity, 0.8, gradient(network, examples[i]), -1);
            blend(network, 1, velocity, 0.5);
        }
        double sum = 0;
        for (int i = 0; i < examples.length(); i++) sum += squaredError(network, examples[i]);
        if (sum < goal * goal * examples.length() * examples[0].targets.length()) return true;
    }
    return false;
}

Network fit(const array<int>&in sizes, const array<Example>&in examples, double goal) {
    Network network = randomNetwork(sizes);
    while (!trains(network, examples, goal)) network = randomNetwork(sizes);
    return network;
}

double targetFor(int state) { return (2 * state + 1) / 18.0; }

int stateFor(double output) {
    int state = 0;
    while (state < 8 && output >= (state + 1) / 9.0) state++;
    return state;
}

Network trainBrain(const array<Lesson>&in lessons) {
    array<Example> examples(lessons.length());
    for (int i = 0; i < lessons.length(); i++) examples[i] = Example(lessons[i].mood, {targetFor(lessons[i].state)});
    return fit(boss::brainSizes, examples, 0.01);
}
