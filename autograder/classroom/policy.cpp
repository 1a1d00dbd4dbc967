#include "classroom/policy.hpp"

#include "assignment/assignment.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <ctime>

namespace fulcrum::classroom {
namespace {

constexpr std::int64_t mostDays = 10'000;
constexpr std::int64_t secondsInDay = 86'400;

std::optional<std::int64_t> daysAt(const TomlTable& table, std::string_view key) {
    return table.has(key) ? std::optional(table.integer(key, 0, mostDays)) : std::nullopt;
}

/// A date in another style is not TOML at all, and the parser takes it for a bad number.
TomlTable parsePolicy(const std::filesystem::path& file) {
    try {
        return TomlTable(readText(file), file.string());
    } catch (const InputError& error) {
        Diagnostic problem = error.diagnostic();
        const std::string key(trimmed(problem.sourceLine.substr(0, problem.sourceLine.find('='))));
        if (!problem.hint.empty() || !(key.ends_with("due") || key.ends_with("submitted"))) throw;
        problem.hint = "write a date like 2027-02-28, or a time like 2027-02-28T23:59:00";
        throw InputError(std::move(problem));
    }
}

Decision readDecision(const TomlTable& table, const Policy& policy) {
    table.allowOnly({"file", "files", "same_as", "due", "extension_days", "submitted", "days_late", "adjust", "score",
                     "excused", "reason"});
    for (const auto& [one, other] :
         {std::pair("file", "files"), {"due", "extension_days"}, {"submitted", "days_late"}, {"score", "adjust"}}) {
        if (table.has(one) && table.has(other))
            table.refuse(other, fmt::format("give '{}' or '{}', not both", one, other));
    }
    constexpr double most = assignment::mostPoints;
    Decision decision{.files = table.has("file") ? std::vector{table.text("file")} : table.texts("files"),
                      .sameAs = table.text("same_as", ""),
                      .due = table.dateTime("due"),
                      .submitted = table.dateTime("submitted"),
                      .daysLate = daysAt(table, "days_late"),
                      .extensionDays = daysAt(table, "extension_days").value_or(0),
                      .adjust = table.number("adjust", -most, most, 0),
                      .isExcused = table.flag("excused"),
                      .reason = table.text("reason", "")};
    if (table.has("score")) decision.score = table.number("score", 0, most);
    const std::optional<DateTime> due = decision.due ? decision.due : policy.due;
    if (decision.submitted && !due)
        table.refuse("submitted", "there is no 'due' to compare this with", "add one at the top");
    if (decision.submitted && decision.submitted->offsetMinutes && !due->offsetMinutes) {
        table.refuse("submitted", "this has a time zone, and 'due' has none", "give both one, or neither");
    }
    return decision;
}

/// Only forms that cannot be misread: 05/10 could be May or October.
std::optional<DateTime> parseMoodleTime(const std::string& text) {
    const std::string plain = replaced(text, "\u202F", " ");
    for (const char* date : {"%A, %d %B %Y,", "%A, %B %d, %Y,", "%d %B %Y,", "%d %B %Y", "%Y-%m-%d"}) {
        for (const char* time : {"%I:%M %p", "%H:%M", "%H:%M:%S"}) {
            std::tm parts{};
            const char* rest = strptime(plain.c_str(), fmt::format("{} {}", date, time).c_str(), &parts);
            if (rest && *rest == '\0') return DateTime{timegm(&parts)};
        }
    }
    return std::nullopt;
}

/// A time with no zone is in the deadline's.
std::int64_t secondsAfter(const DateTime& due, const DateTime& time) {
    const int shiftMinutes = time.offsetMinutes ? *time.offsetMinutes - due.offsetMinutes.value_or(0) : 0;
    return time.wallSeconds - 60 * shiftMinutes - due.wallSeconds;
}

} // namespace

Policy Policy::read(const std::filesystem::path& file) {
    requireFile(file);
    const TomlTable table = parsePolicy(file);
    table.checkFormat(1);
    table.allowOnly({"format", "due", "late", "students"});
    const TomlTable late = table.table("late");
    late.allowOnly({"grace_minutes", "percent_per_day", "points_per_day", "zero_after_days", "marked_days"});
    Policy policy{.due = table.dateTime("due"),
                  .graceMinutes = late.integer("grace_minutes", 0, 1'000'000, 0),
                  .percentPerDay = late.number("percent_per_day", 0, 100, 0),
                  .pointsPerDay = late.number("points_per_day", 0, assignment::mostPoints, 0),
                  .zeroAfterDays = daysAt(late, "zero_after_days"),
                  .markedDays = daysAt(late, "marked_days")};
    const TomlTable students = table.table("students");
    for (const std::string& id : students.keys()) policy.students[id] = readDecision(students.table(id), policy);
    for (const auto& [id, decision] : policy.students) {
        if (decision.sameAs.empty() || policy.about(decision.sameAs).sameAs.empty()) continue;
        students.table(id).refuse("same_as", "this must name the student who handed the work in");
    }
    return policy;
}

std::string Policy::blank() {
    return R"(# Late penalties, and decisions about single students. Every regrade reads this file, and none changes it.
format = 1

# due = 2027-02-28T23:59:00

[late]
# percent_per_day = 10    # Of the score, for each day begun. Or points_per_day.
# grace_minutes = 15
# zero_after_days = 5
# marked_days = 1         # Canvas marks work as late, but does not say by how much.

# [students."4021"]       # The id in grades.csv.
# extension_days = 2
# days_late = 3
# file = "astar-2.as"     # Which of two files to grade.
# adjust = 5              # Or score = 80, or excused = true.
# reason = "Found a mistake in the handout."
)";
}

const Decision& Policy::about(const std::string& id) const {
    static const Decision nothing;
    const auto found = students.find(id);
    return found == students.end() ? nothing : found->second;
}

Lateness Policy::latenessOf(const Decision& decision, const Arrival& arrival) const {
    const auto after = [&](std::int64_t days) {
        return Lateness{std::max<std::int64_t>(0, days - decision.extensionDays)};
    };
    if (!hasPenalty()) return {};
    if (decision.daysLate) return after(*decision.daysLate);
    const std::optional<DateTime> deadline = decision.due ? decision.due : due;
    std::optional<DateTime> submitted = decision.submitted;
    if (deadline && !submitted && arrival.time) {
        submitted = parseMoodleTime(*arrival.time);
        if (!submitted)
            return {.doubt = fmt::format("Cannot read the time '{}': give 'submitted' or 'days_late' in the policy.",
                                         *arrival.time)};
    }
    if (deadline && submitted) {
        const std::int64_t seconds = secondsAfter(*deadline, *submitted) - 60 * graceMinutes;
        return after(seconds <= 0 ? 0 : (seconds + secondsInDay - 1) / secondsInDay);
    }
    if (!arrival.isMarkedLate) return {.isKnown = false};
    if (markedDays && !decision.due) return after(*markedDays);
    return {.doubt = "Canvas marks this as late, but not by how much: give 'days_late' or 'submitted' in the policy, "
                     "or 'marked_days' for everyone."};
}

double Policy::penalty(double score, std::int64_t daysLate) const {
    if (zeroAfterDays && daysLate > *zeroAfterDays) return score;
    const double points = static_cast<double>(daysLate) * (score * percentPerDay / 100 + pointsPerDay);
    return std::min(score, std::round(100 * points) / 100);
}

} // namespace fulcrum::classroom
