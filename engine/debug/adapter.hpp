#pragma once

#include "script/host.hpp"

#include <filesystem>
#include <map>

namespace fulcrum::debug {

/// What an editor asks to have run. Its paths are absolute.
struct Launch {
    std::string program;
    std::string demo;
    std::string with;
    std::string test;
    std::string script;
    std::optional<std::int64_t> seed;
    std::optional<std::int64_t> ticks;
    std::vector<std::string> parameters; ///< KEY=VALUE
    bool isHeadless = false;
};

/// A launch that is ready to start.
struct Target {
    /// Where to look for the scripts that are named by relative paths.
    std::vector<std::filesystem::path> folders;
    /// Returns the exit status.
    std::function<int(script::Observer&)> run;
};

/// Serves one editor on standard input and output, and ends the process when that leaves. What is written to std::cout
/// and std::cerr meanwhile goes to the editor. `prepare` throws InputError for a launch that cannot be.
[[noreturn]] void serve(const std::function<Target(const Launch&)>& prepare);

} // namespace fulcrum::debug
