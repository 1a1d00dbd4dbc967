#include "ai/learning/neural_net.hpp"

#include "ai/limits.hpp"
#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <cmath>

namespace fulcrum::ai {
namespace {

void requireCount(std::size_t given, std::size_t wanted, std::string_view what) {
    if (given != wanted) throw InputError(fmt::format("the network has {} {}, but was given {}", wanted, what, given));
}

} // namespace

NeuralNet::NeuralNet(std::vector<int> sizes, Activation activation, Random& random)
    : m_sizes(std::move(sizes)), m_activation(activation) {
    requireWithin(static_cast<double>(m_sizes.size()), 2, 20, "the number of layers, with the inputs,");
    std::size_t count = 0;
    for (const int size : m_sizes) requireWithin(size, 1, 10'000, "a layer's size");
    for (std::size_t layer = 1; layer < m_sizes.size(); ++layer) count += (m_sizes[layer - 1] + 1) * m_sizes[layer];
    if (count > mostWeights) throw InputError("the network would have more than 1,000,000 weights");
    for (std::size_t layer = 1; layer < m_sizes.size(); ++layer) {
        for (int weight = 0; weight < (m_sizes[layer - 1] + 1) * m_sizes[layer]; ++weight)
            m_weights.push_back((2 * random.uniform() - 1) / std::sqrt(m_sizes[layer - 1]));
    }
    for (const int size : m_sizes) m_activations.emplace_back(size);
    m_blames = m_activations;
}

void NeuralNet::setWeights(std::vector<double> weights) {
    requireCount(weights.size(), m_weights.size(), "weights");
    m_weights = std::move(weights);
    m_velocities.clear();
}

const std::vector<double>& NeuralNet::evaluate(std::span<const double> inputs) {
    requireCount(inputs.size(), m_sizes.front(), "inputs");
    m_activations.front().assign(inputs.begin(), inputs.end());
    const double* weights = m_weights.data();
    for (std::size_t layer = 1; layer < m_sizes.size(); ++layer) {
        std::vector<double>& sums = m_activations[layer];
        const double* biases = weights + m_sizes[layer - 1] * sums.size();
        sums.assign(biases, biases + sums.size());
        for (const double input : m_activations[layer - 1]) {
            for (std::size_t neuron = 0; input != 0 && neuron < sums.size(); ++neuron)
                sums[neuron] += input * weights[neuron];
            weights += sums.size();
        }
        weights += sums.size();
        for (double& sum : sums)
            sum = m_activation == Activation::Tanh ? 2 / (1 + std::exp(-2 * sum)) - 1 : 1 / (1 + std::exp(-sum));
    }
    return m_activations.back();
}

double NeuralNet::backpropagate(std::span<const double> inputs, std::span<const double> targets, double scale,
                                std::vector<double>& sums) {
    requireCount(targets.size(), m_sizes.back(), "outputs");
    const std::vector<double>& outputs = evaluate(inputs);
    double squaredError = 0;
    for (std::size_t neuron = 0; neuron < outputs.size(); ++neuron) {
        const double error = outputs[neuron] - targets[neuron];
        squaredError += error * error;
        m_blames.back()[neuron] = error * slopeAt(outputs[neuron]);
    }
    std::size_t first = m_weights.size();
    for (std::size_t layer = m_sizes.size() - 1; layer > 0; --layer) {
        const std::vector<double>& blames = m_blames[layer];
        const std::vector<double>& before = m_activations[layer - 1];
        first -= (before.size() + 1) * blames.size();
        for (std::size_t input = 0; input <= before.size(); ++input) {
            const std::size_t row = first + input * blames.size();
            const bool isBias = input == before.size();
            // Blame goes back by the weights as they were.
            if (layer > 1 && !isBias) {
                double blame = 0;
                for (std::size_t neuron = 0; neuron < blames.size(); ++neuron)
                    blame += m_weights[row + neuron] * blames[neuron];
                m_blames[layer - 1][input] = blame * slopeAt(before[input]);
            }
            const double share = isBias ? scale : scale * before[input];
            for (std::size_t neuron = 0; share != 0 && neuron < blames.size(); ++neuron)
                sums[row + neuron] += share * blames[neuron];
        }
    }
    return squaredError;
}

std::vector<double> NeuralNet::gradient(std::span<const double> inputs, std::span<const double> targets) {
    std::vector<double> slopes(m_weights.size());
    backpropagate(inputs, targets, 1, slopes);
    return slopes;
}

double NeuralNet::train(std::span<const double> inputs, std::span<const double> targets, double rate, double momentum) {
    if (momentum == 0) return backpropagate(inputs, targets, -rate, m_weights);
    m_velocities.resize(m_weights.size());
    for (double& velocity : m_velocities) velocity *= momentum;
    const double squaredError = backpropagate(inputs, targets, -rate, m_velocities);
    for (std::size_t weight = 0; weight < m_weights.size(); ++weight) m_weights[weight] += m_velocities[weight];
    return squaredError;
}

} // namespace fulcrum::ai
