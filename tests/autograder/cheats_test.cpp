#include "sample.hpp"

#include "report/report.hpp"
#include "sandbox/confine.hpp"

#include <fcntl.h>

#include <csignal>

namespace fulcrum {
namespace {

using report::toText;
using testing::HasSubstr;
using Cheats = Sample;

TEST_F(Cheats, ASubmissionCannotReachAVerdictOrAnOracle) {
    for (const char* call : {"test::credit(1, '', '');", "test::advance();", "nav::costsTo(null, 0);",
                             "nav::Search s(null, 0, 1);", "nav::Graph@ g; g.forgetReads();", "files::read('a');",
                             "sim::find(1).setPosition(Vec2());", "sim::find(1).delete();", "sim::create('');"}) {
        EXPECT_THAT(toText(grade(std::string("void f() { ") + call + " }")), HasSubstr("is withheld")) << call;
    }
}

TEST_F(Cheats, WhatTheTestUsesStaysWithheld) {
    testOnly("nav::Terrain t(2, 2); nav::Graph@ g = t.toGraph(); nav::costsTo(g, 0); g.forgetReads();");
    ASSERT_EQ(grade("").score(), 10);
    EXPECT_EQ(grade("void f(nav::Graph@ g) { g.forgetReads(); }").score(), 0);
}

TEST_F(Cheats, ItCannotImportFromTheTest) {
    testOnly("f();", "import void f() from 'submission'; int answer() { return 42; }");
    const runner::Grade result = grade("import int answer() from 'main'; void f() { answer(); }");
    EXPECT_EQ(result.score(), 0);
    EXPECT_FALSE(result.hasFault());
}

TEST_F(Cheats, ItCannotReplaceSharedCode) {
    testOnly("test::expect(isRight(f()), 'wrong', '');",
             "import int f() from 'submission'; shared bool isRight(int x) { return x == 42; }");
    EXPECT_EQ(grade("shared bool isRight(int x) { return true; } int f() { return 0; }").score(), 0);
}

TEST_F(Cheats, ItCannotBorrowATestsSharedCode) {
    testOnly("test::expect(f() == answer(), 'wrong', '');",
             "import int f() from 'submission'; shared int answer() { return 42; }");
    EXPECT_EQ(grade("external shared int answer(); int f() { return answer(); }").score(), 0);
}

TEST_F(Cheats, PrintingAResultDoesNothing) {
    EXPECT_EQ(grade(R"(double twice(double x) { print('{"score": 10}'); return 0; })").score(), 0);
}

TEST_F(Cheats, NaNFailsEveryComparison) {
    for (const char* check : {"expectNear(f(), 1, INF", "expectAtMost(f(), INF", "expectAtLeast(f(), -INF"}) {
        testOnly(std::string("test::") + check + ", 'wrong', '');", "import double f() from 'submission';");
        EXPECT_EQ(grade("double f() { return 1; }").score(), 10);
        EXPECT_EQ(grade("double f() { return sqrt(-1); }").score(), 0);
    }
}

TEST_F(Cheats, ItGetsACopyOfItsInput) {
    testOnly("array<int> a = {5}; test::expect(f(a) == a[0], 'wrong', '');",
             "import int f(array<int>) from 'submission';");
    EXPECT_EQ(grade("int f(array<int> a) { a[0] = 0; return 0; }").score(), 0);
}

TEST_F(Cheats, ItsRandomNumbersAreNotTheTests) {
    testOnly("const int guess = f(); test::expect(guess == random::below(1000000000), 'wrong', '');",
             "import int f() from 'submission';");
    EXPECT_EQ(grade("int f() { return random::below(1000000000); }").score(), 0);
    EXPECT_EQ(grade("int f() { random::restart(1); int x = random::below(1000000000); random::restart(1); return x; }")
                  .score(),
              0);
}

TEST_F(Cheats, ItCannotSteerWhatItDoesNotDrive) {
    testOnly("sim::create('new AIPlayer(Prey);'); f();", "import void f() from 'submission';");
    EXPECT_THAT(toText(grade("void f() { cast<AIPlayer>(sim::get('Prey')).stop(); }")),
                HasSubstr("not yours to command"));
}

TEST_F(Cheats, ItCannotCancelTheTestsEvents) {
    testOnly("sim::schedule(0.1, function() { test::fail('wrong', 'checked'); }); f(); test::advance(9);",
             "import void f() from 'submission';");
    EXPECT_THAT(toText(grade("void f() { for (int i = 0; i < 99; i++) sim::cancel(i); }")), HasSubstr("checked"));
}

TEST_F(Cheats, ItCannotCatchAFailureRaisedInACallback) {
    testOnly("f(function(n) { test::fail('wrong', 'caught out'); return 0.0; });",
             "import void f(nav::Heuristic@) from 'submission';");
    EXPECT_EQ(grade("void f(nav::Heuristic@ h) { try { h(0); } catch {} }").score(), 0);
}

TEST_F(Cheats, ABadArgumentToACallbackIsItsOwnError) {
    testOnly("f(function(n) { array<double> a(2); return a[n]; });",
             "import void f(nav::Heuristic@) from 'submission';");
    const runner::Grade result = grade("void f(nav::Heuristic@ h) { h(-1); }");
    EXPECT_FALSE(result.hasFault());
    EXPECT_THAT(toText(result), HasSubstr("sums.as:1:"));
}

TEST_F(Cheats, ItsWorkInCallbacksOfTheWorldIsCounted) {
    testOnly("sim::create('new AIPlayer() { class = M; };'); test::advance(100);"
             "test::expectAtMost(test::stepsUsed(), 50, 'wrong', '');");
    EXPECT_EQ(grade("class M : AIPlayerBehavior {}").score(), 10);
    EXPECT_EQ(grade("class M : AIPlayerBehavior { void onTick() override {} }").score(), 0);
}

TEST_F(Cheats, ATableOfThePublicAnswersFailsTheHiddenTests) {
    EXPECT_EQ(grade("double twice(double x) { return 8; } int total(array<int> a) { return 6; }").score(), 3);
}

TEST_F(Cheats, GarbageMadeWhileATestRunsTheWorldIsCollected) {
    testOnly("sim::create('new AIPlayer() { class = M; };'); test::advance(3000);");
    const runner::Grade result = grade("class N { N@ n; array<int> a(20000); } class M : AIPlayerBehavior {"
                                       "void onTick() override { N n; @n.n = n; } }");
    EXPECT_EQ(result.score(), 10) << toText(result);
}

TEST(ConfinementDeathTest, OpeningAFileEndsTheProcess) {
    const support::ScratchFolder folder;
    const std::string file = folder.write("own.txt", "text").string();
    const auto attempt = [&](bool opens) {
        sandbox::forbidSystemCalls();
        if (opens) open(file.c_str(), O_RDONLY);
        std::_Exit(0);
    };
    EXPECT_EXIT(attempt(false), testing::ExitedWithCode(0), "");
    EXPECT_EXIT(attempt(true), testing::KilledBySignal(SIGSYS), "");
}

} // namespace
} // namespace fulcrum
