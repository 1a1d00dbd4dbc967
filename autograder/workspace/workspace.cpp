#include "workspace/workspace.hpp"

#include "assignment/solution.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "launch/game_server.hpp"
#include "script/catalog/predefined.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace fs = std::filesystem;

namespace fulcrum::workspace {
namespace {

void writeNew(const TextFiles& files, const fs::path& folder) {
    std::error_code error;
    for (const auto& [path, bytes] : files) {
        if (!fs::exists(folder / path, error) || readBytes(folder / path) == bytes) continue;
        throw InputError(Diagnostic{"this file is already there, and starting would overwrite it",
                                    {(folder / path).string()},
                                    "choose a new folder; nothing was changed"});
    }
    for (const auto& [path, bytes] : files) writeFile(folder / path, bytes);
}

std::string jsonString(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// What gives an editor completion and a debugger.
TextFiles editorFiles(const assignment::Assignment& assignment) {
    script::Catalog catalog;
    launch::bindEverything(catalog);
    std::vector<std::string> tests;
    for (const assignment::Test& test : assignment.tests) {
        if (!test.isHidden) tests.push_back(jsonString(test.name));
    }
    const fs::path model = courseFolder() / "templates/editor";
    return {{"as.predefined", script::predefinedOf(catalog, {assignment.topics.begin(), assignment.topics.end()})},
            {".vscode/launch.json",
             replaced(readText(model / "launch.json"), "\"@TESTS@\"", join(tests, ",\n                        "))},
            {".vscode/extensions/fulcrum/package.json", replaced(readText(model / "extension.json"), "\"@PROGRAM@\"",
                                                                 jsonString((programFolder() / "fulcrum").string()))}};
}

} // namespace

bool isForStudents(const std::string& path) {
    if (assignment::isBackup(path)) return false;
    constexpr std::array<const char*, 3> folders{"provided/", "tests/public/", "figures/"};
    return path == assignment::manifestName || path == "README.md" ||
           std::ranges::any_of(folders, [&](const char* folder) { return path.starts_with(folder); });
}

void start(const assignment::Assignment& assignment, const fs::path& folder) {
    if (!assignment::hasStarter(assignment)) {
        throw InputError(Diagnostic{"there is no solution/ here to make a starter from", {assignment.folder.string()}});
    }
    TextFiles files = assignment::starterOf(assignment);
    for (const std::string& path : listFiles(assignment.folder)) {
        if (isForStudents(path)) files[path] = readBytes(assignment.folder / path);
    }
    // A student's own editor settings are kept, and are no reason to refuse.
    std::error_code error;
    for (const auto& [path, text] : editorFiles(assignment)) {
        if (!fs::exists(folder / path, error)) files[path] = text;
    }
    writeNew(files, folder);
}

void startExample(const std::string& kind, const fs::path& folder) {
    const std::string name = fs::weakly_canonical(fs::absolute(folder) / "file").parent_path().filename().string();
    if (name.empty() ||
        lowercase(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
        throw InputError("'" + name + "' cannot be the name of a new " + kind,
                         "the folder gives the name: use letters, digits, - and _");
    }
    const std::vector<std::string> taken = listFolders(courseFolder() / "assignments");
    if (kind == "assignment" && std::ranges::count(taken, name) > 0) {
        throw InputError("there is already a bundled assignment '" + name + "'", "choose another name for the folder");
    }
    const fs::path model = courseFolder() / "templates" / kind;
    if (kind == "assignment" && !fs::exists(model)) {
        throw InputError("the example assignment has a solution, so it is no part of a student's Fulcrum",
                         assignment::forInstructorsOnly);
    }
    requireExisting(model);
    TextFiles files;
    for (const std::string& path : listFiles(model))
        files[path] = replaced(readBytes(model / path), "my-example", name);
    writeNew(files, folder);
}

fs::path findWorkingFolder(const fs::path& path) {
    requireExisting(path);
    std::error_code error;
    if (fs::exists(path / assignment::manifestName, error)) return path;
    for (fs::path folder = fs::canonical(path); folder.has_relative_path(); folder = folder.parent_path()) {
        if (fs::exists(folder / assignment::manifestName, error)) return folder;
    }
    std::vector<std::string> below;
    if (fs::is_directory(path, error)) {
        for (const std::string& name : listFolders(path)) {
            if (fs::exists(path / name / assignment::manifestName, error))
                below.push_back((path / name).lexically_normal().string());
        }
    }
    const std::string hint = below.empty() ? std::string("make one with 'fulcrum start ASSIGNMENT DIR'")
                                           : "name one, or go into it: " + join(below, ", ");
    throw InputError(Diagnostic{
        "this is not a working folder, because it has no assignment.toml", {fs::canonical(path).string()}, hint});
}

fs::path codeIn(const assignment::Assignment& assignment) {
    const bool hasOwnCode = fs::exists(assignment.folder / assignment.handIns.front().file);
    return !hasOwnCode && assignment::hasSolution(assignment) ? assignment.folder / "solution" : assignment.folder;
}

} // namespace fulcrum::workspace
