#include "sample.hpp"

#include "report/report.hpp"
#include "runner/selection.hpp"

#include <nlohmann/json.hpp>

namespace fulcrum {
namespace {

using report::toText;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Grading = Sample;
using Reports = Sample;

TEST_F(Grading, EachTestEarnsItsOwnPoints) {
    EXPECT_EQ(grade(goodTwice + goodTotal).score(), 10);
    EXPECT_EQ(grade("double twice(double x) { return 8; }" + goodTotal).score(), 7);
}

TEST_F(Grading, AMissingFunctionCostsOnlyItsTestsAndNamesTheClosest) {
    const runner::Grade result = grade("double twice(int x) { return 2 * x; }" + goodTotal);
    EXPECT_EQ(result.score(), 6);
    EXPECT_THAT(toText(result), AllOf(HasSubstr("no function 'double twice(double)'"), HasSubstr("twice(int)")));
}

TEST_F(Grading, ACompileErrorIsReportedOnceWithItsLine) {
    const runner::Grade result = grade(goodTwice + "int total(array<int> a) { return sun; }");
    EXPECT_EQ(result.score(), 0);
    EXPECT_FALSE(result.hasFault());
    EXPECT_THAT(toText(result), HasSubstr("No test could run.\nsums.as:2:34: error: 'sun' is not declared"));
}

TEST_F(Grading, PartialCreditNeverRoundsUpToFullMarks) {
    for (const auto& [fraction, score] : std::vector<std::pair<std::string, double>>{
             {"0.25", 2.5}, {"0.99999", 9.99}, {"1", 10}, {"-3", 0}, {"sqrt(-1)", 0}}) {
        testOnly("test::credit(" + fraction + ", 'wrong', 'partly');");
        EXPECT_EQ(grade("").score(), score) << fraction;
    }
}

TEST_F(Grading, HiddenCasesDependOnTheSecretAndTheStudentAlone) {
    const auto caseFor = [&](const std::string& id, const std::string& secret) {
        return grade("double twice(double x) { return 0; }", {.identity = {id, secret}}).tests.at(1).outcome.message;
    };
    EXPECT_THAT(caseFor("ada", "s"), HasSubstr("secret case"));
    EXPECT_EQ(caseFor("ada", "s"), caseFor("ada", "s"));
    EXPECT_NE(caseFor("ada", "s"), caseFor("bob", "s"));
    EXPECT_NE(caseFor("ada", "s"), caseFor("ada", "t"));
}

TEST_F(Grading, WithNoSecretItIsAPracticeGrade) {
    EXPECT_THAT(toText(grade(goodTwice)), HasSubstr("practice grade"));
    EXPECT_THAT(toText(grade(goodTwice, {.identity = {"ada", "s"}})), Not(HasSubstr("practice")));
}

TEST_F(Grading, TheResultDoesNotDependOnHowManyWorkersRun) {
    const std::string code =
        "double twice(double x) { print(random::below(999)); while (true) {} return 0; }" + goodTotal;
    EXPECT_EQ(report::toJson(grade(code, {.jobs = 1})), report::toJson(grade(code, {.jobs = 4})));
}

TEST_F(Grading, NoStateSurvivesFromOneTestToTheNext) {
    EXPECT_EQ(grade("int calls; double twice(double x) { return ++calls * 2 * x; }" + goodTotal, {.jobs = 1}).score(),
              10);
}

TEST_F(Grading, AnErrorInATestIsAFaultAndNotAZero) {
    testOnly("array<int> none; none[0] = 1;");
    const runner::Grade result = grade(goodTwice);
    EXPECT_TRUE(result.hasFault());
    EXPECT_THAT(toText(result), AllOf(HasSubstr("not a zero"), Not(HasSubstr("Score:"))));
    EXPECT_TRUE(nlohmann::json::parse(report::toJson(result)).at("score").is_null());
    EXPECT_FALSE(nlohmann::json::parse(report::toGradescope(result)).contains("score"));
}

TEST_F(Grading, TheProcessorLimitGrowsWithATestsSteps) {
    course.write("tests/public/long.as", "[test name = 'Long', points = 1, steps = 200000000] void slow() {}");
    const assignment::Assignment assignment = load();
    EXPECT_EQ(assignment.budgetFor(assignment.tests.front()).cpuSeconds, 1060);
}

TEST_F(Grading, TheProcessorLimitIsReportedAsABackstop) {
    course.write("assignment.toml", "format = 1\nname = 'a'\ntitle = 'a'\npoints = 10\napi = []\n"
                                    "hand_in = [{file = 'sums.as', type = 'server-script'}]\n"
                                    "budget = {steps = 1000000000000, cpu_seconds = 1}");
    testOnly("f();", "import void f() from 'submission';");
    EXPECT_THAT(toText(grade("void f() { while (true) {} }")), HasSubstr("only a backstop"));
}

TEST_F(Grading, ATestCanGiveOneCallASmallerBudget) {
    testOnly("f(5000); sim::limitSubmission(3000); f(2000); print('fits'); f(2000);",
             "import void f(int) from 'submission';");
    EXPECT_THAT(toText(grade("void f(int n) { while (n > 0) n--; }")),
                AllOf(HasSubstr("fits"), HasSubstr("sums.as:1:"), HasSubstr("its 3,000 steps")));
}

TEST_F(Grading, PublicTestsAreChosenByName) {
    const runner::Grade result = grade(goodTwice, {.selects = runner::publicTests(load(), "DOUBL")});
    ASSERT_EQ(result.tests.size(), 1U);
    EXPECT_EQ(result.tests.front().name, "Doubles four");
    EXPECT_THAT(support::refusal([&] { runner::publicTests(load(), "anything"); }), HasSubstr("no public test"));
}

TEST_F(Grading, ThePlatformNamesTheStudent) {
    const auto metadata = student.write("metadata.json", R"({"users": [{"id": 9}, {"id": 12}]})");
    EXPECT_EQ(runner::findIdentity("", metadata).student, "12+9");
    EXPECT_EQ(runner::findIdentity("ada", metadata).student, "ada");
    EXPECT_EQ(runner::findIdentity("", student.path() / "none.json").student, "anonymous");
}

TEST_F(Reports, APublicFailureShowsItsMessagePictureAndAdvice) {
    EXPECT_THAT(toText(grade("double twice(double x) { print('thinking'); return 5; }")),
                AllOf(HasSubstr("twice(4) gave 5"), HasSubstr("4 -> 8"), HasSubstr("[wrong] The answer is wrong."),
                      HasSubstr("thinking")));
}

TEST_F(Reports, AHiddenFailureShowsNothingOfItsCaseInAnyFormat) {
    for (const char* leak : {"print('secret ' + x); return 0;", "throw('secret ' + x); return 0;", "return 0;"}) {
        const runner::Grade whole = grade(std::string("double twice(double x) { if (x == 4) return 8;") + leak + "}",
                                          {.identity = {"ada", "s"}});
        ASSERT_THAT(report::toJson(whole), HasSubstr("secret"));
        const runner::Grade shown = runner::forStudent(whole);
        EXPECT_THAT(toText(shown) + report::toJson(shown) + report::toGradescope(shown), Not(HasSubstr("secret")));
        EXPECT_EQ(shown.tests.at(1).outcome.steps, 0);
        EXPECT_EQ(shown.score(), 1);
    }
}

TEST_F(Reports, GradescopeGetsScoresAndVisibility) {
    const auto json = nlohmann::json::parse(report::toGradescope(grade(goodTwice)));
    EXPECT_EQ(json.at("score"), 4);
    EXPECT_EQ(json.at("tests").at(0).at("visibility"), "visible");
    EXPECT_EQ(json.at("tests").at(1).at("visibility"), "after_published");
    EXPECT_EQ(json.at("tests").at(3).at("max_score"), 4);
    EXPECT_EQ(json.at("tests").at(3).at("status"), "failed");
}

TEST_F(Reports, PrintedBytesCannotBreakAResultOrDriveATerminal) {
    const runner::Grade result =
        grade(R"(double twice(double x) { print("\x1b[2J\0" + "é".substr(0, 1)); return 0; })");
    EXPECT_THAT(toText(result), AllOf(HasSubstr("[2J"), Not(HasSubstr("\x1b"))));
    EXPECT_TRUE(nlohmann::json::accept(report::toJson(result)));
    EXPECT_TRUE(nlohmann::json::accept(report::toGradescope(result)));
}

} // namespace
} // namespace fulcrum
