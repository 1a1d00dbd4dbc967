#include "runner/judge.hpp"

#include "assignment/solution.hpp"
#include "core/parallel.hpp"
#include "protocol/diagnoses.hpp"
#include "runner/worker.hpp"

#include <algorithm>

namespace fulcrum::runner {
namespace {

using assignment::Assignment;
using assignment::Test;
using protocol::Outcome;
using protocol::Verdict;

/// A worker that cannot start is a fault like any other, so that there is still a result to write.
Outcome orFault(const std::function<Outcome()>& attempt) {
    try {
        return attempt();
    } catch (const std::system_error& error) {
        return {.verdict = Verdict::Fault, .message = error.what()};
    }
}

/// What fails here would fail every test in the same way, so it is found, paid for and reported once.
Outcome loadAlone(protocol::Load load) {
    Worker worker(load.budget);
    Outcome outcome = worker.ask(load);
    if (!worker.hasCrashed()) return outcome;
    for (auto& [name, text] : load.submission.files) text.clear();
    if (Worker(load.budget).ask(load).verdict == Verdict::Passed) {
        outcome.message += ". It does not with empty files, so something in this submission trips the compiler";
    }
    return outcome;
}

} // namespace

protocol::Load loadFor(const Assignment& assignment, const intake::Submission& submission, const Options& options) {
    return {.submission = {intake::withLibrary(submission, assignment), assignment.scriptNames()},
            .topics = assignment.topics,
            .budget = assignment.budget,
            .isConfined = options.isConfined};
}

protocol::Load loadFor(const Assignment& assignment, const intake::Submission& submission, const Test& test, Case which,
                       const Options& options) {
    protocol::Load load = loadFor(assignment, submission, options);
    const Seeds seeds = seedsOfCase(assignment, test, which, options.identity);
    load.test = {assignment.filesFor(test), {test.file}, seeds.test};
    load.submission.seed = seeds.submission;
    load.budget = assignment.budgetFor(test);
    load.isRecorded = which.isRecorded;
    constexpr std::int64_t roomForRecording = 150'000'000;
    if (which.isRecorded) load.budget.memoryBytes += roomForRecording;
    load.isProfiled = options.isProfiled;
    return load;
}

Seeds seedsOfCase(const Assignment& assignment, const Test& test, Case which, const Identity& identity) {
    return which.number == 0 ? seedsFor(assignment, test, identity) : exampleSeeds(assignment, test, which.number);
}

Outcome runCase(const Assignment& assignment, const intake::Submission& submission, const Test& test, Case which,
                const Options& options) {
    const auto run = [&] {
        const protocol::Load load = loadFor(assignment, submission, test, which, options);
        Worker worker(load.budget);
        const Outcome loaded = worker.ask(load);
        return loaded.verdict == Verdict::Passed ? worker.ask(protocol::RunTest{test.function, which.size}) : loaded;
    };
    return options.recall(&test, which, [&] { return orFault(run); });
}

Grade grade(const Assignment& assignment, const intake::Submission& submission, const Options& options) {
    std::vector<const Test*> tests;
    for (const Test& test : assignment.tests) {
        if (!options.selects || options.selects(test)) tests.push_back(&test);
    }
    protocol::Load load = loadFor(assignment, submission, options);
    load.budget = assignment.loadingBudget();

    const bool isIncomplete = !options.selects && assignment::lacksHiddenTests(assignment);
    const bool lacksSecret = options.identity.secret.empty() && std::ranges::any_of(tests, &Test::isHidden);
    Grade grade{.assignment = assignment.name,
                .title = assignment.title,
                .student = options.identity.student,
                .isPractice = isIncomplete || lacksSecret,
                .lacksHiddenTests = isIncomplete,
                .hiddenVisibility = assignment.hiddenVisibility,
                .notes = submission.notes,
                .tests = std::vector<TestResult>(tests.size())};
    const auto loadOnce = [&] { return orFault([&] { return loadAlone(load); }); };
    grade.loading = submission.problems.empty() ? options.recall(nullptr, {}, loadOnce)
                                                : Outcome{.verdict = Verdict::Failed,
                                                          .diagnosis = protocol::diagnosis::missingFile,
                                                          .errors = submission.problems};

    inParallel(tests.size(), options.jobs, [&](std::size_t index) {
        const Test& test = *tests[index];
        TestResult& result = grade.tests[index];
        result = {test.function, test.name, test.task, test.isHidden, test.points, assignment.budgetFor(test)};
        result.outcome = grade.loading.verdict == Verdict::Passed
                             ? runCase(assignment, submission, test, {test.size}, options)
                             : Outcome{.verdict = grade.loading.verdict, .diagnosis = grade.loading.diagnosis};
        const auto advice = assignment.diagnoses.find(result.outcome.diagnosis);
        if (advice != assignment.diagnoses.end()) result.advice = advice->second;
    });
    return grade;
}

} // namespace fulcrum::runner
