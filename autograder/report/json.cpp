#include "replay/page.hpp"
#include "report/feedback.hpp"
#include "report/report.hpp"

#include "core/text.hpp"
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace fulcrum::report {
namespace {

using Json = nlohmann::ordered_json;
using runner::Grade;
using runner::TestResult;

constexpr int formatVersion = 1;

std::string written(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

const char* statusOf(const TestResult& test) {
    if (test.isFault()) return "fault";
    return test.isPassed() ? "passed" : "failed";
}

Json describeTest(const TestResult& test) {
    const protocol::Outcome& outcome = test.outcome;
    Json json{{"id", test.id},
              {"name", test.name},
              {"task", test.task},
              {"hidden", test.isHidden},
              {"status", statusOf(test)},
              {"score", test.isFault() ? Json() : Json(test.score())},
              {"max_score", test.points},
              {"diagnosis", outcome.diagnosis.empty() ? Json() : Json(outcome.diagnosis)},
              {"feedback", feedback(test, Detail::Full)},
              {"output", outcome.output}};
    if (outcome.steps > 0) json["steps"] = outcome.steps;
    return json;
}

std::string outputForPage(const protocol::Outcome& outcome) {
    return outcome.isOutputCut ? indented(outcome.output, "") + outputIsCut : outcome.output;
}

Json describeExample(const runner::Example& example) {
    const protocol::Outcome& outcome = example.outcome;
    return {{"size", example.size},
            {"full_size", example.fullSize},
            {"message", outcome.message},
            {"errors", describe(outcome.errors)},
            {"picture", outcome.picture},
            {"output", outputForPage(outcome)},
            {"recording", outcome.recording ? Json(replay::forPage(*outcome.recording)) : Json()}};
}

Json describeGrade(const Grade& grade) {
    Json json{{"format", formatVersion},
              {"fulcrum", FULCRUM_VERSION},
              {"assignment", grade.assignment},
              {"student", grade.student},
              {"practice", grade.isPractice},
              {"status", grade.hasFault() ? "fault" : "graded"},
              {"score", grade.hasFault() ? Json() : Json(grade.score())},
              {"max_score", grade.maxScore()},
              {"feedback", overview(grade)},
              {"tests", Json::array()}};
    for (const TestResult& test : grade.tests) json["tests"].push_back(describeTest(test));
    return json;
}

} // namespace

std::string toJson(const Grade& grade) {
    return written(describeGrade(grade));
}

std::string toHtml(const Grade& grade) {
    Json json = describeGrade(grade);
    json["title"] = grade.title;
    json["loaded"] = grade.loading.verdict == protocol::Verdict::Passed;
    for (std::size_t index = 0; index < grade.tests.size(); ++index) {
        const TestResult& test = grade.tests[index];
        Json& entry = json["tests"][index];
        entry["message"] = test.outcome.message;
        entry["errors"] = describe(test.outcome.errors);
        entry["advice"] = test.advice;
        entry["output"] = outputForPage(test.outcome);
        entry["example"] = test.example ? describeExample(*test.example) : Json();
    }
    return replay::makePage("report.html", written(json));
}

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
        Json entry{{"name", test.task.empty() ? test.name : fmt::format("{}: {}", test.task, test.name)},
                   {"score", test.score()},
                   {"max_score", test.points},
                   {"status", statusOf(test)},
                   {"output", feedback(test, Detail::Full)},
                   {"visibility", test.isHidden ? grade.hiddenVisibility : "visible"}};
        if (!test.outcome.diagnosis.empty()) entry["tags"] = Json::array({test.outcome.diagnosis});
        json["tests"].push_back(std::move(entry));
    }
    return written(json);
}

} // namespace fulcrum::report
