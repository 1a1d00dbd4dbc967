#pragma once

#include "ai/position.hpp"
#include "core/random.hpp"

#include <functional>

namespace fulcrum::ai {

/// Minimax to a depth, with an average where chance moves. Every move is one level, chance's too.
struct GameSearch {
    static constexpr int deepest = 200;

    bool prunes = true;
    /// Of a position that is not over, at the depth limit; the engine's estimate if empty.
    std::function<double(const Position&)> evaluate{};
    /// Hears of each position below the first, in order. It may throw to end the search.
    std::function<void(const Position&)> onVisit{};

    /// For the first player. Exact between the bounds; outside them, only on the right side.
    double valueOf(const Position& position, int depth, double alpha = -HUGE_VAL, double beta = HUGE_VAL) const;
    /// The exact value after each of the position's moves.
    std::vector<double> moveValues(const Position& position, int depth) const;
    /// A best move, at random among equals; for chance, one drawn by its odds. The game must not be over.
    int chooseMove(const Position& position, int depth, Random& random) const;

private:
    double valueAfter(const Position& position, int move, int depth, double alpha, double beta) const;
};

/// The sequences of exactly that many moves. `onVisit` is as in GameSearch.
std::int64_t countSequences(const Position& position, int length, const std::function<void(const Position&)>& onVisit);

/// The exact score for the player to move in an unfinished game of Connect Four: 0 for a draw, else 22 less the
/// winner's stones, and negative for a loss. `onWork` hears of every thousand positions, and may throw.
int solveConnectFour(const Position& position, const std::function<void()>& onWork);

} // namespace fulcrum::ai
