#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace fulcrum::tournament {

struct Game {
    std::size_t first = 0; ///< Indices of players.
    std::size_t second = 0;
    double score = 0; ///< The first's: 1, 0.5 or 0.
    int moves = 0;
    std::string forfeit{}; ///< Why the loser forfeited, if so.
};

struct Rating {
    double elo = 0;
    double error = 0; ///< Standard, given the opponents' ratings.
};

/// The Bradley-Terry fit, which unlike running Elo does not depend on the order of the games. Each player also has one
/// draw with an imaginary player rated 1500, so that a perfect record has a rating.
std::vector<Rating> ratingsFrom(const std::vector<Game>& games, std::size_t players);

} // namespace fulcrum::tournament
