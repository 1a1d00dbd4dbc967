#include "package/package.hpp"

#include "assignment/solution.hpp"
#include "core/course.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "launch/demos.hpp"
#include "sandbox/libraries.hpp"
#include "sandbox/process.hpp"
#include "store/keys.hpp"
#include "workspace/workspace.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fs = std::filesystem;

namespace fulcrum::package {
namespace {

using assignment::Assignment;

void addAssignment(Bundle& bundle, const std::string& prefix, const Assignment& assignment, bool hasHiddenTests) {
    assignment::requireAgreeingPoints(assignment);
    bundle.addFolder(prefix, assignment.folder, [&](const std::string& path) {
        return workspace::isForStudents(path) || (hasHiddenTests && path.starts_with("tests/hidden/"));
    });
    // A grader can do without a starter, and students cannot.
    const TextFiles starter = hasHiddenTests ? assignment::starterIfAny(assignment) : assignment::starterOf(assignment);
    for (const auto& [name, text] : starter) bundle.files[prefix + "starter/" + name] = {text};
}

void addGrader(Bundle& bundle, const std::string& prefix) {
    for (const char* program : {"fulcrum-grader", "fulcrum-worker"}) {
        bundle.addFile(prefix + program, programFolder() / program);
        for (const auto& [name, file] : sandbox::librariesOf(programFolder() / program)) {
            bundle.addFile(prefix + (name.empty() ? sandbox::bundledLoader : "lib/" + name), file);
        }
    }
    // For the names of files in archives.
    bundle.addFile(prefix + "lib/locale/C.utf8/LC_CTYPE", "/usr/lib/locale/C.utf8/LC_CTYPE");
    bundle.addFolder(prefix + "scripts/common/", courseFolder() / "scripts/common");
    bundle.addFile(prefix + "LICENSE", courseFolder() / "LICENSE");
    bundle.addFile(prefix + "grade", courseFolder() / "platforms/grade");
}

/// The same each time, so that a question keeps its identity when it is packaged again.
std::string uuidFor(const Assignment& assignment) {
    const std::string hex = store::digestOf("question " + assignment.name);
    return fmt::format("{}-{}-4{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3), hex.substr(17, 3),
                       hex.substr(20));
}

/// These go into scripts, JSON and markup as they are.
void requirePlain(const std::string& name, const Assignment& assignment) {
    if (isPlainName(name)) return;
    throw InputError(Diagnostic{fmt::format("'{}' cannot be a name in a package", name),
                                {(assignment.folder / assignment::manifestName).string()},
                                "use letters, digits, - and _"});
}

void addPlatformFiles(Bundle& bundle, const Assignment& assignment, const std::string& platform, bool isConfined) {
    const std::vector<std::string> handIns = assignment.handInNames();
    for (const std::string& name : handIns) requirePlain(name, assignment);
    const std::map<std::string, std::string> blanks{{"@NAME@", assignment.name},
                                                    {"@UUID@", uuidFor(assignment)},
                                                    {"@FILES@", join(handIns, ",")},
                                                    {"@HANDIN@", handIns.size() == 1 ? handIns.front() : "handin.zip"},
                                                    {"@OPTIONS@", isConfined ? "" : "--unconfined"}};
    const auto filled = [&](std::string text) {
        for (const auto& [blank, value] : blanks) text = replaced(text, blank, value);
        return text;
    };
    Bundle model;
    model.addFolder("", courseFolder() / "platforms" / platform);
    for (const auto& [path, file] : model.files) bundle.files[filled(path)] = {filled(file.bytes), file.isProgram};
}

/// All that builds Fulcrum, with the demos that need no assignment but these.
void addSources(Bundle& bundle, const std::vector<std::string>& assignments) {
    const fs::path course = courseFolder();
    // A list, so that nothing else can leak: the project's own tests and benchmarks have answers in them.
    for (const char* file :
         {".devcontainer/devcontainer.json", ".dockerignore", "CMakeLists.txt", "Dockerfile", "LICENSE", "run"}) {
        bundle.addFile(file, course / file);
    }
    for (const std::string folder : {"autograder/", "cli/", "cmake/", "docs/", "engine/", "packaging/", "platforms/",
                                     "scripts/", "templates/demo/", "templates/editor/", "templates/game/", "web/"}) {
        bundle.addFolder(folder, course / folder);
    }
    for (const launch::Demo& demo : launch::listDemos()) {
        if (demo.assignment.empty() || std::ranges::count(assignments, demo.assignment) > 0)
            bundle.addFolder("lecture_demos/" + demo.name + '/', demo.folder);
    }
}

std::string readmeFor(const Assignment& first, const std::vector<std::string>& names) {
    const std::string model =
        readText(courseFolder() / "platforms" / (isInstalled() ? "students-installed.md" : "students.md"));
    const bool canBeWatched = !first.watchGame.empty() || !first.watchDemo.empty();
    std::vector<std::string> lines;
    for (const std::string_view line : split(model, "\n")) {
        if (canBeWatched || line.find(" run my-work") == std::string_view::npos) lines.emplace_back(line);
    }
    return replaced(replaced(join(lines, "\n"), "@NAME@", first.name), "@NAMES@", join(names, ", "));
}

} // namespace

bool isPublic(const std::string& platform) {
    return platform == "classroom50";
}

Bundle forPlatform(const Assignment& assignment, const std::string& platform, const std::string& secret,
                   bool isConfined) {
    assignment::requireHiddenTests(assignment);
    requirePlain(assignment.name, assignment);
    // PrairieLearn's questions share one grader.
    const bool isQuestion = platform == "prairielearn";
    const std::string own = isQuestion ? "questions/" + assignment.name + "/tests/assignment/" : "assignment/";
    Bundle bundle;
    addGrader(bundle, isQuestion ? "serverFilesCourse/fulcrum/" : "fulcrum/");
    addAssignment(bundle, own, assignment, true);
    if (!isPublic(platform)) bundle.files[own + "secret"] = {secret + '\n'};
    if (platform == "autolab") bundle.files = {{"autograde.tar", {bundle.packed("autograde.tar")}}};
    addPlatformFiles(bundle, assignment, platform, isConfined);
    return bundle;
}

Bundle forStudents(const std::vector<Assignment>& assignments) {
    Bundle bundle;
    std::vector<std::string> names;
    for (const Assignment& assignment : assignments) {
        requirePlain(assignment.name, assignment);
        if (std::ranges::count(names, assignment.name) > 0)
            throw InputError(fmt::format("two of the assignments are named '{}'", assignment.name));
        if (!assignment::hasStarter(assignment))
            throw InputError(fmt::format("'{}' has no solution/ to make a starter from", assignment.name));
        addAssignment(bundle, "assignments/" + assignment.name + '/', assignment, false);
        names.push_back(assignment.name);
    }
    if (!isInstalled()) addSources(bundle, names);
    bundle.files["assignments/course.toml"] = {fmt::format("format = 1\norder = [\"{}\"]\n", join(names, "\", \""))};
    bundle.files["README.md"] = {readmeFor(assignments.front(), names)};
    return bundle;
}

} // namespace fulcrum::package
