#pragma once

#include "tournament/table.hpp"

#include <functional>

namespace fulcrum::tournament {

struct Request {
    std::filesystem::path download;
    std::filesystem::path out;
    Rules rules{};
    int rounds = 1; ///< In each, every pair plays one opening from both sides.
    std::uint64_t seed = 1;
    unsigned jobs = 0;
    std::function<void(std::size_t done, std::size_t all)> onProgress = [](std::size_t, std::size_t) {};
};

/// Plays a round robin, writes the leaderboard and the replays into `out`, and returns the table as text. Throws
/// InputError.
std::string hold(const assignment::Assignment& assignment, const Request& request);

} // namespace fulcrum::tournament
