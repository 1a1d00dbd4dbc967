// Written from the handout alone: one example at a time, in a shuffled order, with restarts.

#include "provided/boss.as"

double sigmoid(double x) {
    return 1 / (1 + exp(-x));
}

double sigmoidSlope(double output) {
    return output * (1 - output);
}

array<array<double>> forward(const Network&in network, const array<double>&in inputs) {
    array<array<double>> activations = {inputs};
    for (int k = 0; k < network.layers.length(); k++) {
        const Layer@ layer = network.layers[k];
        array<double> sums = layer.biases;
        for (int n = 0; n < sums.length(); n++) {
            for (int i = 0; i < activations[k].length(); i++) sums[n] += layer.weights[n][i] * activations[k][i];
            sums[n] = sigmoid(sums[n]);
        }
        activations.insertLast(sums);
    }
    return activations;
}

Network gradient(const Network&in network, const Example&in example) {
    Network slopes(network.sizes());
    array<array<double>> activations = forward(network, example.inputs);
    array<double> blame = activations.last(); // The derivative of the loss by each activation of a layer.
    for (int n = 0; n < blame.length(); n++) blame[n] -= example.targets[n];
    for (int k = network.layers.length() - 1; k >= 0; k--) {
        array<double> blameBefore(activations[k].length());
        for (int n = 0; n < blame.length(); n++) {
            double delta = blame[n] * sigmoidSlope(activations[k + 1][n]);
            slopes.layers[k].biases[n] = delta;
            for (int i = 0; i < blameBefore.length(); i++) {
                slopes.layers[k].weights[n][i] = delta * activations[k][i];
                blameBefore[i] += delta * network.layers[k].weights[n][i];
            }
        }
        blame = blameBefore;
    }
    return slopes;
}

double lossOf(const Network&in network, const Example&in example) {
    array<double> outputs = forward(network, example.inputs).last();
    double sum = 0;
    for (int n = 0; n < outputs.length(); n++) sum += (outputs[n] - example.targets[n]) ** 2;
    return sum / 2;
}

double trainStep(Network@ network, const Example&in example, double rate) {
    double loss = lossOf(network, example);
    Network slopes = gradient(network, example);
    for (int k = 0; k < network.layers.length(); k++) {
        Layer@ layer = network.layers[k];
        for (int n = 0; n < layer.biases.length(); n++) {
            layer.biases[n] -= rate * slopes.layers[k].biases[n];
            for (int i = 0; i < layer.weights[n].length(); i++)
                layer.weights[n][i] -= rate * slopes.layers[k].weights[n][i];
        }
    }
    return loss;
}

Network randomNetwork(const array<int>&in sizes) {
    Network network(sizes);
    for (int k = 0; k < network.layers.length(); k++) {
        for (int n = 0; n < sizes[k + 1]; n++) {
            for (int i = 0; i < sizes[k]; i++) network.layers[k].weights[n][i] = random::uniform(-1, 1);
        }
    }
    return network;
}

double errorOf(const Network&in network, const array<Example>&in examples) {
    double sum = 0;
    for (int i = 0; i < examples.length(); i++) sum += 2 * lossOf(network, examples[i]);
    return sqrt(sum / (examples.length() * examples[0].targets.length()));
}

Network fit(const array<int>&in sizes, const array<Example>&in examples, double goal) {
    array<Example> shuffled = examples;
    Network network = randomNetwork(sizes);
    for (int epoch = 1; errorOf(network, examples) >= goal; epoch++) {
        if (epoch % 5000 == 0) network = randomNetwork(sizes);
        shuffled.shuffle();
        for (int i = 0; i < shuffled.length(); i++) trainStep(network, shuffled[i], 3);
    }
    return network;
}

double targetFor(int state) {
    return (state + 0.5) / 9;
}

int stateFor(double output) {
    return min(8, int(output * 9));
}

Network trainBrain(const array<Lesson>&in lessons) {
    array<Example> examples;
    for (int i = 0; i < lessons.length(); i++)
        examples.insertLast(Example(lessons[i].mood, {targetFor(lessons[i].state)}));
    return fit(boss::brainSizes, examples, 0.01);
}
