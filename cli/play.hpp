#pragma once

#include "command.hpp"
#include "launch/game.hpp"
#include "launch/settings.hpp"
#include "network.hpp"
#include "script/inspect/profiler.hpp"

namespace fulcrum::cli {

/// The options of every command that runs a script.
struct ScriptOptions {
    std::optional<std::int64_t> seed;
    std::optional<std::int64_t> steps;
    std::vector<std::string> parameters;
    std::string metrics;
    std::string saves;
    bool isProfiled = false;
    script::Observer* debugger = nullptr;
    std::shared_ptr<script::Profiler> profiler = std::make_shared<script::Profiler>();

    void addTo(Command& command);
    launch::Settings settings() const;
    void saveMetrics(const api::Metrics& recorded) const;
    /// Prints the profile after it, if one is wanted, even when it throws: a script that ran out of steps needs it
    /// most.
    Exit profiling(const std::function<Exit()>& work) const;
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
    std::optional<Vec2> startAt;

    void addTo(Command& command);
};

/// Unless a folder was named.
void useUsualSaves(launch::Settings& settings, const launch::Game& game);
launch::Console terminal();
/// It is called again whenever one of the game's files is saved.
using GameFinder = std::function<launch::Game()>;
Exit play(const GameFinder& findGame, const PlayOptions& options);

} // namespace fulcrum::cli
