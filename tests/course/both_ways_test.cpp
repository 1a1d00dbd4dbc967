// The whole course, interpreted and as machine code.

#include "cli/program.hpp"
#include "support/files.hpp"

#include "assignment/solution.hpp"
#include "core/bytes.hpp"
#include "core/disk.hpp"
#include "report/feedback.hpp"
#include "runner/judge.hpp"
#include "verify/verify.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cstdlib>

namespace fulcrum {
namespace {

void useMode(const char* mode) {
    setenv("FULCRUM_JIT", mode, 1);
}

std::string testNameOf(const testing::TestParamInfo<std::string>& info) {
    std::string name = info.param;
    std::erase_if(name, [](char letter) { return !std::isalnum(letter); });
    return name;
}

void expectSameGrade(const assignment::Assignment& assignment, const intake::Submission& submission,
                     const std::string& name, const std::vector<const char*>& modes,
                     const std::function<bool(const assignment::Test&)>& selects = {}) {
    const auto gradeIn = [&](const char* mode) {
        useMode(mode);
        return runner::grade(assignment, submission, {.identity = {"both-ways", "secret"}, .selects = selects});
    };
    const runner::Grade interpreted = gradeIn("never");
    EXPECT_FALSE(interpreted.hasFault()) << name;
    for (const char* mode : modes) {
        const runner::Grade compiled = gradeIn(mode);
        EXPECT_TRUE(toBytes(compiled.loading) == toBytes(interpreted.loading)) << name;
        ASSERT_EQ(compiled.tests.size(), interpreted.tests.size());
        for (std::size_t index = 0; index < compiled.tests.size(); ++index) {
            const runner::TestResult& ours = compiled.tests[index];
            const runner::TestResult& theirs = interpreted.tests[index];
            SCOPED_TRACE(fmt::format("{}, '{}', {}", name, ours.name, mode));
            EXPECT_EQ(ours.outcome.steps, theirs.outcome.steps);
            EXPECT_EQ(ours.outcome.peakMemory, theirs.outcome.peakMemory);
            EXPECT_TRUE(toBytes(ours.outcome) == toBytes(theirs.outcome))
                << report::feedback(ours, report::Detail::Full) << report::feedback(theirs, report::Detail::Full);
        }
    }
}

class AssignmentsBothWays : public testing::TestWithParam<std::string> {};

TEST_P(AssignmentsBothWays, GiveEverySubmissionTheSameOutcomes) {
    const assignment::Assignment assignment = assignment::loadAssignment(GetParam());
    expectSameGrade(assignment, {assignment::solutionOf(assignment)}, "solution", {"always", "hot"});
    expectSameGrade(assignment, {assignment::starterOf(assignment)}, "starter", {"always"});
    // Unless it is asked to be thorough, the alternatives share the tests out among them, and so do the mistakes.
    const auto isTurnOf = [&](const auto& one, const auto& all, const assignment::Test& test) {
        return std::getenv("FULCRUM_THOROUGH") ||
               (&test - assignment.tests.data()) % std::ssize(all) == &one - all.data();
    };
    const std::vector<std::string> alternatives = verify::alternativesOf(assignment);
    for (const std::string& name : alternatives) {
        expectSameGrade(assignment, intake::readSubmission(assignment.folder / "alternatives" / name, assignment), name,
                        {"always", "hot"},
                        [&](const assignment::Test& test) { return isTurnOf(name, alternatives, test); });
    }
    const std::vector<assignment::Mistake> mistakes = assignment::mistakesOf(assignment);
    for (const assignment::Mistake& mistake : mistakes) {
        expectSameGrade(assignment, {mistake.files}, mistake.name, {"always"}, [&](const assignment::Test& test) {
            return isTurnOf(mistake, mistakes, test) || test.name == mistake.test;
        });
    }
}

INSTANTIATE_TEST_SUITE_P(, AssignmentsBothWays, testing::ValuesIn(assignment::bundledAssignments()), testNameOf);

class ShowsBothWays : public testing::TestWithParam<std::string> {};

TEST_P(ShowsBothWays, PrintRecordAndDrawTheSame) {
    const support::ScratchFolder folder;
    const auto resultIn = [&](const char* mode) {
        useMode(mode);
        const cli::Result result =
            cli::fulcrum(fmt::format("{0} --headless --ticks 300 --metrics '{1}/metrics.csv' --record '{1}/run'",
                                     GetParam(), folder.path().string()));
        EXPECT_EQ(result.status, 0) << result.errors;
        return result.output + result.errors + readBytes(folder.path() / "metrics.csv") +
               readBytes(folder.path() / "run");
    };
    const std::string interpreted = resultIn("never");
    EXPECT_TRUE(resultIn("always") == interpreted);
    EXPECT_TRUE(resultIn("hot") == interpreted);
}

std::vector<std::string> demosAndGames() {
    std::vector<std::string> commands{"run scripts/game/dungeon", "run scripts/game/arena"};
    for (const std::string& name : listFolders(courseFolder() / "lecture_demos")) commands.push_back("demo " + name);
    return commands;
}

INSTANTIATE_TEST_SUITE_P(, ShowsBothWays, testing::ValuesIn(demosAndGames()), testNameOf);

} // namespace
} // namespace fulcrum
