#pragma once

#include "command.hpp"
#include "launch/game.hpp"
#include "launch/settings.hpp"
#include "network.hpp"

namespace fulcrum::cli {

/// The options of every command that runs a script.
struct ScriptOptions {
    std::optional<std::int64_t> seed;
    std::optional<std::int64_t> steps;
    std::vector<std::string> parameters;
    std::string metrics;

    void addTo(Command& command);
    launch::Settings settings() const;
    void saveMetrics(const api::Metrics& recorded) const;
};

/// What `run` and `demo` share.
struct PlayOptions : ScriptOptions {
    bool isHeadless = false;
    std::optional<std::int64_t> ticks;
    std::string screenshot;
    std::string record;
    std::string sweep;
    std::optional<std::int64_t> runs;
    PlayerOptions player;
    std::optional<std::int64_t> bots;
    ListenOptions listen;
    NetworkOptions network;

    void addTo(Command& command);
};

launch::Console terminal();
Exit play(const launch::Game& game, const PlayOptions& options);

} // namespace fulcrum::cli
