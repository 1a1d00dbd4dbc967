#pragma once

#include "ai/learning/neural_net.hpp"
#include "ai/position.hpp"

#include <optional>
#include <unordered_map>
#include <utility>

namespace fulcrum::ai {

/// Learns what positions are worth to the first player, by playing both sides and looking one move ahead.
class SelfPlay {
public:
    enum class Method : int {
        Supervised, ///< Each position learns its game's outcome.
        Temporal,   ///< TD(λ): a blend of the values that followed it, up to the next exploring move.
        Rollout,    ///< Boyan and Moore's: only positions from which greedy play bears the values out.
    };

    struct Settings {
        double rate = 0.1;
        double lambda = 0;
        double exploration = 0.1; ///< The share of moves that are random.
        double tolerance = 0.5;   ///< Of a rollout, between what was expected and what came.
    };

    /// With no hidden neurons it keeps a table. Throws InputError if a network is asked for a game that has no board.
    SelfPlay(std::shared_ptr<const Position> start, Method method, int hiddenNeurons, std::uint64_t seed);

    /// Plays one game, and then learns from it, last position first. Throws InputError for bad settings.
    void playAndLearn();
    /// A finished game's is its outcome.
    double valueOf(const Position& position);
    /// At random among equals; for chance, by its odds. The game must not be over.
    int chooseMove(const Position& position, Random& random);

    std::int64_t games() const { return m_games; }
    std::size_t tableSize() const { return m_table.size(); }
    /// Roughly how many small things it has done since the last call.
    std::size_t takeWork() { return std::exchange(m_work, 0); }

    Settings settings;

private:
    struct Turn {
        std::unique_ptr<Position> position;
        std::unique_ptr<Position> greedyNext; ///< Null if the move that was played was the greedy one.
    };

    const std::vector<double>& featuresOf(const Position& position);
    void teach(const Position& position, double target);
    void learnByRollouts(const std::vector<Turn>& game);

    std::shared_ptr<const Position> m_start;
    Method m_method;
    Random m_random;
    std::unordered_map<std::uint64_t, double> m_table;
    std::optional<NeuralNet> m_net;
    std::vector<double> m_features;
    std::int64_t m_games = 0;
    std::size_t m_work = 0;
};

} // namespace fulcrum::ai
