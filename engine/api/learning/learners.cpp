// learn::: networks and self-play; and solve::leastSquares.

#include "ai/learning/least_squares.hpp"
#include "ai/learning/self_play.hpp"
#include "api/boards.hpp"
#include "api/toolbox/toolbox.hpp"
#include "api/topics.hpp"
#include "script/call.hpp"

#include <fmt/core.h>

#include <numeric>

// It is well defined for classes with no virtual base.
#pragma GCC diagnostic ignored "-Winvalid-offsetof"

namespace fulcrum::api {
namespace {

using ai::requireWithin;
using ai::SelfPlay;
using script::Array;
using script::chargeItems;
using script::Host;
using script::TypeBinder;
using Net = Handle<ai::NeuralNet>;
using Numbers = std::vector<double>;

Numbers numbersIn(const Array& array, std::string_view what) {
    Numbers numbers = array.toVector<double>();
    for (const double number : numbers) requireWithin(number, -1e9, 1e9, what);
    return numbers;
}

ai::NeuralNet& charged(Net& net, std::size_t passes) {
    chargeItems(passes * net.thing.weights().size(), 8);
    return net.thing;
}

struct Examples {
    Examples(const Array& inputRows, const Array& targetRows) {
        if (inputRows.items.size() != targetRows.items.size() || inputRows.items.size() == 0)
            throw InputError(fmt::format("there are {} rows of inputs and {} of targets", inputRows.items.size(),
                                         targetRows.items.size()));
        for (std::size_t row = 0; row < inputRows.items.size(); ++row) {
            inputs.push_back(numbersIn(*static_cast<const Array*>(inputRows.items.at(row)), "an input"));
            targets.push_back(numbersIn(*static_cast<const Array*>(targetRows.items.at(row)), "a target"));
        }
    }

    double errorOf(Net& net) const {
        double sum = 0;
        for (std::size_t row = 0; row < inputs.size(); ++row)
            sum += charged(net, 2).train(inputs[row], targets[row], 0, 0);
        return std::sqrt(sum / static_cast<double>(inputs.size() * targets.front().size()));
    }

    std::vector<Numbers> inputs;
    std::vector<Numbers> targets;
};

double trainOn(Net& net, const Numbers& inputs, const Numbers& targets, double rate, double momentum) {
    return charged(net, 3).train(inputs, targets, requireWithin(rate, 0, 1000, "the rate"),
                                 requireWithin(momentum, 0, 0.999, "the momentum"));
}

double fit(Net& net, const Array& inputs, const Array& targets, int epochs, double rate, double momentum) {
    const Examples examples(inputs, targets);
    std::vector<std::size_t> order(examples.inputs.size());
    std::iota(order.begin(), order.end(), 0);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        for (std::size_t left = order.size(); left > 0; --left) {
            std::swap(order[left - 1], order[Host::current().random().below(left)]);
            trainOn(net, examples.inputs[order[left - 1]], examples.targets[order[left - 1]], rate, momentum);
            chargeItems(1);
        }
    }
    return examples.errorOf(net);
}

void bindNet(script::Catalog& catalog) {
    using Activation = ai::NeuralNet::Activation;
    catalog.begin("neural", "learn");
    TypeBinder activation = catalog.enumeration("Activation", "How a neuron squashes its sum.");
    activation.value("sigmoid", "To between 0 and 1.", static_cast<int>(Activation::Sigmoid));
    activation.value("hyperbolic", "By tanh, to between -1 and 1.", static_cast<int>(Activation::Tanh));

    TypeBinder type =
        bindHandleType(catalog, "NeuralNet",
                       "Layers of neurons, each of which sums the whole layer before and a bias, and squashes that.");
    type.factory("NeuralNet@+ f(const array<int>&in sizes, Activation activation = learn::sigmoid)",
                 "The first size is the number of inputs. Its weights are small, and come from random::.",
                 [](const Array& sizes, int kind) {
                     requireWithin(kind, 0, 1, "the activation");
                     ai::NeuralNet net(sizes.toVector<int>(), static_cast<Activation>(kind), Host::current().random());
                     chargeItems(net.weights().size());
                     return new Net(std::move(net));
                 });
    type.method("array<double>@ evaluate(const array<double>&in inputs)", "Its outputs.",
                [](Net& self, const Array& inputs) {
                    return Array::resultOf(charged(self, 1).evaluate(numbersIn(inputs, "an input")));
                });
    type.method("array<double>@ activations(int layer) const", "In the latest evaluation. Layer 0 is the inputs.",
                [](const Net& self, int layer) {
                    requireWithin(layer, 0, static_cast<double>(self.thing.sizes().size() - 1), "the layer");
                    return Array::resultOf(self.thing.activations(layer));
                });
    type.method("array<double>@ weights() const",
                "Layer by layer: for each input in turn its weight to each neuron, and then the biases.",
                [](const Net& self) { return Array::resultOf(self.thing.weights()); });
    type.method("void setWeights(const array<double>&in weights)", "In that order.",
                [](Net& self, const Array& weights) { self.thing.setWeights(numbersIn(weights, "a weight")); });
    type.method("array<double>@ gradient(const array<double>&in inputs, const array<double>&in targets)",
                "Of half the squared error, by each weight, by backpropagation.",
                [](Net& self, const Array& inputs, const Array& targets) {
                    return Array::resultOf(
                        charged(self, 3).gradient(numbersIn(inputs, "an input"), numbersIn(targets, "a target")));
                });
    type.method(
        "double train(const array<double>&in inputs, const array<double>&in targets, double rate, double momentum = 0)",
        "One step down that gradient. Returns the squared error before it.",
        [](Net& self, const Array& inputs, const Array& targets, double rate, double momentum) {
            return trainOn(self, numbersIn(inputs, "an input"), numbersIn(targets, "a target"), rate, momentum);
        });
    type.method(
        "double fit(const array<array<double>>&in inputs, const array<array<double>>&in targets, int epochs, double "
        "rate, double momentum = 0)",
        "In each epoch, trains on every row once, in random order. Returns the root mean square error at the end.",
        fit);
}

struct Learner : RefCounted {
    Learner(const Board& start, SelfPlay::Method method, int hiddenNeurons)
        : game(start.game), play(start.position, method, hiddenNeurons, Host::current().random().next()) {}

