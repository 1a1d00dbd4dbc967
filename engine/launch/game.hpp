#pragma once

#include "core/disk.hpp"
#include "script/catalog/catalog.hpp"

namespace fulcrum::launch {

inline constexpr const char* mainClientScript = "client/main.as";
/// It is compiled with the main one, for a bot.
inline constexpr const char* botScript = "client/bot.as";

/// A student's code, or a solution, for a game to import from.
struct Guest {
    MemoryFiles files;
    std::vector<std::string> entries;
    script::Topics topics;
    bool isSolution = false;
};

/// All that is needed to start a game. Paths are those of `files`, and are empty for what it lacks.
struct Game {
    std::string name; ///< Of its folder or file. Saves and preferences are kept under it, and clients find it by it.
    DiskFiles files;
    std::string serverScript{};
    std::string clientScript{};
    std::string mission{}; ///< Loaded after main has run, in place of whatever that loaded.
    std::optional<Guest> guest{};
    std::optional<std::string> missionText{}; ///< In place of what its file has: an editor's, not yet saved.
    std::string heading{};                    ///< To show in place of the name.

    const std::string& title() const { return heading.empty() ? name : heading; }
};

/// A folder's files, with the course's script library as common/.
DiskFiles filesOf(const std::filesystem::path& folder);

/// A game's folder, a script, a mission, or else the name of a bundled game. A mission runs with the script of the same
/// name beside it, or else with the game whose data/missions it is in. Throws InputError.
Game findGame(const std::filesystem::path& path);

std::vector<std::string> bundledGames();

} // namespace fulcrum::launch
