#pragma once

#include "api/runtime.hpp"
#include "launch/console.hpp"

namespace fulcrum::launch {

/// What the user chooses about one run.
struct Settings {
    std::uint64_t seed = 1;
    std::map<std::string, std::string> parameters{};
    std::optional<std::int64_t> ticks{}; ///< It ends after this many.
    std::int64_t steps = script::unlimited;
    bool hasWindow = false;
    bool isWatched = false; ///< Otherwise nothing is drawn.
};

/// For the script that the user started. `files` must outlive the runtime.
api::RuntimeOptions runtimeOptionsFor(const Settings& settings, Console console, script::Topics topics,
                                      const FileSource& files);

/// From arguments such as "size=40". Throws InputError.
std::map<std::string, std::string> parseParameters(const std::vector<std::string>& assignments);

} // namespace fulcrum::launch