    const Board& ownGame(const Board* board) const {
        if (std::string_view(present(board).game) == game) return *board;
        throw InputError(fmt::format("this learner plays {}, and not {}", game, board->game));
    }

    const char* game;
    SelfPlay play;
};

void bindSelfPlay(script::Catalog& catalog) {
    catalog.begin("self-play", "learn");
    TypeBinder method = catalog.enumeration("Teaching", "What each position of a game is taught that it is worth.");
    method.value("supervised", "The game's outcome.", static_cast<int>(SelfPlay::Method::Supervised));
    method.value(
        "temporal",
        "TD(λ): the next position's value, blended by lambda with those after it, up to the next exploring move.",
        static_cast<int>(SelfPlay::Method::Temporal));
    method.value(
        "rollout",
        "Boyan's: the outcome of greedy play from it, and only as far back from the end as that bears the values out.",
        static_cast<int>(SelfPlay::Method::Rollout));

    TypeBinder type = bindHandleType(
        catalog, "SelfPlay",
        "Learns what positions are worth to the first player, by playing both sides and looking one move ahead.");
    type.factory(
        "SelfPlay@+ f(const boards::Position@+ start, Teaching teaching = learn::temporal, int hiddenNeurons = 0)",
        "With no hidden neurons it keeps a table. A network sees who has each cell, who is to move and the roll.",
        [](const Board* start, int teaching, int hiddenNeurons) {
            requireWithin(teaching, 0, 2, "the teaching");
            chargeItems(100 * std::clamp(hiddenNeurons, 0, 1000));
            return new Learner(present(start), static_cast<SelfPlay::Method>(teaching), hiddenNeurons);
        });
    type.property("double rate", "From 0 to 1: at first 0.1 for a table, and 0.01 for a network.",
                  offsetof(Learner, play.settings.rate));
    type.property("double lambda", "From 0 to 1: at first 0.", offsetof(Learner, play.settings.lambda));
    type.property("double exploration", "The share of moves that are random: at first 0.1.",
                  offsetof(Learner, play.settings.exploration));
    type.property("double tolerance", "How far a rollout may end from what was expected: at first 0.5.",
                  offsetof(Learner, play.settings.tolerance));
    type.method("void train(int games)", "Plays that many, and after each learns from it, last position first.",
                [](Learner& self, int games) {
                    for (int game = 0; game < games; ++game) {
                        self.play.playAndLearn();
                        chargeItems(1 + self.play.takeWork() / 8);
                    }
                });
    type.method("int64 get_gameCount() const property", "How many it has played.",
                [](const Learner& self) { return self.play.games(); });
    type.method("int get_tableSize() const property", "How many positions its table holds.",
                [](const Learner& self) { return static_cast<int>(self.play.tableSize()); });
    type.method("double valueOf(const boards::Position@+ position)", "A finished game's is its outcome.",
                [](Learner& self, const Board* board) {
                    const double value = self.play.valueOf(*self.ownGame(board).position);
                    chargeItems(self.play.takeWork(), 8);
                    return value;
                });
    type.method("int chooseMove(const boards::Position@+ position)",
                "To the best value one move on; at random among equals.", [](Learner& self, const Board* board) {
                    const int move = self.play.chooseMove(unfinished(self.ownGame(board)), Host::current().random());
                    chargeItems(self.play.takeWork(), 8);
                    return move;
                });
}

Array* solve(asIScriptFunction* function, const Array& start, int maxIterations) {
    if (!function) refuseNull("the function");
    asITypeInfo* const numbersType = &start.type();
    const auto residuals = [&](const Numbers& unknowns) {
        const Array::Owned argument = Array::make<Array>(numbersType);
        for (const double& unknown : unknowns) argument->items.append(&unknown);
        std::optional<Numbers> values;
        {
            script::Call call(Host::current(), function);
            if (const Array* result = call.withAddress(argument.get()).run() ? call.result<Array*>() : nullptr) {
                values.emplace();
                for (std::size_t index = 0; index < result->items.size(); ++index)
                    values->push_back(*static_cast<double*>(result->items.at(index)));
            }
        }
        Host::current().unwindIfFailed();
        if (!values) refuseNull("the array of residuals");
        // With its share of the factoring that follows each round of differences.
        chargeItems(values->size() * unknowns.size(), 16);
        return *values;
    };
    return Array::resultOf(ai::leastSquares(residuals, numbersIn(start, "an unknown"), maxIterations));
}

} // namespace

void bindLearners(script::Catalog& catalog) {
    bindNet(catalog);
    bindSelfPlay(catalog);
    catalog.begin("solve", "solve");
    catalog.funcdef(
        "array<double>@ Residuals(const array<double>&in unknowns)",
        "What should each be zero. There are always as many: at least one for each unknown, and at most 10,000.");
    catalog.function(
        "array<double>@ leastSquares(Residuals@+ residuals, const array<double>&in start, int maxIterations = 100)",
        "The unknowns, at most 1,000, that make the sum of their squares least, by MINPACK's Levenberg-Marquardt from "
        "`start`. "
        "An iteration calls the function once for each unknown. To watch it work, ask for one at a time.",
        solve);
}

} // namespace fulcrum::api
