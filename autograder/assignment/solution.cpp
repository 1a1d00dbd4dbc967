#include "assignment/solution.hpp"

#include "core/disk.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"
#include "core/toml_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::assignment {
namespace {

/// Only capitals and spacing differ: a slip that would otherwise hand out the solution.
bool isMisspeltMark(std::string_view code, const std::string& comment) {
    const std::string squeezed = replaced(uppercase(code), " ", "");
    return squeezed.find(comment + "BEGINSOLUTION") != std::string::npos ||
           squeezed.find(comment + "ENDSOLUTION") != std::string::npos;
}

TextFiles handInsAt(const std::filesystem::path& folder, const Assignment& assignment) {
    TextFiles files;
    for (const HandIn& handIn : assignment.handIns) files[handIn.file] = readText(folder / handIn.file);
    return files;
}

void applyEdit(const TomlTable& edit, const Assignment& assignment, TextFiles& files) {
    const std::string file = edit.text("file", assignment.handIns.front().file);
    if (!files.contains(file)) edit.refuse("file", fmt::format("the solution has no file '{}'", file));
    std::string& text = files[file];
    const std::string wanted = edit.text("find");
    const std::size_t at = text.find(wanted);
    if (at == std::string::npos) edit.refuse("find", fmt::format("this text is not in solution/{}", file));
    if (text.find(wanted, at + 1) != std::string::npos) {
        edit.refuse("find", fmt::format("this text is in solution/{} more than once", file), "quote more of it");
    }
    text.replace(at, wanted.size(), edit.text("replace"));
}

} // namespace

bool hasSolution(const Assignment& assignment) {
    return std::filesystem::is_directory(assignment.folder / "solution");
}

void requireSolution(const Assignment& assignment) {
    if (hasSolution(assignment)) return;
    throw InputError(
        Diagnostic{"there is no solution/ here", {assignment.folder.string()}, whoHasTheRest(assignment.name)});
}

std::string whoHasTheRest(const std::string& name) {
    std::error_code error;
    if (isInstalled() && std::filesystem::exists(courseFolder() / "assignments" / name, error))
        return forInstructorsOnly;
    return "the hidden tests and the solution are only in the instructor's copy of this assignment";
}

bool lacksHiddenTests(const Assignment& assignment) {
    return std::ranges::none_of(assignment.tests, &Test::isHidden) &&
           assignment.pointsOfTests() < assignment.points - 0.001 && !hasSolution(assignment);
}

void requireHiddenTests(const Assignment& assignment) {
    if (!lacksHiddenTests(assignment)) return;
    throw InputError(Diagnostic{"this copy of the assignment has only the public tests, so it cannot give grades",
                                {assignment.folder.string()},
                                whoHasTheRest(assignment.name)});
}

void requireAgreeingPoints(const Assignment& assignment) {
    const double sum = assignment.pointsOfTests();
    if (lacksHiddenTests(assignment) || std::abs(sum - assignment.points) <= 0.001) return;
    throw InputError(
        Diagnostic{fmt::format("the tests are worth {:g} points, and the manifest says {:g}", sum, assignment.points),
                   {(assignment.folder / manifestName).string()},
                   "change 'points' here or in the tests, so that they agree"});
}

bool hasStarter(const Assignment& assignment) {
    return hasSolution(assignment) || std::filesystem::is_directory(assignment.folder / "starter");
}

TextFiles solutionOf(const Assignment& assignment) {
    return handInsAt(assignment.folder / "solution", assignment);
}

