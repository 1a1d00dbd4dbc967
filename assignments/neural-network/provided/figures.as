// Pictures of networks, for the tests' replays and for `fulcrum run`.

#include "boss.as"
#include "common/ai/chart.as"

bool hasShape(const Network&in network, const array<int>&in sizes) {
    if (network.layers.length() != sizes.length() - 1) return false;
    for (int depth = 0; depth < network.layers.length(); depth++) {
        const Layer@ layer = network.layers[depth];
        const int neurons = sizes[depth + 1];
        if (layer.biases.length() != neurons || layer.weights.length() != neurons) return false;
        for (int neuron = 0; neuron < neurons; neuron++) {
            if (layer.weights[neuron].length() != sizes[depth]) return false;
        }
    }
    return true;
}

bool hasShape(const array<array<double>>&in activations, const array<int>&in sizes) {
    if (activations.length() != sizes.length()) return false;
    for (int depth = 0; depth < sizes.length(); depth++) {
        if (activations[depth].length() != sizes[depth]) return false;
    }
    return true;
}

namespace figures {

const Vec2 page(32, 19);

// From 0 to 1, whatever a script returned.
double level(double value) {
    return isFinite(value) ? clamp(value, 0.0, 1.0) : 0.0;
}

draw::Color shade(double activation) {
    return draw::white.mixed(draw::green, level(activation));
}

draw::Color stateColor(int state) {
    const double boldness = state / 4.0 - 1;
    return draw::mist.mixed(boldness < 0 ? draw::sky : draw::orange, abs(boldness));
}

// Columns of neurons in a rectangle. Column 0 is the inputs.
class Diagram {
    private array<int> sizes;
    private Vec2 corner;
    private Vec2 size;
    private double radius = 0.5;

    Diagram(const array<int>&in sizes, const Vec2&in bottomLeft, const Vec2&in size) {
        this.sizes = sizes;
        corner = bottomLeft;
        this.size = size;
        for (int column = 0; column < sizes.length(); column++) radius = min(radius, 0.36 * size.y / sizes[column]);
    }

    Vec2 place(int column, int neuron) const {
        return corner + Vec2(size.x * column / (sizes.length() - 1), size.y * (1 - (neuron + 0.5) / sizes[column]));
    }

    // Blue for positive and orange for negative, and boldest from `fullScale` on.
    void weights(const Network&in network, double fullScale) const {
        for (int depth = 0; depth < network.layers.length(); depth++) {
            for (int neuron = 0; neuron < sizes[depth + 1]; neuron++) {
                for (int input = 0; input < sizes[depth]; input++) {
                    const double weight = network.layers[depth].weights[neuron][input];
                    const double strength = level(abs(weight) / fullScale);
                    const draw::Color color = weight > 0 ? draw::blue : draw::orange;
                    draw::line(place(depth, input), place(depth + 1, neuron), color.faded(0.15 + 0.75 * strength),
                               1 + 3 * strength);
                }
            }
        }
        for (int column = 0; column < sizes.length(); column++) neurons(column, array<double>(sizes[column]));
    }

    void activations(const array<array<double>>&in values) const {
        for (int column = 0; column < sizes.length(); column++) neurons(column, values[column]);
    }

    void ring(int column, int neuron) const {
        draw::circle(place(column, neuron), 1.5 * radius, draw::none, draw::red, 4);
    }

    private void neurons(int column, const array<double>&in values) const {
        for (int i = 0; i < values.length(); i++) {
            draw::circle(place(column, i), radius, shade(values[i]), draw::slate);
        }
    }
}

// The nine bands, from the bottom up, with a dot for each lesson's output: the dots of one state share a column.
void bands(chart::Frame@ frame, const array<Lesson>&in lessons, const array<double>&in outputs) {
    const int count = boss::states.length();
    frame.setRange(Vec2(-4, 0), Vec2(count, count));
    frame.open("The output for each mood");
    for (int state = 0; state < count; state++) {
        frame.fill(Vec2(-4, state + 0.03), Vec2(count, state + 0.97), stateColor(state).faded(0.45));
        frame.fill(Vec2(state, state + 0.03), Vec2(state + 1, state + 0.97), draw::white);
        draw::label(frame.place(Vec2(-2, state + 0.5)), boss::states[state], draw::ink, 14);
    }
    for (int i = 0; i < outputs.length(); i++) {
        const int state = lessons[i].state;
        const double height = count * level(outputs[i]);
        const bool isInBand = height >= state && height <= state + 1;
        const double across = state + 0.2 + 0.6 * i / outputs.length();
        draw::circle(frame.place(Vec2(across, height)), 0.1, isInBand ? draw::ink : draw::red);
    }
}

}
