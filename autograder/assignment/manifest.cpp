#include "assignment/manifest.hpp"

#include "api/topics.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"
#include "core/toml_table.hpp"
#include "protocol/diagnoses.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::assignment {
namespace {

constexpr int newestFormat = 1;
constexpr std::int64_t kilobyte = 1'000;
constexpr std::int64_t megabyte = 1'000'000;

void readHandIns(const TomlTable& manifest, Assignment& assignment) {
    for (const TomlTable& table : manifest.tables("hand_in")) {
        table.allowOnly({"file", "type"});
        const std::vector<std::string> types{"server-script", "mission", "rules"};
        const auto type = std::ranges::find(types, table.choice("type", types)) - types.begin();
        const std::string ending(handInEndings[type]);
        const std::string file = table.text("file");
        if (!file.ends_with(ending) || file.starts_with('.') || file.find_first_of("/\\") != std::string::npos) {
            table.refuse("file", fmt::format("this needs a plain name that ends in {}, with no folder", ending));
        }
        for (const HandIn& earlier : assignment.handIns) {
            if (equalsIgnoringCase(earlier.file, file)) table.refuse("file", "this file is listed twice");
        }
        assignment.handIns.push_back({file, static_cast<HandIn::Type>(type)});
    }
    if (std::ranges::count(assignment.handIns, HandIn::Type::Mission, &HandIn::type) ==
        std::ssize(assignment.handIns)) {
        manifest.refuse("hand_in", "there is no script to hand in",
                        R"(add [[hand_in]], and under it file = "name.as")");
    }
}

std::vector<std::string> readTopics(const TomlTable& manifest) {
    script::Topics allowed = api::serverTopics();
    // Through these a submission could read its test's files, write files, or run code as its test.
    for (const char* topic : {"files", "missions", "rules", "saves"}) allowed.erase(topic);
    std::vector<std::string> topics = manifest.texts("api");
    for (const std::string& topic : topics) {
        if (allowed.contains(topic)) continue;
        manifest.refuse("api", fmt::format("'{}' is not a part of the API that a submission can have", topic),
                        suggestOrList(topic, {allowed.begin(), allowed.end()}));
    }
    topics.emplace_back(api::coreTopic);
    return topics;
}

/// Leaves `bytes` at its default if the key is missing.
void readSize(const TomlTable& table, std::string_view key, std::int64_t unit, std::int64_t most, std::int64_t& bytes) {
    bytes = table.integer(key, 1, most, bytes / unit) * unit;
}

void readBudget(const TomlTable& table, protocol::Budget& budget) {
    table.allowOnly({"steps", "memory_mb", "output_kb", "cpu_seconds"});
    budget.steps = table.integer("steps", 1, mostSteps, budget.steps);
    readSize(table, "memory_mb", megabyte, 100'000, budget.memoryBytes);
    readSize(table, "output_kb", kilobyte, 10'000, budget.outputBytes);
    budget.cpuSeconds = table.integer("cpu_seconds", 1, 86'400, budget.cpuSeconds);
}

void readLimits(const TomlTable& table, Assignment& assignment) {
    table.allowOnly({"source_kb", "nesting", "submission_mb", "entries", "archive_depth"});
    readSize(table, "source_kb", kilobyte, 100'000, assignment.budget.sourceBytes);
    assignment.budget.nesting = static_cast<int>(table.integer("nesting", 10, 2'000, assignment.budget.nesting));
    SubmissionLimits& limits = assignment.limits;
    readSize(table, "submission_mb", megabyte, 10'000, limits.bytes);
    limits.entries = table.integer("entries", 1, 1'000'000, limits.entries);
    limits.archiveDepth = static_cast<int>(table.integer("archive_depth", 0, 10, limits.archiveDepth));
}

void readWatch(const TomlTable& table, Assignment& assignment) {
    table.allowOnly({"game", "demo"});
    if (table.has("game") && table.has("demo")) table.refuse("demo", "name a game or a demo, not both");
    assignment.watchGame = table.text("game", "");
    assignment.watchDemo = table.text("demo", "");
    if (table.has("game") && !assignment.watchGame.starts_with("provided/")) {
        table.refuse("game", "the game must be a folder in provided/, so that students get it");
    }
}

} // namespace

Assignment readManifest(std::string text, std::string fileName) {
    const TomlTable manifest(std::move(text), std::move(fileName));
    manifest.checkFormat(newestFormat);
    manifest.allowOnly({"format", "name", "title", "points", "api", "hand_in", "budget", "limits", "watch",
                        "gradescope", "diagnoses"});

    Assignment assignment{.folder = {},
                          .name = manifest.text("name"),
                          .title = manifest.text("title"),
                          .points = manifest.number("points", 0.01, mostPoints),
                          .topics = readTopics(manifest),
                          .diagnoses = protocol::diagnosis::builtIn()};
    readHandIns(manifest, assignment);
    readBudget(manifest.table("budget"), assignment.budget);
    assignment.hasOwnCpuLimit = manifest.table("budget").has("cpu_seconds");
    readLimits(manifest.table("limits"), assignment);
    readWatch(manifest.table("watch"), assignment);

    const TomlTable gradescope = manifest.table("gradescope");
    gradescope.allowOnly({"hidden_tests"});
    assignment.hiddenVisibility =
        gradescope.choice("hidden_tests", {"after_published", "after_due_date", "visible", "hidden"});

    const TomlTable diagnoses = manifest.table("diagnoses");
    for (const std::string& name : diagnoses.keys()) assignment.diagnoses[name] = diagnoses.text(name);
    return assignment;
}

} // namespace fulcrum::assignment
