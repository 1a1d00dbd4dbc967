#pragma once

#include "core/random.hpp"

#include <span>
#include <vector>

namespace fulcrum::ai {

/// Layers of neurons, each of which sums all of the layer before and its own bias, and squashes that.
///
/// Weights are listed layer by layer: for each input in turn its weight to each neuron, and then the biases. That way
/// an input of zero is skipped at once, and most of a board's are.
class NeuralNet {
public:
    enum class Activation : int { Sigmoid, Tanh };

    static constexpr std::size_t mostWeights = 1'000'000;

    /// `sizes` starts with the number of inputs. Each weight is within one over the root of its neuron's inputs. Throws
    /// InputError for sizes that make no network, or too large a one.
    NeuralNet(std::vector<int> sizes, Activation activation, Random& random);

    const std::vector<int>& sizes() const { return m_sizes; }
    const std::vector<double>& weights() const { return m_weights; }
    /// These throw InputError for the wrong number of values.
    void setWeights(std::vector<double> weights);
    /// Good until the next call.
    const std::vector<double>& evaluate(std::span<const double> inputs);
    /// Of one layer in the latest evaluation; layer 0 is the inputs.
    const std::vector<double>& activations(int layer) const { return m_activations[layer]; }
    /// Of half the squared error, by each weight.
    std::vector<double> gradient(std::span<const double> inputs, std::span<const double> targets);
    /// One step down it. Returns the squared error before that.
    double train(std::span<const double> inputs, std::span<const double> targets, double rate, double momentum);

private:
    /// Adds `scale` times the gradient to `sums`, which may be the weights themselves.
    double backpropagate(std::span<const double> inputs, std::span<const double> targets, double scale,
                         std::vector<double>& sums);
    double slopeAt(double output) const {
        return m_activation == Activation::Tanh ? 1 - output * output : output * (1 - output);
    }

    std::vector<int> m_sizes;
    Activation m_activation;
    std::vector<double> m_weights;
    std::vector<double> m_velocities;
    std::vector<std::vector<double>> m_activations;
    std::vector<std::vector<double>> m_blames; ///< The error's slope by each neuron's sum.
};

} // namespace fulcrum::ai
