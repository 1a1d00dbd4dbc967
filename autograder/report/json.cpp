#include "replay/page.hpp"
#include "report/feedback.hpp"
#include "report/report.hpp"

#include "core/text.hpp"
#include "report/json.hpp"

namespace fulcrum::report {
namespace {

using runner::Grade;
using runner::TestResult;

constexpr int formatVersion = 1;

Json describeTest(const TestResult& test) {
    const protocol::Outcome& outcome = test.outcome;
    Json json{{"id", test.id},
              {"name", test.name},
              {"task", test.task},
              {"hidden", test.isHidden},
              {"status", statusWord(test)},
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

Json describeForPage(const Grade& grade) {
    Json json = describeGrade(grade);
    json["title"] = grade.title;
    json["no_examples"] = grade.examples == runner::Examples::None;
    json["one_example_each"] = grade.examples == runner::Examples::OneOfEachDiagnosis;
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
    return json;
}

} // namespace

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

std::string toJson(const Grade& grade) {
    return written(describeGrade(grade));
}

std::string toHtml(const Grade& grade) {
    return replay::makePage("report.html", written(describeForPage(grade)));
}

std::string toAwardHtml(const Grade& grade, const Award& award) {
    Json json = describeForPage(grade);
    json["award"] = Json{
        {"student", award.student}, {"score", award.score ? Json(*award.score) : Json()}, {"excused", award.isExcused}};
    return replay::makePage("report.html", written(json));
}

} // namespace fulcrum::report
