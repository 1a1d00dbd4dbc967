// The results that grading platforms read; see docs/platforms.md.

#include "core/text.hpp"
#include "report/feedback.hpp"
#include "report/json.hpp"
#include "report/report.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::report {
namespace {

using runner::Grade;
using runner::TestResult;

std::string fullName(const TestResult& test) {
    return test.task.empty() ? test.name : fmt::format("{}: {}", test.task, test.name);
}

std::string variable(const char* name, const std::string& otherwise = "") {
    const char* value = std::getenv(name);
    return value && *value ? value : otherwise;
}

/// Autolab puts quotes round any word before a colon, even inside a string, so there those are escaped.
std::string autolabLine(const Json& json) {
    std::string line;
    bool isInString = false;
    bool isEscaped = false;
    for (const char letter : written(json, -1)) {
        if (letter == '"' && !isEscaped) isInString = !isInString;
        isEscaped = letter == '\\' && !isEscaped;
        line += letter == ':' && isInString ? "\\u003a" : std::string(1, letter);
    }
    return line;
}

std::string shortened(const std::string& text, std::size_t bytes) {
    return text.size() <= bytes ? text : std::string(truncated(text, bytes)) + "\n(The rest is left out.)\n";
}

} // namespace

std::string toGradescope(const Grade& grade) {
    Json json{
        {"output", overview(grade)},
        {"output_format", "text"},
        {"test_output_format", "text"},
        {"stdout_visibility", "hidden"},
        {"extra_data", {{"student", grade.student}, {"practice", grade.isPractice}, {"fulcrum", FULCRUM_VERSION}}}};
    // With neither a score nor tests, Gradescope shows a failure of the autograder, and not a zero.
    if (grade.hasFault()) return written(json);

    json["score"] = grade.score();
    for (const TestResult& test : grade.tests) {
        Json entry{{"name", fullName(test)},
                   {"score", test.score()},
                   {"max_score", test.points},
                   {"status", statusWord(test)},
                   {"output", feedback(test, Detail::Full)},
                   {"visibility", test.isHidden ? grade.hiddenVisibility : "visible"}};
        if (!test.outcome.diagnosis.empty()) entry["tags"] = Json::array({test.outcome.diagnosis});
        json["tests"].push_back(std::move(entry));
    }
    return written(json);
}

std::string toClassroom50(const Grade& grade) {
    // Its scores are whole numbers.
    const bool areWhole =
        std::ranges::all_of(grade.tests, [](const TestResult& test) { return test.points == std::round(test.points); });
    const auto whole = [&](double points) { return std::llround(100 * points) / (areWhole ? 100 : 1); };
    Json json{{"schema", "classroom50/result/v1"},
              {"classroom", variable("CLASSROOM")},
              {"assignment", variable("ASSIGNMENT", grade.assignment)},
              {"submission", variable("SUBMISSION_TAG")},
              {"commit", variable("COMMIT_URL")},
              {"release", variable("RELEASE_URL")},
              {"review", variable("REVIEW_URL", variable("COMMIT_URL"))},
              {"datetime", variable("FULCRUM_SUBMITTED", fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))))},
              {"practice", grade.isPractice},
              {"feedback", overview(grade)}};
    if (grade.hasFault()) return written(json);

    std::int64_t score = 0;
    for (const TestResult& test : grade.tests) {
        score += whole(test.score());
        json["tests"].push_back({{"test-name", (grade.isPractice ? "[practice] " : "") + fullName(test)},
                                 {"passed", test.isPassed()},
                                 {"score", whole(test.score())},
                                 {"max-score", whole(test.points)},
                                 {"feedback", feedback(test, Detail::Full)}});
    }
    json["score"] = score;
    json["max-score"] = whole(grade.maxScore());
    return written(json);
}

std::string toAutolab(const Grade& grade) {
    if (grade.hasFault()) return toText(grade) + "There is no score.\n";
    Json stages{{"_presentation", "semantic"}, {"stages", Json::array()}};
    for (const TestResult& test : grade.tests) {
        // With a space, a task's name cannot be one of the two keys above.
        const std::string stage = test.task.empty() ? "All tests" : "Task " + test.task;
        if (!stages.contains(stage)) stages["stages"].push_back(stage);
        Json& entry = stages[stage][test.name] = {{"passed", test.isPassed()}};
        if (!test.advice.empty()) entry["hint"] = test.advice;
    }
    return toText(grade) + autolabLine(stages) + autolabLine({{"scores", {{grade.assignment, grade.score()}}}});
}

std::string toPrairieLearn(const Grade& grade) {
    // The job fails above a megabyte, and an escape can double a text's length.
    const std::size_t room = 400'000 / (grade.tests.size() + 1);
    const std::string words = shortened(overview(grade), room);
    if (grade.hasFault() || grade.loading.verdict != protocol::Verdict::Passed) {
        return written({{"gradable", false}, {"format_errors", Json::array({words})}});
    }
    Json json{
        {"gradable", true}, {"score", grade.maxScore() > 0 ? grade.score() / grade.maxScore() : 0}, {"output", words}};
    for (const TestResult& test : grade.tests) {
        json["tests"].push_back({{"name", fullName(test)},
                                 {"points", test.score()},
                                 {"max_points", test.points},
                                 {"output", shortened(feedback(test, Detail::Full), room)}});
    }
    return written(json);
}

} // namespace fulcrum::report
