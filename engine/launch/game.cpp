#include "launch/game.hpp"

#include "core/course.hpp"
#include "core/diagnostic.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"
#include "mission/tiled.hpp"
#include <algorithm>

namespace fs = std::filesystem;

namespace fulcrum::launch {
namespace {

constexpr const char* mainScript = "main.as";
constexpr CourseShelf gameShelf{"scripts/game", mainScript, "game"};

Game gameIn(const fs::path& folder) {
    if (!fs::is_regular_file(folder / mainScript)) {
        throw InputError(Diagnostic{"this folder is not a game, because it has no main.as", {folder.string()}});
    }
    return {.name = fs::canonical(folder).filename().string(),
            .files = filesOf(folder),
            .serverScript = mainScript,
            .clientScript = fs::is_regular_file(folder / mainClientScript) ? mainClientScript : ""};
}

Game gameForMission(const fs::path& file) {
    const fs::path script = fs::path(file).replace_extension(".as");
    const bool hasOwnScript = fs::is_regular_file(script);
    const fs::path whole = fs::absolute(file).lexically_normal();
    for (fs::path folder = whole.parent_path(); !hasOwnScript && folder.has_relative_path();
         folder = folder.parent_path()) {
        const std::string below = whole.lexically_relative(folder).generic_string();
        if (!below.starts_with("data/missions/") || !fs::is_regular_file(folder / mainScript)) continue;
        Game game = gameIn(folder);
        game.mission = below;
        return game;
    }
    // Tilesets are often in a folder beside the map's. With no script, there is nothing to keep from other files.
    if (mission::tiled::isMap(whole.string()) && !hasOwnScript) {
        return {.name = file.stem().string(),
                .files = filesOf(whole.root_path()),
                .mission = whole.relative_path().generic_string()};
    }
    return {.name = file.stem().string(),
            .files = filesOf(file.parent_path()),
            .serverScript = hasOwnScript ? script.filename().string() : "",
            .mission = file.filename().string()};
}

} // namespace

DiskFiles filesOf(const fs::path& folder) {
    DiskFiles files(folder);
    files.mount("common", courseFolder() / "scripts/common");
    return files;
}

Game findGame(const fs::path& path) {
    std::error_code error;
    if (!fs::exists(path, error)) {
        const std::vector<std::string> bundled = gameShelf.names();
        if (std::ranges::count(bundled, path.string()) > 0) return gameIn(gameShelf.find(path));
        if (const std::string hint = didYouMean(path.string(), bundled); !hint.empty()) {
            throw InputError("there is no game '" + path.string() + "'", hint);
        }
    }
    requireExisting(path);
    if (fs::is_directory(path)) return gameIn(path);
    if (!equalsIgnoringCase(path.extension().string(), ".as")) return gameForMission(path);
    if (path.filename() == mainScript) return gameIn(fs::absolute(path).parent_path());
    return {path.stem().string(), filesOf(path.parent_path()), path.filename().string()};
}

std::vector<std::string> bundledGames() {
    return gameShelf.names();
}

} // namespace fulcrum::launch
