#include "tournament/ratings.hpp"

#include <cmath>
#include <numbers>

namespace fulcrum::tournament {

std::vector<Rating> ratingsFrom(const std::vector<Game>& games, std::size_t players) {
    constexpr double eloPerUnit = 400 / std::numbers::ln10;
    constexpr int mostRounds = 2'000;
    std::vector<double> strengths(players); // Log odds against the imaginary player.
    std::vector<double> information;
    const auto chanceAt = [](double lead) { return 1 / (1 + std::exp(-lead)); };
    for (int round = 0; round < mostRounds; ++round) {
        std::vector<double> surprise(players);
        information.assign(players, 0);
        const auto count = [&](std::size_t player, double score, double chance) {
            surprise[player] += score - chance;
            information[player] += chance * (1 - chance);
        };
        for (std::size_t player = 0; player < players; ++player) count(player, 0.5, chanceAt(strengths[player]));
        double allSurprise = 0;
        double allInformation = 0;
        for (std::size_t player = 0; player < players; ++player) {
            allSurprise += surprise[player];
            allInformation += information[player];
        }
        for (const Game& game : games) {
            const double chance = chanceAt(strengths[game.first] - strengths[game.second]);
            count(game.first, game.score, chance);
            count(game.second, 1 - game.score, 1 - chance);
        }
        // Half of Newton's step for each player, as their opponents move too; and likewise for the whole field, which
        // only the imaginary games hold in place.
        double largest = 0;
        for (std::size_t player = 0; player < players; ++player) {
            const double step = std::tanh(surprise[player] / information[player] + allSurprise / allInformation) / 2;
            strengths[player] += step;
            largest = std::fmax(largest, std::abs(step));
        }
        if (largest < 1e-10) break;
    }
    std::vector<Rating> ratings;
    for (std::size_t player = 0; player < players; ++player)
        ratings.push_back({1500 + eloPerUnit * strengths[player], eloPerUnit / std::sqrt(information[player])});
    return ratings;
}

} // namespace fulcrum::tournament
