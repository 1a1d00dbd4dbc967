// The types that your code and the tests share.

// Neurons side by side, each of which listens to the whole layer before.
shared final class Layer {
    array<array<double>> weights; // weights[neuron][input]
    array<double> biases;         // One for each neuron.
}

shared final class Network {
    array<Layer> layers; // From the first hidden layer to the output. The inputs are not a layer.

    Network() {}

    // Network({2, 4, 1}) has two inputs, four hidden neurons and one output. Every weight and bias is 0.
    Network(const array<int>&in sizes) {
        layers.resize(max(0, sizes.length() - 1));
        for (int i = 0; i < layers.length(); i++) {
            layers[i].weights = array<array<double>>(sizes[i + 1], array<double>(sizes[i]));
            layers[i].biases.resize(sizes[i + 1]);
        }
    }

    array<int> sizes() const {
        array<int> counts = {layers[0].weights[0].length()};
        for (int i = 0; i < layers.length(); i++) counts.insertLast(layers[i].biases.length());
        return counts;
    }
}

// Inputs, and the outputs that they should give.
shared final class Example {
    array<double> inputs;
    array<double> targets;

    Example() {}
    Example(const array<double>&in inputs, const array<double>&in targets) {
        this.inputs = inputs;
        this.targets = targets;
    }
}

// Something that the boss felt, and what it should have done.
shared final class Lesson {
    array<double> mood; // Ten emotions, each from 0 to 1.
    int state;          // From 0, the most defensive, to 8, the most aggressive.
}
