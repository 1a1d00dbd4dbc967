#include "sample.hpp"

#include "core/text.hpp"
#include "report/report.hpp"
#include "runner/examples.hpp"
#include "verify/verify.hpp"

namespace fulcrum {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Examples : Sample {
    runner::Grade illustrated(const std::string& code) {
        const runner::Options options{.identity = {"ada", "s"}};
        runner::Grade result = grade(code, options);
        runner::addExamples(result, load(), intake::readSubmission(student.path(), load()), options);
        return result;
    }

    void addSizedTest(const std::string& body) const {
        course.write("tests/public/a.as",
                     "import int total(array<int> a) from 'submission';"
                     "[test name = 'Sized', points = 0, size = 500, smallest = 1] void sized(int size) {" +
                         body + "}");
    }
};

TEST_F(Examples, AFailureShrinksToTheSmallestCaseWithItsDiagnosis) {
    addSizedTest("test::expect(total(array<int>(size, 1)) == size, 'wrong', 'size ' + size);");
    const runner::TestResult result =
        illustrated("int total(array<int> a) { if (a.length() == 1) throw('other'); return min(a.length(), 3); }")
            .tests.at(0);
    EXPECT_EQ(result.outcome.message, "size 500");
    EXPECT_EQ(result.example.value().outcome.message, "size 4");
}

TEST_F(Examples, AHiddenFailureGetsAFreshCaseAndNeverItsOwn) {
    const runner::Grade whole = illustrated("double twice(double x) { return 8; }" + goodTotal);
    const runner::TestResult& hidden = whole.tests.at(1);
    EXPECT_EQ(hidden.example.value().outcome.diagnosis, "wrong");
    EXPECT_THAT(report::toHtml(runner::forStudent(whole)),
                testing::AllOf(HasSubstr(hidden.example->outcome.message), Not(HasSubstr(hidden.outcome.message))));
    EXPECT_FALSE(whole.tests.at(0).example);
}

TEST_F(Examples, TheReplayHasEachTickAndEndsWhereItFailed) {
    testOnly("sim::create('new Item();'); test::advance(10); draw::label(Vec2(), 'here'); test::fail('wrong', '');");
    const runner::Grade result = illustrated("");
    EXPECT_FALSE(result.tests.at(0).outcome.recording);
    const draw::Recording& recording = result.tests.at(0).example.value().outcome.recording.value();
    ASSERT_EQ(recording.frames.size(), 11U);
    const auto [first, count] = recording.frames.back().runs.back();
    EXPECT_EQ(std::get<draw::Text>(recording.figures.at(first + count - 1)).text, "here");
}

TEST_F(Examples, AFailureJustAfterAFrameDoesNotEndOnABlankOne) {
    testOnly("draw::circle(Vec2(), 1, draw::red); test::frame(0.064); test::fail('wrong', '');");
    const draw::Recording recording = illustrated("").tests.at(0).example.value().outcome.recording.value();
    ASSERT_EQ(recording.frames.size(), 2U);
    EXPECT_FALSE(recording.frames.back().runs.empty());
}

TEST_F(Examples, AnEndlessLoopStillHasItsReplay) {
    testOnly("draw::circle(Vec2(), 1, draw::red); f();", "import void f() from 'submission';");
    EXPECT_TRUE(illustrated("void f() { while (true) {} }").tests.at(0).example.value().outcome.recording);
}

TEST_F(Examples, VerifyFindsASmallCaseThatIsUnfairAndDrawingThatBreaks) {
    for (const auto& [body, words] : {std::pair("test::expect(size > 2, 'wrong', '');", "at size 1"),
                                      std::pair("if (draw::isWatched()) throw('oops');", "when it is recorded")}) {
        addSizedTest(body);
        std::string details;
        verify::verify(load(), {.seeds = 1}, [&](const verify::Finding& finding) { details += finding.details; });
        EXPECT_THAT(details, HasSubstr(words));
    }
}

using HandIns = Sample;

TEST_F(HandIns, AMissionIsHandedInAndItsFaultsAreTheStudents) {
    course.write("assignment.toml",
                 replaced(manifest, "[budget]", "[[hand_in]]\nfile = 'things.mis'\ntype = 'mission'\n[budget]"));
    testOnly("sim::createSubmitted('things.mis'); test::expect(sim::spawn('Coin', Vec2()).getInt('worth') == 5, "
             "'wrong', '');");
    student.write("sums.as", "");
    student.write("things.mis", "datablock ItemData(Coin) { worth = 5; };");
    EXPECT_EQ(gradePath(student.path()).score(), 10);
    student.write("things.mis", "\ndatablock ItemData(Coin) { worth = 5 };");
    const runner::Grade broken = gradePath(student.path());
    EXPECT_FALSE(broken.hasFault());
    EXPECT_THAT(report::toText(broken), HasSubstr("things.mis:2:"));
}

} // namespace
} // namespace fulcrum
