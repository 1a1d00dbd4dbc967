#include "workspace/workspace.hpp"

#include "assignment/solution.hpp"
#include "core/disk.hpp"

#include <algorithm>
#include <array>

namespace fs = std::filesystem;

namespace fulcrum::workspace {
namespace {

/// A list of what students get, so that nothing else can leak.
bool isForStudents(const std::string& path) {
    constexpr std::array<const char*, 3> folders{"provided/", "tests/public/", "figures/"};
    return path == assignment::manifestName || path == "README.md" ||
           std::ranges::any_of(folders, [&](const char* folder) { return path.starts_with(folder); });
}

} // namespace

void start(const assignment::Assignment& assignment, const fs::path& folder) {
    if (!assignment::hasSolution(assignment)) {
        throw InputError(Diagnostic{"there is no solution/ here to make a starter from", {assignment.folder.string()}});
    }
    TextFiles files = assignment::starterOf(assignment);
    for (const std::string& path : listFiles(assignment.folder)) {
        if (isForStudents(path)) files[path] = readBytes(assignment.folder / path);
    }
    std::error_code error;
    for (const auto& [path, bytes] : files) {
        if (!fs::exists(folder / path, error) || readBytes(folder / path) == bytes) continue;
        throw InputError(Diagnostic{"this file is already there, and starting would overwrite it",
                                    {(folder / path).string()},
                                    "choose a new folder; nothing was changed"});
    }
    for (const auto& [path, bytes] : files) writeFile(folder / path, bytes);
}

fs::path findWorkingFolder(const fs::path& path) {
    requireExisting(path);
    std::error_code error;
    if (fs::exists(path / assignment::manifestName, error)) return path;
    for (fs::path folder = fs::canonical(path); folder.has_relative_path(); folder = folder.parent_path()) {
        if (fs::exists(folder / assignment::manifestName, error)) return folder;
    }
    throw InputError(Diagnostic{"this is not a working folder, because it has no assignment.toml",
                                {fs::canonical(path).string()},
                                "make one with 'fulcrum start ASSIGNMENT DIR'"});
}

fs::path codeIn(const assignment::Assignment& assignment) {
    const bool hasOwnCode = fs::exists(assignment.folder / assignment.handIns.front().file);
    return !hasOwnCode && assignment::hasSolution(assignment) ? assignment.folder / "solution" : assignment.folder;
}

} // namespace fulcrum::workspace
