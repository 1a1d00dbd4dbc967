#include "sample.hpp"

#include "assignment/solution.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "verify/verify.hpp"
#include "workspace/workspace.hpp"

namespace fulcrum {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

struct Authoring : Sample {
    std::string refusal() const {
        return support::refusal([&] { load(); });
    }

    /// What verify finds wrong.
    std::string flaws() const {
        std::string text;
        const bool isSound = verify::verify(load(), {.seeds = 2}, [&](const verify::Finding& finding) {
            if (!finding.isSound) text += finding.summary + ": " + finding.details;
        });
        EXPECT_EQ(isSound, text.empty());
        return text;
    }

    void addMistake(const std::string& replacement) const {
        course.write("mistakes.toml", "format = 1\n[[mistake]]\nname = 'slip'\ndiagnosis = 'wrong'\nfind = '2 * x'\n"
                                      "replace = '" +
                                          replacement + "'");
    }
};

TEST_F(Authoring, ABrokenManifestGetsFileLineAndCause) {
    const std::vector<std::array<std::string, 3>> cases{
        {"points = 10", "points = ", "assignment.toml:4:"},
        {"points = 10", "points = 'ten'", "assignment.toml:4:"},
        {"title", "titel", "did you mean 'title'?"},
        {"format = 1", "format = 2", "update Fulcrum"},
        {"\"nav\"", "\"files\"", "not a part of the API that a submission can have"},
        {"steps = 6000000", "steps = -1", "assignment.toml:10:"},
        {"\"sums.as\"", "\"../sums.as\"", "plain name"},
        {"wrong =", "wrung =", "'wrong' is not under [diagnoses]"},
    };
    for (const auto& [good, bad, words] : cases) {
        course.write("assignment.toml", replaced(manifest, good, bad));
        EXPECT_THAT(refusal(), HasSubstr(words)) << bad;
    }
}

TEST_F(Authoring, AHandoutsFiguresMustReachStudents) {
    addMistake("3 * x");
    course.write("README.md", "![A sum](figures/sum.svg)");
    EXPECT_THAT(flaws(), HasSubstr("figures/sum.svg"));
    course.write("figures/sum.svg", "<svg/>");
    EXPECT_EQ(flaws(), "");
}

TEST_F(Authoring, AQuickVerifyStillFindsAMistakeThatNoTestCatches) {
    for (const auto& [replacement, isCaught] :
         {std::pair("3 * x", true), {"x > 100 ? 0 : 2 * x", true}, {"x + x", false}}) {
        addMistake(replacement);
        EXPECT_EQ(verify::verify(load(), {.seeds = 2, .isQuick = true}, [](const verify::Finding&) {}), isCaught)
            << replacement;
    }
}

TEST_F(Authoring, ABrokenTestGetsFileLineAndCause) {
    course.write("tests/public/more.as", "\n[test name = 'x', pionts = 1] void x() {}");
    EXPECT_THAT(refusal(), AllOf(HasSubstr("more.as:2:"), HasSubstr("did you mean 'points'?")));
    course.write("tests/public/more.as", "[test name = 'Adds three', points = 1] void x() {}");
    EXPECT_THAT(refusal(), HasSubstr("already a test 'Adds three'"));
}

TEST_F(Authoring, TheStarterKeepsOnlyWhatIsMarkedForIt) {
    EXPECT_EQ(assignment::starterFrom("a\n  // BEGIN SOLUTION\n  // STARTER: b\n  secret\n  // END SOLUTION\nc\n", "f"),
              "a\n  b\nc\n");
    for (const char* slip : {"// BEGIN SOLUTION\nsecret", "//begin solution\nsecret\n//end solution"}) {
        EXPECT_THAT(support::refusal([&] { assignment::starterFrom(slip, "f"); }), HasSubstr("f:1"));
    }
}

TEST_F(Authoring, AStudentGetsNoAnswerAndLosesNoWork) {
    addMistake("x");
    workspace::start(load(), student.path());
    EXPECT_THAT(listFiles(student.path()),
                ElementsAre("as.predefined", "assignment.toml", "sums.as", "tests/public/sums.as"));
    student.write("sums.as", "my work");
    EXPECT_THAT(support::refusal([&] { workspace::start(load(), student.path()); }), HasSubstr("overwrite"));
    EXPECT_EQ(readText(student.path() / "sums.as"), "my work");
}

TEST_F(Authoring, VerifyAcceptsASoundAssignment) {
    addMistake("3 * x");
    course.write("alternatives/adding.as", "double twice(double x) { return x + x; }" + goodTotal);
    EXPECT_EQ(flaws(), "");
}

TEST_F(Authoring, VerifyFindsAMistakeThatIsNotCaught) {
    addMistake("x + x");
    EXPECT_THAT(flaws(), HasSubstr("it passes them all"));
}

TEST_F(Authoring, VerifyFindsAnAlternativeThatFailsOrIsNearItsBudget) {
    course.write("alternatives/a.as", goodTwice);
    EXPECT_THAT(flaws(), HasSubstr("'Adds three' fails"));
    course.write("alternatives/a.as",
                 "double twice(double x) { for (int i = 0; i < 2100000; i++) {} return 2 * x; }" + goodTotal);
    EXPECT_THAT(flaws(), HasSubstr("over a third of a budget"));
}

TEST_F(Authoring, VerifyFindsAFreeTestAFixedCaseAndWrongPoints) {
    course.write("tests/hidden/free.as", "[test name = 'Free', points = 1] void free() {}");
    EXPECT_THAT(flaws(),
                AllOf(HasSubstr("passed by doing nothing"), HasSubstr("a table of answers"), HasSubstr("worth 11")));
}

} // namespace
} // namespace fulcrum
