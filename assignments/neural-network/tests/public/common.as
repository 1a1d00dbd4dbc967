// What every task's checks use: random cases, the engine's own network, words and pictures.

#include "provided/figures.as"

const double tolerance = 1e-6;

bool isNear(double actual, double expected) {
    return isFinite(actual) && abs(actual - expected) <= tolerance;
}

string number(double value) {
    return abs(value) < 1e6 ? text::fixed(value, 7) : "" + value;
}

string describe(const array<int>&in sizes) {
    array<string> words;
    for (int i = 0; i < sizes.length(); i++) words.insertLast("" + sizes[i]);
    return "{" + text::join(words, ", ") + "}";
}

string describe(const array<double>&in values) {
    array<string> words;
    for (int i = 0; i < values.length(); i++) words.insertLast(text::fixed(values[i], 3));
    return "{" + text::join(words, ", ") + "}";
}

array<double> randomValues(int count, double low, double high) {
    array<double> values(count);
    for (int i = 0; i < count; i++) values[i] = random::uniform(low, high);
    return values;
}

// From two to `widest` in each layer, and among the inputs.
array<int> randomSizes(int layers, int widest) {
    array<int> sizes(layers + 1);
    for (int i = 0; i <= layers; i++) sizes[i] = random::between(2, widest);
    return sizes;
}

// Where a weight or a bias is.
class Slot {
    int depth;
    int neuron;
    int input; // -1 for the bias.

    double of(const Network&in network) const {
        const Layer@ layer = network.layers[depth];
        return input < 0 ? layer.biases[neuron] : layer.weights[neuron][input];
    }

    void set(Network@ network, double value) const {
        if (input < 0) network.layers[depth].biases[neuron] = value;
        else network.layers[depth].weights[neuron][input] = value;
    }

    string name() const {
        return "layers[" + depth + "]." + (input < 0 ? "biases[" + neuron : "weights[" + neuron + "][" + input) + "]";
    }
}

// In the order that the engine keeps them.
array<Slot> slotsOf(const array<int>&in sizes) {
    array<Slot> slots;
    Slot slot;
    for (slot.depth = 0; slot.depth + 1 < sizes.length(); slot.depth++) {
        for (int row = 0; row <= sizes[slot.depth]; row++) {
            slot.input = row < sizes[slot.depth] ? row : -1;
            for (slot.neuron = 0; slot.neuron < sizes[slot.depth + 1]; slot.neuron++) slots.insertLast(slot);
        }
    }
    return slots;
}

Network networkOf(const array<int>&in sizes, const array<double>&in values) {
    Network network(sizes);
    const array<Slot> slots = slotsOf(sizes);
    for (int i = 0; i < slots.length(); i++) slots[i].set(network, values[i]);
    return network;
}

// The engine's copy of a network, which must have those sizes and finite weights.
learn::NeuralNet@ checkedCopy(const Network&in network, const array<int>&in sizes, const string&in what) {
    test::expect(hasShape(network, sizes), "wrong-shape", what + " does not have the sizes " + describe(sizes));
    const array<Slot> slots = slotsOf(sizes);
    array<double> values(slots.length());
    for (int i = 0; i < slots.length(); i++) {
        values[i] = slots[i].of(network);
        if (abs(values[i]) < 1e6 && isFinite(values[i])) continue;
        test::fail("not-a-number", "in " + what + ", " + slots[i].name() + " is " + values[i]);
    }
    learn::NeuralNet copy(sizes);
    copy.setWeights(values);
    return copy;
}

// A network with random weights, and one example for it.
class Case {
    array<int> sizes;
    Network network;
    Example example;

    Case(const array<int>&in sizes) {
        this.sizes = sizes;
        network = networkOf(sizes, randomValues(slotsOf(sizes).length(), -1.5, 1.5));
        example = Example(randomValues(sizes[0], -1, 1), randomValues(sizes.last(), 0, 1));
    }

    learn::NeuralNet@ oracle() const { return checkedCopy(network, sizes, "the network"); }

    void showAsText() const {
        string lines = "inputs " + describe(example.inputs) + ", targets " + describe(example.targets);
        for (int depth = 0; depth < network.layers.length(); depth++) {
            const Layer@ layer = network.layers[depth];
            for (int i = 0; i < layer.biases.length(); i++) {
                lines += "\nlayers[" + depth + "] neuron " + i + ": weights " + describe(layer.weights[i]) + ", bias " +
                         text::fixed(layer.biases[i], 3);
            }
        }
        test::picture(slotsOf(sizes).length() <= 40 ? lines : "a network of sizes " + describe(sizes));
    }
}

// Half of a replay: the student's result on the left, or a valid one on the right.
figures::Diagram@ pane(bool isYours, const string&in what, const array<int>&in sizes) {
    const double left = isYours ? 2.5 : 18.5;
    chart::setPage(figures::page);
    const string heading = (isYours ? "Your " : "The right ") + what;
    draw::label(Vec2(left + 5.5, 17.6), heading, isYours ? draw::red : draw::blue, 20);
    return figures::Diagram(sizes, Vec2(left, 1.5), Vec2(11, 15));
}
