#include "online/shared_files.hpp"

#include "core/decode.hpp"
#include "core/text.hpp"
#include "script/source/source.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <algorithm>

namespace fs = std::filesystem;

namespace fulcrum::online {
namespace {

constexpr std::string_view textExtensions = ".as .gui .keys .frag .mis";
constexpr std::string_view binaryExtensions = ".png .jpg .jpeg .wav .ogg .flac";

bool endsInOneOf(const std::string& path, std::string_view extensions) {
    return std::ranges::count(words(extensions), lowercase(fs::path(path).extension().string())) > 0;
}

/// Empty when there is no such file.
std::string digestOf(const DiskFiles& files, const std::string& path) {
    std::error_code error;
    if (!fs::is_regular_file(files.locate(path), error)) return {};
    const std::string bytes = endsInOneOf(path, binaryExtensions) ? readBytes(files.locate(path)) : files.require(path);
    std::string digest(crypto_generichash_BYTES_MIN, '\0');
    crypto_generichash(reinterpret_cast<unsigned char*>(digest.data()), digest.size(),
                       reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), nullptr, 0);
    return digest;
}

/// Notes the paths that are read through it.
struct WatchedFiles final : FileSource {
    explicit WatchedFiles(const FileSource& files) : files(files) {}
    std::optional<std::string> read(const std::string& path) const override {
        paths.push_back(path);
        return files.read(path);
    }
    std::vector<std::string> list(const std::string& folder) const override { return files.list(folder); }
    std::string displayName(const std::string& path) const override { return files.displayName(path); }

    const FileSource& files;
    mutable std::vector<std::string> paths;
};

/// Empty when the copy will do.
std::string differenceIn(const DiskFiles& files, const net::Welcome& welcome) {
    std::vector<std::string> faults;
    for (const auto& [path, digest] : welcome.digestsByPath) {
        const std::string own = digestOf(files, resolvePath("", oneLine(path, 500)));
        if (own != digest) faults.push_back(oneLine(path, 200) + (own.empty() ? " is missing" : " differs"));
    }
    if (!welcome.digestsByPath.contains(launch::mainClientScript) && files.read(launch::mainClientScript)) {
        faults.push_back(fmt::format("the server's has no {}", launch::mainClientScript));
    }
    if (faults.size() < 2) return faults.empty() ? "" : faults.front();
    return fmt::format("{}, and {} more", faults.front(), faults.size() - 1);
}

std::vector<fs::path> likelyFolders(const std::string& game) {
    std::vector<fs::path> folders;
    if (fs::current_path().filename() == game) folders.emplace_back(".");
    for (const fs::path& parent : {fs::path(), courseFolder() / "scripts/game", courseFolder() / "lecture_demos"}) {
        std::error_code error;
        if (fs::is_directory(parent / game, error)) folders.push_back(parent / game);
    }
    return folders;
}

} // namespace

net::Welcome welcomeTo(const launch::Game& game) {
    WatchedFiles watched(game.files);
    if (!game.clientScript.empty()) script::readSources(watched, {game.clientScript});
    for (const std::string& path : game.files.list("client")) {
        const bool isBot = path == launch::botScript || path.starts_with("client/bot/");
        if (!isBot && (endsInOneOf(path, textExtensions) || endsInOneOf(path, binaryExtensions)))
            watched.paths.push_back(path);
    }
    net::Welcome welcome{game.name, {}};
    for (const std::string& path : watched.paths) welcome.digestsByPath[path] = digestOf(game.files, path);
    return welcome;
}

launch::Game findCopy(const net::Welcome& welcome, const fs::path& folder) {
    // The name is a stranger's, and becomes part of paths.
    std::string name = replaced(oneLine(welcome.game, 100), "/", "-");
    if (name.find_first_not_of('.') == std::string::npos) name = "game";
    const std::string script = welcome.digestsByPath.contains(launch::mainClientScript) ? launch::mainClientScript : "";
    std::optional<Diagnostic> refusal;
    for (const fs::path& candidate : folder.empty() ? likelyFolders(name) : std::vector{folder}) {
        const DiskFiles files = launch::filesOf(candidate);
        const std::string difference = differenceIn(files, welcome);
        if (difference.empty()) return {.name = name, .files = files, .clientScript = script};
        if (refusal) continue;
        refusal = {fmt::format("the server has other game files for '{}' than these: {}", name, difference),
                   {candidate.string()},
                   "get the same version of the game and of Fulcrum as the server, or name its folder with --game"};
    }
    if (folder.empty() && welcome.digestsByPath.empty())
        return {.name = name, .files = launch::filesOf(courseFolder() / "scripts/common")};
    throw InputError(
        refusal.value_or(Diagnostic{fmt::format("the server runs '{}', and you have no copy of it here", name),
                                    {},
                                    "name its folder with --game; only its client/ is needed"}));
}

} // namespace fulcrum::online