std::string starterFrom(std::string_view solution, const std::string& fileName) {
    const std::string comment = fileName.ends_with(".clp") ? ";" : "//";
    const std::string beginMark = comment + " BEGIN SOLUTION";
    const std::string endMark = comment + " END SOLUTION";
    const std::string starterMark = comment + " STARTER:";
    const auto refuse = [&](int line, std::string message) {
        throw InputError(Diagnostic{std::move(message), {fileName, line}}.quoting(solution));
    };
    std::vector<std::string> kept;
    int openedAt = 0;
    int number = 0;
    for (const std::string_view line : split(solution, "\n")) {
        const std::string_view code = trimmed(line);
        ++number;
        if (code == beginMark) {
            if (openedAt != 0) refuse(openedAt, "this region has no " + endMark);
            openedAt = number;
        } else if (code == endMark) {
            if (openedAt == 0) refuse(number, "this has no " + beginMark + " before it");
            openedAt = 0;
        } else if (isMisspeltMark(code, comment)) {
            refuse(number, fmt::format("write exactly '{}' or '{}', on a line of its own", beginMark, endMark));
        } else if (code.starts_with(starterMark)) {
            if (openedAt == 0) refuse(number, "a " + starterMark + " line belongs inside a solution region");
            std::string_view rest = code.substr(starterMark.size());
            if (rest.starts_with(' ')) rest.remove_prefix(1);
            kept.push_back(rest.empty() ? "" : fmt::format("{}{}", line.substr(0, line.find(comment)), rest));
        } else if (openedAt == 0 && !(code.empty() && !kept.empty() && kept.back().empty())) {
            kept.emplace_back(line);
        }
    }
    if (openedAt != 0) refuse(openedAt, "this region has no " + endMark);
    return join(kept, "\n");
}

TextFiles starterOf(const Assignment& assignment) {
    if (!hasSolution(assignment)) return handInsAt(assignment.folder / "starter", assignment);
    TextFiles files = starterIfAny(assignment);
    if (!files.empty()) return files;
    throw InputError(Diagnostic{"no part of the solution is marked, so the starter would give all of it away",
                                {(assignment.folder / "solution").string()},
                                "put the lines // BEGIN SOLUTION and // END SOLUTION round what students must write; "
                                "in rules, they start with ; instead"});
}

TextFiles starterIfAny(const Assignment& assignment) {
    if (!hasStarter(assignment)) return {};
    if (!hasSolution(assignment)) return handInsAt(assignment.folder / "starter", assignment);
    TextFiles files = solutionOf(assignment);
    bool differs = false;
    for (auto& [name, text] : files) {
        std::string starter = starterFrom(text, (assignment.folder / "solution" / name).string());
        differs = differs || words(starter) != words(text);
        text = std::move(starter);
    }
    if (!differs) files.clear();
    return files;
}

bool isBackup(const std::filesystem::path& file) {
    const std::string name = lowercase(file.filename().string());
    for (const char* ending : {"~", ".bak", ".orig", ".rej", ".swp", ".swo"}) {
        if (name.ends_with(ending)) return true;
    }
    return name.starts_with('#') && name.ends_with('#');
}

std::vector<Mistake> mistakesOf(const Assignment& assignment) {
    const std::filesystem::path file = assignment.folder / "mistakes.toml";
    if (!std::filesystem::exists(file)) return {};
    const TomlTable list(readText(file), file.string());
    list.checkFormat(1);
    list.allowOnly({"format", "mistake"});
    std::vector<std::string> publicNames;
    for (const Test& test : assignment.tests) {
        if (!test.isHidden) publicNames.push_back(test.name);
    }
    std::vector<Mistake> mistakes;
    for (const TomlTable& table : list.tables("mistake")) {
        table.allowOnly({"name", "diagnosis", "file", "find", "replace", "test"});
        Mistake mistake{table.text("name"), table.text("diagnosis"), solutionOf(assignment), table.text("test", "")};
        if (table.has("test") && std::ranges::count(publicNames, mistake.test) == 0) {
            table.refuse("test", fmt::format("no public test is named '{}'", mistake.test),
                         didYouMean(mistake.test, publicNames));
        }
        if (!assignment.diagnoses.contains(mistake.diagnosis)) {
            table.refuse("diagnosis",
                         fmt::format("'{}' is not under [diagnoses] in {}", mistake.diagnosis, manifestName));
        }
        applyEdit(table, assignment, mistake.files);
        mistakes.push_back(std::move(mistake));
    }
    return mistakes;
}

} // namespace fulcrum::assignment
