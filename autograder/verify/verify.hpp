#pragma once

#include "assignment/assignment.hpp"

#include <functional>

namespace fulcrum::verify {

/// One thing that was checked.
struct Finding {
    bool isSound = true;
    std::string summary;
    std::string details{};
};

struct Options {
    int seeds = 20;
    bool isConfined = true;
    bool isQuick = false; ///< A mistake is graded only until it is diagnosed, so a fault in a later test can be missed.
};

/// The folders and files in its alternatives/.
std::vector<std::string> alternativesOf(const assignment::Assignment& assignment);

/// Proves an assignment sound, telling `report` of each check as it finishes. Throws InputError for a broken file.
bool verify(const assignment::Assignment& assignment, const Options& options,
            const std::function<void(const Finding&)>& report);

/// Whether the folder is a game's or a demo's.
bool isGame(const std::filesystem::path& folder);
Finding verifyGame(const std::filesystem::path& folder);

} // namespace fulcrum::verify
