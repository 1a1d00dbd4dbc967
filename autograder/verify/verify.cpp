#include "verify/verify.hpp"

#include "assignment/solution.hpp"
#include "core/disk.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "report/feedback.hpp"
#include "runner/examples.hpp"
#include "runner/judge.hpp"
#include "runner/secret.hpp"
#include "workspace/watch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <set>

namespace fulcrum::verify {
namespace {

using assignment::Assignment;
using assignment::Test;
using intake::Submission;
using report::formatPoints;
using runner::Grade;
using runner::TestResult;

constexpr double mostOfABudget = 1.0 / 3;
constexpr double mostForTheStarter = 0.1;

/// Seed N is the student "seed-N", so `grade --student seed-N --instructor` shows it again.
/// Public tests are the same on every seed, and run only on the first.
Grade gradeOnSeed(const Assignment& assignment, const Submission& submission, const Options& options, int seed) {
    return runner::grade(assignment, submission,
                         {.identity = {fmt::format("seed-{}", seed), runner::findSecret(assignment)},
                          .isConfined = options.isConfined,
                          .selects = [seed](const Test& test) { return seed == 1 || test.isHidden; }});
}

std::string about(const TestResult& test, const Grade& grade, std::string_view complaint) {
    return fmt::format("'{}' {}, with --student {}\n{}", test.name, complaint, grade.student,
                       report::feedback(test, report::Detail::Full));
}

/// Empty if there is nothing wrong that would be wrong for any submission.
std::string troubleWith(const Grade& grade) {
    if (grade.loading.verdict != protocol::Verdict::Passed) {
        return fmt::format("it cannot be loaded: {}\n{}", grade.loading.message, describe(grade.loading.errors));
    }
    for (const TestResult& test : grade.tests) {
        if (test.isFault()) return about(test, grade, "has a fault");
        if (test.isPassed() || !test.advice.empty()) continue;
        return about(test, grade, fmt::format("gives '{}', which is not under [diagnoses]", test.outcome.diagnosis));
    }
    return {};
}

double shareOfBudget(const TestResult& test) {
    const auto share = [](std::int64_t used, std::int64_t limit) {
        return static_cast<double>(used) / static_cast<double>(limit);
    };
    const protocol::Outcome& outcome = test.outcome;
    return std::max({share(outcome.steps, test.budget.steps), share(outcome.peakMemory, test.budget.memoryBytes),
                     share(outcome.testSteps, protocol::testStepLimit(test.budget))});
}

std::string troubleWithCorrect(const TestResult& test, const Grade& grade) {
    if (!test.isPassed()) return about(test, grade, "fails");
    if (!test.outcome.warnings.empty()) return about(test, grade, "gives a warning") + describe(test.outcome.warnings);
    if (shareOfBudget(test) > mostOfABudget) {
        return about(
            test, grade,
            fmt::format("takes over a third of a budget: {} of {} steps, {} MB, and {} steps of the test's own",
                        withCommas(test.outcome.steps), withCommas(test.budget.steps),
                        test.outcome.peakMemory / megabyte, withCommas(test.outcome.testSteps)));
    }
    if (test.isHidden && test.outcome.randomDraws == 0) {
        return about(test, grade, "draws no random number, so a table of answers could pass it");
    }
    return {};
}

Finding checkCorrect(const Assignment& assignment, const std::string& name, const Submission& submission,
                     const Options& options) {
    double largestShare = 0;
    for (int seed = 1; seed <= options.seeds; ++seed) {
        const Grade grade = gradeOnSeed(assignment, submission, options, seed);
        std::string trouble = troubleWith(grade);
        for (const TestResult& test : grade.tests) {
            if (trouble.empty()) trouble = troubleWithCorrect(test, grade);
            largestShare = std::max(largestShare, shareOfBudget(test));
        }
        if (!trouble.empty()) return {false, name, trouble};
    }
    return {true, fmt::format("{}: full marks on {}, within {:.0f}% of each budget", name,
                              counted(options.seeds, "seed"), std::ceil(100 * largestShare))};
}

/// What is wrong with the cases that a report could show for this test, given a correct submission.
std::string troubleWithExamples(const Assignment& assignment, const Submission& submission, const Test& test,
                                const Options& options, bool& draws) {
    std::vector<runner::Case> cases = runner::smallerCases(test);
    cases.push_back({test.size, 0, true});
    for (const runner::Case& each : cases) {
        const TestResult result{
            .id = {},
            .name = {},
            .task = {},
            .outcome = runner::runCase(assignment, submission, test, each, {.isConfined = options.isConfined})};
        draws = result.outcome.recording.has_value();
        if (result.isPassed()) continue;
        return fmt::format("'{}' fails the solution {}\n{}", test.name,
                           each.isRecorded ? "when it is recorded" : fmt::format("at size {}", each.size),
                           report::feedback(result, report::Detail::Full));
    }
    return {};
}

Finding checkExamples(const Assignment& assignment, const Options& options) {
    const Submission solution{assignment::solutionOf(assignment)};
    const Submission starter{assignment::starterOf(assignment)};
    std::vector<std::string> troubles(assignment.tests.size());
    std::atomic<int> drawing = 0;
    inParallel(troubles.size(), 0, [&](std::size_t index) {
        bool draws = false;
        troubles[index] = troubleWithExamples(assignment, solution, assignment.tests[index], options, draws);
        // Many tests draw only what went wrong.
        const Test& test = assignment.tests[index];
        const runner::Options running{.isConfined = options.isConfined};
        if (draws || runner::runCase(assignment, starter, test, {test.size, 0, true}, running).recording) ++drawing;
    });
    if (const std::string trouble = join(troubles, ""); !trouble.empty()) return {false, "replays", trouble};
    const auto shrinking =
        std::ranges::count_if(assignment.tests, [](const Test& test) { return test.smallest.has_value(); });
    return {true, fmt::format("replays: {} of {} draw one, and {} can shrink", drawing.load(),
                              counted(troubles.size(), "test"), shrinking)};
}

Finding checkStarter(const Assignment& assignment, const Options& options) {
    const Submission starter{assignment::starterOf(assignment)};
    for (int seed = 1; seed <= options.seeds; ++seed) {
        const Grade grade = gradeOnSeed(assignment, starter, options, seed);
        std::string trouble = troubleWith(grade) + describe(grade.loading.warnings);
        const auto passed = std::ranges::find_if(grade.tests, &TestResult::isPassed);
        if (passed != grade.tests.end()) trouble += about(*passed, grade, "is passed by doing nothing");
        if (grade.score() > 0 && grade.score() >= mostForTheStarter * grade.maxScore()) {
            trouble += fmt::format("it scores {} of {}\n", formatPoints(grade.score()), formatPoints(grade.maxScore()));
        }
        if (!trouble.empty()) return {false, "starter", trouble};
    }
    return {true, "starter: compiles, and passes no test"};
}

/// The public tests, a task at a time, up to the first task that gives the mistake's diagnosis. Failing that, all.
Grade gradeUntilCaught(const Assignment& assignment, const assignment::Mistake& mistake, const Options& options) {
    std::vector<std::function<bool(const Test&)>> selections;
    if (!mistake.test.empty())
        selections.emplace_back([&](const Test& test) { return !test.isHidden && test.name == mistake.test; });
    std::set<std::string> tasks;
    for (const Test& first : assignment.tests) {
        if (first.isHidden || !tasks.insert(first.task).second) continue;
        selections.emplace_back([&](const Test& test) { return !test.isHidden && test.task == first.task; });
    }
    for (const auto& selects : selections) {
        Grade grade = runner::grade(assignment, {mistake.files},
                                    {.identity = {"seed-1", runner::findSecret(assignment)},
                                     .isConfined = options.isConfined,
                                     .selects = selects});
        const auto catches = [&](const TestResult& test) { return test.outcome.diagnosis == mistake.diagnosis; };
        if (grade.hasFault() || std::ranges::any_of(grade.tests, catches)) return grade;
    }
    return gradeOnSeed(assignment, {mistake.files}, options, 1);
}

Finding checkMistake(const Assignment& assignment, const assignment::Mistake& mistake, const Options& options) {
    const std::string name = fmt::format("mistake '{}'", mistake.name);
    const auto catches = [&](const TestResult& test) {
        return test.outcome.diagnosis == mistake.diagnosis && test.score() < test.points;
    };
    std::string score;
    for (int seed = 1; seed <= options.seeds; ++seed) {
        const Grade grade = options.isQuick && seed == 1 ? gradeUntilCaught(assignment, mistake, options)
                                                         : gradeOnSeed(assignment, {mistake.files}, options, seed);
        const bool isMeantNotToLoad = grade.loading.diagnosis == mistake.diagnosis;
        if (std::string trouble = troubleWith(grade); !trouble.empty() && !isMeantNotToLoad)
            return {false, name, trouble};
        if (seed == 1 && !options.isQuick)
            score = fmt::format("{}/{}, ", formatPoints(grade.score()), formatPoints(grade.maxScore()));

        const auto caught = std::ranges::find_if(grade.tests, catches);
        if (caught == grade.tests.end()) {
            const auto failed = std::ranges::find_if_not(grade.tests, &TestResult::isPassed);
            return {false, name,
                    fmt::format("no test gives '{}' with --student {}\n{}", mistake.diagnosis, grade.student,
                                failed == grade.tests.end() ? "it passes them all\n" : about(*failed, grade, "fails"))};
        }
        if (seed == 1 && !isMeantNotToLoad) {
            const Test& test = *std::ranges::find(assignment.tests, caught->id, &Test::function);
            TestResult recorded = *caught;
            recorded.outcome = runner::runCase(assignment, {mistake.files}, test, {test.size, 0, true},
                                               {{grade.student, runner::findSecret(assignment)}, options.isConfined});
            if (!catches(recorded)) return {false, name, about(recorded, grade, "ends otherwise when it is recorded")};
        }
        const auto catchesInPublic = [&](const TestResult& test) { return !test.isHidden && catches(test); };
        if (std::ranges::any_of(grade.tests, catchesInPublic)) break; // And so on every seed.
    }
    return {true, fmt::format("{}: {}diagnosed as {}", name, score, mistake.diagnosis)};
}

Finding checkHandout(const Assignment& assignment) {
    const std::string handout = readText(assignment.folder / "README.md");
    const std::vector<std::string_view> parts = split(handout, "![");
    for (std::size_t index = 1; index < parts.size(); ++index) {
        const std::vector<std::string_view> link = split(parts[index], "](");
        if (link.size() < 2) continue;
        const std::string_view figure = link[1].substr(0, link[1].find_first_of(") "));
        if (figure.starts_with("http")) continue;
        std::error_code error;
        if (!std::filesystem::exists(assignment.folder / figure, error))
            return {false, "handout", fmt::format("it shows {}, which is missing", figure)};
        if (figure.starts_with("figures/")) continue;
        return {false, "handout", fmt::format("it shows {}, but students get only the pictures in figures/", figure)};
    }
    return {true, "handout: its figures are there"};
}

Finding checkWatch(const Assignment& assignment) {
    try {
        workspace::findGame(assignment.folder);
    } catch (const InputError& error) {
        return {false, "watch",
                "'fulcrum run' cannot find what the manifest's [watch] names\n" + describe(error.diagnostic())};
    }
    return {true, "watch: what it names is there"};
}

Finding checkTests(const Assignment& assignment) {
    const double sum = assignment.pointsOfTests();
    if (std::abs(sum - assignment.points) > 0.001) {
        return {false, "points",
                fmt::format("the tests are worth {:g}, and the manifest says {:g}", sum, assignment.points)};
    }
    const auto hidden = std::ranges::count_if(assignment.tests, &Test::isHidden);
    if (hidden == 0) return {false, "tests", "none is hidden, so a table of the public answers would get full marks"};
    return {true, fmt::format("{}, {} of them hidden, worth {:g} points", counted(assignment.tests.size(), "test"),
                              hidden, sum)};
}

} // namespace

std::vector<std::string> alternativesOf(const Assignment& assignment) {
    std::vector<std::string> names = listFolders(assignment.folder / "alternatives");
    for (const std::string& path : listFiles(assignment.folder / "alternatives")) {
        if (path.ends_with(".as") && path.find('/') == std::string::npos) names.push_back(path);
    }
    return names;
}

bool verify(const Assignment& assignment, const Options& options, const std::function<void(const Finding&)>& report) {
    assignment::requireSolution(assignment);
    bool isSound = true;
    const auto note = [&](const Finding& finding) {
        isSound = isSound && finding.isSound;
        report(finding);
    };
    const std::vector<assignment::Mistake> mistakes = assignment::mistakesOf(assignment);
    note(checkTests(assignment));
    if (std::filesystem::exists(assignment.folder / "README.md")) note(checkHandout(assignment));
    if (!assignment.watchGame.empty() || !assignment.watchDemo.empty()) note(checkWatch(assignment));
    note(checkCorrect(assignment, "solution", {assignment::solutionOf(assignment)}, options));
    for (const std::string& name : alternativesOf(assignment)) {
        const Submission submission = intake::readSubmission(assignment.folder / "alternatives" / name, assignment);
        note(checkCorrect(assignment, fmt::format("alternative '{}'", name), submission, options));
    }
    note(checkExamples(assignment, options));
    note(checkStarter(assignment, options));
    for (const assignment::Mistake& mistake : mistakes) note(checkMistake(assignment, mistake, options));
    return isSound;
}

} // namespace fulcrum::verify
