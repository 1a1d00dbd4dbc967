#pragma once

#include "launch/game.hpp"
#include "launch/settings.hpp"

namespace fulcrum::launch {

/// Many headless runs of one game, across the values of one parameter.
struct Sweep {
    static constexpr std::size_t mostRuns = 100'000;

    std::string parameter;
    std::vector<std::string> values;
    int runs = 1; ///< For each value. Their seeds count up from the settings', so that every value gets the same ones.
};

/// From "KEY=A:B:STEP", with both ends included. Throws InputError.
Sweep parseSweep(const std::string& text, int runs);

/// Uses every core. A row has the value, the seed, the ticks and the last of each metric that the run recorded; the
/// charts are the game's. `onProgress` is called by one thread at a time. Throws as LocalGame does.
api::Metrics runSweep(const Game& game, const Settings& settings, const Sweep& sweep,
                      const std::function<void(std::size_t done, std::size_t all)>& onProgress);

/// A panel for each metric that the game plots, or else for each numeric one: a dot for each run, and their means.
std::string sweepPlot(const api::Metrics& results, const Sweep& sweep, const std::string& title);

} // namespace fulcrum::launch
