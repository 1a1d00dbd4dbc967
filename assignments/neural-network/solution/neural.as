// A neural network. README.md describes each task, and `fulcrum check` tests it.
//
// provided/network.as declares the types, and provided/boss.as the boss's emotions and states.

#include "provided/boss.as"

// Task 1. Squashes any number to between 0 and 1.
double sigmoid(double x) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    return 1 / (1 + exp(-x));
    // END SOLUTION
}

// Task 1. How steep the sigmoid is where its value is `output`.
double sigmoidSlope(double output) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    return output * (1 - output);
    // END SOLUTION
}

// Task 2. The inputs, and then the activations of each layer in turn. The last are the network's outputs.
array<array<double>> forward(const Network&in network, const array<double>&in inputs) {
    array<array<double>> activations = {inputs};
    // BEGIN SOLUTION
    activations.resize(network.layers.length() + 1);
    for (int depth = 0; depth < network.layers.length(); depth++) {
        const Layer@ layer = network.layers[depth];
        const array<double>@ before = activations[depth];
        for (int neuron = 0; neuron < layer.biases.length(); neuron++) {
            const array<double>@ weights = layer.weights[neuron];
            double sum = layer.biases[neuron];
            for (int input = 0; input < before.length(); input++) sum += weights[input] * before[input];
            activations[depth + 1].insertLast(sigmoid(sum));
        }
    }
    // END SOLUTION
    return activations;
}

// Task 3. In the place of each weight and bias, how fast the example's loss rises with it.
Network gradient(const Network&in network, const Example&in example) {
    Network slopes(network.sizes());
    // BEGIN SOLUTION
    const array<array<double>> activations = forward(network, example.inputs);
    array<double> blame = activations.last(); // How fast the loss rises with each activation of the layer in hand.
    for (int i = 0; i < blame.length(); i++) blame[i] -= example.targets[i];
    for (int depth = network.layers.length() - 1; depth >= 0; depth--) {
        const array<double>@ before = activations[depth];
        array<double> blameBefore(before.length());
        for (int neuron = 0; neuron < blame.length(); neuron++) {
            const double delta = blame[neuron] * sigmoidSlope(activations[depth + 1][neuron]);
            const array<double>@ weights = network.layers[depth].weights[neuron];
            array<double>@ weightSlopes = slopes.layers[depth].weights[neuron];
            slopes.layers[depth].biases[neuron] = delta;
            for (int input = 0; input < before.length(); input++) {
                weightSlopes[input] = delta * before[input];
                blameBefore[input] += delta * weights[input];
            }
        }
        blame = blameBefore;
    }
    // END SOLUTION
    return slopes;
}

// BEGIN SOLUTION
double lossOf(const Network&in network, const Example&in example) {
    const array<array<double>> activations = forward(network, example.inputs);
    double sum = 0;
    for (int i = 0; i < example.targets.length(); i++) sum += (activations.last()[i] - example.targets[i]) ** 2;
    return sum / 2;
}

void descend(array<double>@ values, const array<double>&in slopes, double rate) {
    for (int i = 0; i < values.length(); i++) values[i] -= rate * slopes[i];
}

// END SOLUTION
// Task 4. Moves every weight and bias against its gradient. Returns the example's loss before that.
double trainStep(Network@ network, const Example&in example, double rate) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    const double loss = lossOf(network, example);
    const Network@ slopes = gradient(network, example);
    for (int depth = 0; depth < network.layers.length(); depth++) {
        Layer@ layer = network.layers[depth];
        descend(layer.biases, slopes.layers[depth].biases, rate);
        for (int neuron = 0; neuron < layer.biases.length(); neuron++) {
            descend(layer.weights[neuron], slopes.layers[depth].weights[neuron], rate);
        }
    }
    return loss;
    // END SOLUTION
}

// Task 5. A network of those sizes that is ready to learn.
Network randomNetwork(const array<int>&in sizes) {
    Network network(sizes);
    // BEGIN SOLUTION
    for (int depth = 0; depth < network.layers.length(); depth++) {
        for (int neuron = 0; neuron < sizes[depth + 1]; neuron++) {
            array<double>@ weights = network.layers[depth].weights[neuron];
            for (int input = 0; input < weights.length(); input++) weights[input] = random::uniform(-1, 1);
        }
    }
    // END SOLUTION
    return network;
}

// BEGIN SOLUTION
const double learningRate = 4;
const int patience = 5000; // Epochs before training counts as stuck.
const int checkEvery = 10; // Epochs between measurements of the error, each of which costs a forward pass an example.

double errorOf(const Network&in network, const array<Example>&in examples) {
    double squares = 0;
    for (int i = 0; i < examples.length(); i++) squares += 2 * lossOf(network, examples[i]);
    return sqrt(squares / (examples.length() * examples[0].targets.length()));
}

// END SOLUTION
// Task 6. A network of those sizes whose root mean square error on the examples is below the goal.
Network fit(const array<int>&in sizes, const array<Example>&in examples, double goal) {
    // BEGIN SOLUTION
    // STARTER: return Network(sizes);
    array<int> order;
    for (int i = 0; i < examples.length(); i++) order.insertLast(i);
    Network network = randomNetwork(sizes);
    for (int epoch = 1; epoch % checkEvery != 0 || errorOf(network, examples) >= goal; epoch++) {
        if (epoch % patience == 0) network = randomNetwork(sizes);
        order.shuffle();
        for (int i = 0; i < order.length(); i++) trainStep(network, examples[order[i]], learningRate);
    }
    return network;
    // END SOLUTION
}

// Task 7. The output that the brain is taught to give for a state.
double targetFor(int state) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    return (state + 0.5) / boss::states.length();
    // END SOLUTION
}

// Task 7. The state whose band holds that output, which is from 0 to 1.
int stateFor(double output) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    return min(int(output * boss::states.length()), boss::states.length() - 1);
    // END SOLUTION
}

// Task 7. A network of boss::brainSizes that has learnt the lessons, to an error below 0.01.
Network trainBrain(const array<Lesson>&in lessons) {
    // BEGIN SOLUTION
    // STARTER: return Network(boss::brainSizes);
    array<Example> examples;
    for (int i = 0; i < lessons.length(); i++) {
        examples.insertLast(Example(lessons[i].mood, {targetFor(lessons[i].state)}));
    }
    return fit(boss::brainSizes, examples, 0.01);
    // END SOLUTION
}
