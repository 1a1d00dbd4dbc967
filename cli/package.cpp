#include "package/package.hpp"

#include "command.hpp"
#include "core/disk.hpp"
#include "runner/secret.hpp"

#include <iostream>

namespace fulcrum::cli {
namespace {

struct PackageOptions {
    std::vector<std::string> assignments;
    std::string platform;
    std::string out;
    bool isUnconfined = false;
};

/// Students of an installed Fulcrum have the bundled assignments too, and a bare name finds those.
void warnOfBundledNamesake(const assignment::Assignment& own) {
    const std::filesystem::path bundled = courseFolder() / "assignments" / own.name;
    std::error_code error;
    if (!isInstalled() || !std::filesystem::exists(bundled, error)) return;
    if (std::filesystem::equivalent(bundled, own.folder, error)) return;
    std::cerr << describe(Diagnostic{"a bundled assignment is named '" + own.name + "' too, so 'fulcrum start " +
                                         own.name + "' gives students that one, and not this",
                                     {(own.folder / assignment::manifestName).string()},
                                     "change 'name' in this file, and package it again",
                                     Severity::Warning});
}

Exit writePackage(PackageOptions options) {
    if (options.platform.empty()) throw InputError("say what the package is --for", "see 'fulcrum package --help'");
    const bool isForStudents = options.platform == "students";
    if (!isForStudents && options.assignments.size() != 1)
        throw InputError("a platform's package holds one assignment: name it");
    if (options.assignments.empty()) options.assignments = assignment::bundledAssignments();
    std::vector<assignment::Assignment> assignments;
    for (const std::string& name : options.assignments) assignments.push_back(assignment::loadAssignment(name));

    const bool isSecret = !isForStudents && !package::isPublic(options.platform);
    const runner::Secret secret = isSecret ? runner::requireSecret(assignments.front()) : runner::Secret{};
    std::cerr << secret.remark;
    if (options.out.empty()) {
        options.out = isForStudents ? "course.zip"
                                    : assignments.front().name + '-' + options.platform +
                                          (options.platform == "gradescope" ? ".zip" : "");
    }
    (isForStudents ? package::forStudents(assignments)
                   : package::forPlatform(assignments.front(), options.platform, secret.text, !options.isUnconfined))
        .write(options.out);
    if (isForStudents) {
        for (const assignment::Assignment& each : assignments) warnOfBundledNamesake(each);
    }
    std::error_code ignored; // Some file systems have no modes.
    if (isSecret && std::filesystem::is_regular_file(options.out)) {
        using std::filesystem::perms;
        std::filesystem::permissions(options.out, perms::owner_read | perms::owner_write, ignored);
    }
    std::cout << "Wrote " << options.out
              << (isSecret ? ". It holds the course secret, so keep it from students.\n"
                           : ". It holds no solution and no secret.\n");
    return Exit::Done;
}

} // namespace

void addPackage(Command& program) {
    const auto options = std::make_shared<PackageOptions>();
    Command command =
        program.subcommand("package", "Make the upload for a grading platform, or the course for students");
    command.repeated("ASSIGNMENT", options->assignments,
                     "A bundled name, or a folder. For students, several, or by default all");
    command.choice("--for", options->platform, {"gradescope", "autolab", "prairielearn", "classroom50", "students"},
                   "Required");
    command.optional("--out", options->out, "An archive, or a new folder", "PATH");
    command.flag("--unconfined", options->isUnconfined, "For a platform that cannot confine the code");
    command.onRun([options] { return writePackage(*options); });
}

} // namespace fulcrum::cli
