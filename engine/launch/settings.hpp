#pragma once

#include "api/runtime.hpp"
#include "core/event_log.hpp"
#include "launch/console.hpp"
#include "net/lag.hpp"

namespace fulcrum::launch {

/// What the user chooses about one run.
struct Settings {
    std::uint64_t seed = 1;
    std::map<std::string, std::string> parameters{};
    /// Refuses one that no script reads. A slider that was moved may belong to a mode that has since been left.
    bool checksParameters = true;
    std::optional<std::int64_t> ticks{}; ///< It ends after this many.
    std::int64_t steps = script::unlimited;
    bool hasWindow = false;
    bool isWatched = false; ///< Otherwise nothing is drawn.

    bool isOnline = false; ///< Others can join, so a script error is logged and the server goes on.
    std::string name = "Player";
    bool isBot = false;
    int companions = 0; ///< Bots that play beside the person.
    net::Conditions lag{};
    /// Nothing for the usual file if there is a window, and for none otherwise.
    std::optional<std::filesystem::path> preferences{};
    std::filesystem::path saves{}; ///< The folder of the server's saves; empty if they last only for this run.
    std::shared_ptr<EventLog> log{};
    script::Observer* observer = nullptr;
    std::optional<Vec2> startAt{}; ///< Where to put the first player, to try one part of a mission.
};

/// For the script that the user started. `files` must outlive the runtime.
api::RuntimeOptions runtimeOptionsFor(const Settings& settings, Console console, script::Topics topics,
                                      const FileSource& files);

/// From arguments such as "size=40". Throws InputError.
std::map<std::string, std::string> parseParameters(const std::vector<std::string>& assignments);

} // namespace fulcrum::launch
