#include "assignment/assignment.hpp"

#include "assignment/manifest.hpp"
#include "assignment/test_file.hpp"
#include "core/course.hpp"
#include "core/disk.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"
#include "core/toml_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::assignment {
namespace {

constexpr CourseShelf shelf{"assignments", manifestName, "assignment", "tests/hidden"};

void addTest(Assignment& assignment, Test test, const std::string& shownFile) {
    for (const Test& earlier : assignment.tests) {
        if (earlier.function != test.function && earlier.name != test.name) continue;
        const std::string& repeated = earlier.name == test.name ? test.name : test.function;
        throw InputError(
            Diagnostic{fmt::format("there is already a test '{}', at {}:{}", repeated, earlier.file, earlier.line),
                       {shownFile, test.line}});
    }
    assignment.tests.push_back(std::move(test));
}

TextFiles readTests(Assignment& assignment, const DiskFiles& files, bool isHidden) {
    TextFiles helpers;
    for (const std::string& path : files.list(isHidden ? "tests/hidden" : "tests/public")) {
        helpers[path] = files.require(path);
        if (!path.ends_with(".as")) continue;
        TestFile file = parseTestFile(helpers[path], files.displayName(path), assignment.diagnoses);
        helpers[path] = std::move(file.withoutTests);
        for (Test& test : file.tests) {
            test.file = path;
            test.isHidden = isHidden;
            addTest(assignment, std::move(test), files.displayName(path));
        }
    }
    return helpers;
}

/// Tasks come in the order of their first tests, and keep their public tests first.
void groupByTask(std::vector<Test>& tests) {
    std::map<std::string, std::size_t> places;
    for (const Test& test : tests) places.try_emplace(test.task, places.size());
    std::ranges::stable_sort(tests, {}, [&](const Test& test) { return places[test.task]; });
}

} // namespace

std::vector<std::string> Assignment::handInNames() const {
    std::vector<std::string> names;
    names.reserve(handIns.size());
    for (const HandIn& handIn : handIns) names.push_back(handIn.file);
    return names;
}

std::string Assignment::handInList() const {
    std::vector<std::string> names = handInNames();
    const std::string last = names.back();
    names.pop_back();
    return names.empty() ? last : join(names, ", ") + " and " + last;
}

std::vector<std::string> Assignment::scriptNames() const {
    std::vector<std::string> names;
    for (const HandIn& handIn : handIns) {
        if (handIn.type == HandIn::Type::ServerScript) names.push_back(handIn.file);
    }
    return names;
}

protocol::Budget Assignment::budgetFor(const Test& test) const {
    protocol::Budget own = budget;
    own.steps = test.steps.value_or(budget.steps);
    // Steps must run out first, even slow ones on a slow machine.
    constexpr std::int64_t leastStepsASecond = 200'000;
    if (!hasOwnCpuLimit) own.cpuSeconds += own.steps / leastStepsASecond;
    return own;
}

protocol::Budget Assignment::loadingBudget() const {
    protocol::Budget loading = budget;
    for (const Test& test : tests) loading.steps = std::max(loading.steps, test.steps.value_or(0));
    return loading;
}

TextFiles Assignment::filesFor(const Test& test) const {
    TextFiles files = library;
    files.insert(publicHelpers.begin(), publicHelpers.end());
    if (test.isHidden) files.insert(hiddenHelpers.begin(), hiddenHelpers.end());
    files[test.file] = test.source;
    return files;
}

double Assignment::pointsOfTests() const {
    double sum = 0;
    for (const Test& test : tests) sum += test.points;
    return std::round(100 * sum) / 100;
}

Assignment loadAssignmentIn(const std::filesystem::path& folder) {
    DiskFiles files(folder);
    files.mount("common", courseFolder() / "scripts/common");
    Assignment assignment = readManifest(readText(folder / manifestName), files.displayName(manifestName));
    assignment.folder = folder;
    for (const char* shared : {"provided", "common"}) {
        for (const std::string& path : files.list(shared)) assignment.library[path] = files.require(path);
    }
    assignment.publicHelpers = readTests(assignment, files, false);
    assignment.hiddenHelpers = readTests(assignment, files, true);
    if (assignment.tests.empty()) {
        throw InputError(Diagnostic{"there are no tests in tests/public or tests/hidden",
                                    {folder.string()},
                                    R"(put [test name = "...", points = 1] before each function that is a test)"});
    }
    groupByTask(assignment.tests);
    return assignment;
}

Assignment loadAssignment(const std::string& nameOrFolder) {
    return loadAssignmentIn(shelf.find(nameOrFolder));
}

std::vector<std::string> bundledAssignments() {
    std::vector<std::string> names = shelf.names();
    const std::filesystem::path file = courseFolder() / shelf.folder / "course.toml";
    const TomlTable course(readText(file), file.string());
    course.checkFormat(1);
    course.allowOnly({"format", "order"});
    const std::vector<std::string> order = course.texts("order");
    for (const std::string& name : order) {
        if (std::ranges::find(names, name) != names.end()) continue;
        course.refuse("order", fmt::format("there is no assignment '{}'", name), suggestOrList(name, names));
    }
    std::ranges::stable_sort(names, {}, [&](const std::string& name) { return std::ranges::find(order, name); });
    return names;
}

} // namespace fulcrum::assignment
