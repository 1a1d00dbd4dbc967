#include "ai/learning/self_play.hpp"

#include "ai/game_search.hpp"
#include "ai/limits.hpp"
#include "core/diagnostic.hpp"
#include <algorithm>

namespace fulcrum::ai {

SelfPlay::SelfPlay(std::shared_ptr<const Position> start, Method method, int hiddenNeurons, std::uint64_t seed)
    : m_start(std::move(start)), m_method(method), m_random(seed) {
    if (requireWithin(hiddenNeurons, 0, 1000, "the number of hidden neurons") == 0) return;
    if (m_start->size().x == 0) throw InputError("a network needs a game with a board", "use a table for a tree");
    const int inputs = static_cast<int>(featuresOf(*m_start).size());
    m_net.emplace(std::vector{inputs, hiddenNeurons, 1}, NeuralNet::Activation::Tanh, m_random);
    settings.rate = 0.01;
}

// For each cell, whether each player has it; then who is to move, and the roll.
const std::vector<double>& SelfPlay::featuresOf(const Position& position) {
    const Cell size = position.size();
    m_features.assign(2 * size.x * size.y, 0);
    for (int cell = 0; cell < size.x * size.y; ++cell) {
        if (const int owner = position.at({cell % size.x, cell / size.x}))
            m_features[2 * cell + (owner > 0 ? 0 : 1)] = 1;
    }
    m_features.insert(m_features.end(), {1.0 * position.player(), 1.0 * position.roll()});
    return m_features;
}

double SelfPlay::valueOf(const Position& position) {
    m_work += m_net ? m_net->weights().size() / 8 : 16;
    if (position.isOver()) return position.outcome();
    if (m_net) return m_net->evaluate(featuresOf(position)).front();
    const auto known = m_table.find(position.key());
    return known == m_table.end() ? 0 : known->second;
}

void SelfPlay::teach(const Position& position, double target) {
    if (m_net) {
        m_work += m_net->weights().size() / 4;
        m_net->train(featuresOf(position), {&target, 1}, settings.rate, 0);
        return;
    }
    double& value = m_table[position.key()];
    value += settings.rate * (target - value);
}

int SelfPlay::chooseMove(const Position& position, Random& random) {
    return GameSearch{.evaluate = [&](const Position& next) { return valueOf(next); }}.chooseMove(position, 1, random);
}

void SelfPlay::playAndLearn() {
    requireWithin(settings.rate, 0, 1, "the learner's rate");
    requireWithin(settings.lambda, 0, 1, "the learner's lambda");
    requireWithin(settings.exploration, 0, 1, "the learner's exploration");
    requireWithin(settings.tolerance, 0, 1e9, "the learner's tolerance");
    std::vector<Turn> game;
    std::unique_ptr<Position> position = m_start->copy();
    while (!position->isOver()) {
        const int greedy = chooseMove(*position, m_random);
        int move = greedy;
        if (position->player() != Position::chance && m_random.uniform() < settings.exploration) {
            const std::vector<int> moves = position->moves();
            move = moves[m_random.below(moves.size())];
        }
        std::unique_ptr<Position> greedyNext = move == greedy ? nullptr : position->after(greedy);
        std::unique_ptr<Position> next = position->after(move);
        game.push_back({std::exchange(position, std::move(next)), std::move(greedyNext)});
    }
    ++m_games;
    std::ranges::reverse(game);
    if (m_method == Method::Rollout) return learnByRollouts(game);

    double target = position->outcome();
    for (const Turn& turn : game) {
        // What came after an exploring move says nothing of what good play would have brought.
        if (m_method == Method::Temporal && turn.greedyNext) target = valueOf(*turn.greedyNext);
        teach(*turn.position, target);
        if (m_method == Method::Temporal) target = std::lerp(valueOf(*turn.position), target, settings.lambda);
    }
}

// The set of positions that are trusted grows back from the ends of games, and stops at the first that is not borne
// out.
void SelfPlay::learnByRollouts(const std::vector<Turn>& game) {
    for (const Turn& turn : game) {
        std::unique_ptr<Position> position = turn.position->after(chooseMove(*turn.position, m_random));
        const std::unique_ptr<Position> next = position->copy();
        while (!position->isOver()) position = position->after(chooseMove(*position, m_random));
        if (std::abs(valueOf(*next) - position->outcome()) > settings.tolerance) {
            // It may be one that no game has visited, and that would otherwise never be put right.
            return teach(*next, position->outcome());
        }
        teach(*turn.position, position->outcome());
    }
}

} // namespace fulcrum::ai
