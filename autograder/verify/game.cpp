#include "verify/verify.hpp"

#include "core/text.hpp"
#include "launch/local_game.hpp"
#include "workspace/watch.hpp"

#include <fmt/core.h>

#include <sstream>

namespace fulcrum::verify {

bool isGame(const std::filesystem::path& folder) {
    std::error_code error;
    return exists(folder / "main.as", error) && !exists(folder / assignment::manifestName, error);
}

Finding verifyGame(const std::filesystem::path& folder) {
    constexpr std::int64_t ticks = 300;
    constexpr std::int64_t steps = 1'000'000'000; // So that an endless loop is a finding.
    const bool isDemo = exists(folder / "demo.toml");
    std::ostringstream output;
    std::ostringstream warnings;
    try {
        launch::LocalGame(isDemo ? workspace::demoGame(absolute(folder).string(), {}) : workspace::findGame(folder),
                          {.ticks = ticks, .steps = steps, .isWatched = true}, {output, warnings})
            .runToTheEnd();
    } catch (const launch::ScriptError& error) {
        warnings << error.what();
    }
    if (!warnings.str().empty()) return {false, "running it", warnings.str()};
    return {true, fmt::format("it runs and draws for up to {} ticks, with no error or warning", ticks)};
}

} // namespace fulcrum::verify
