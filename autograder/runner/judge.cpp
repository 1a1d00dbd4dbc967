#include "runner/judge.hpp"

#include "protocol/diagnoses.hpp"
#include "runner/worker.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace fulcrum::runner {
namespace {

using assignment::Assignment;
using assignment::Test;
using protocol::Outcome;
using protocol::Verdict;

/// Calls `work` once for each index. The first exception comes out when all threads have finished.
void inParallel(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count; index = next++) work(index);
    };
    std::vector<std::future<void>> threads;
    const std::size_t wanted = std::min<std::size_t>(count, jobs > 0 ? jobs : std::thread::hardware_concurrency());
    while (threads.size() + 1 < wanted) threads.push_back(std::async(std::launch::async, takeTurns));
    takeTurns();
    for (std::future<void>& thread : threads) thread.get();
}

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

Outcome runTest(const Assignment& assignment, const Test& test, protocol::Load load, const Identity& identity) {
    const Seeds seeds = seedsFor(assignment, test, identity);
    load.test = {assignment.library, {test.file}, seeds.test};
    load.test.files.insert(assignment.publicHelpers.begin(), assignment.publicHelpers.end());
    if (test.isHidden) load.test.files.insert(assignment.hiddenHelpers.begin(), assignment.hiddenHelpers.end());
    load.test.files[test.file] = test.source;
    load.submission.seed = seeds.submission;
    load.budget = assignment.budgetFor(test);

    Worker worker(load.budget);
    const Outcome loaded = worker.ask(std::move(load));
    return loaded.verdict == Verdict::Passed ? worker.ask(protocol::RunTest{test.function, test.size}) : loaded;
}

} // namespace

Grade grade(const Assignment& assignment, const intake::Submission& submission, const Options& options) {
    std::vector<const Test*> tests;
    protocol::Load load{.submission = {intake::withLibrary(submission, assignment), assignment.handInNames()},
                        .topics = assignment.topics,
                        .budget = assignment.budget,
                        .isConfined = options.isConfined};
    for (const Test& test : assignment.tests) {
        if (!options.selects || options.selects(test)) tests.push_back(&test);
        load.budget.steps = std::max(load.budget.steps, assignment.budgetFor(test).steps);
    }

    Grade grade{.assignment = assignment.name,
                .title = assignment.title,
                .student = options.identity.student,
                .isPractice = options.identity.secret.empty() && std::ranges::any_of(tests, &Test::isHidden),
                .hiddenVisibility = assignment.hiddenVisibility,
                .notes = submission.notes,
                .tests = std::vector<TestResult>(tests.size())};
    grade.loading = submission.problems.empty() ? orFault([&] { return loadAlone(load); })
                                                : Outcome{.verdict = Verdict::Failed,
                                                          .diagnosis = protocol::diagnosis::missingFile,
                                                          .errors = submission.problems};

    inParallel(tests.size(), options.jobs, [&](std::size_t index) {
        const Test& test = *tests[index];
        TestResult& result = grade.tests[index];
        result = {test.function, test.name, test.task, test.isHidden, test.points, assignment.budgetFor(test)};
        result.outcome = grade.loading.verdict == Verdict::Passed
                             ? orFault([&] { return runTest(assignment, test, load, options.identity); })
                             : Outcome{.verdict = grade.loading.verdict, .diagnosis = grade.loading.diagnosis};
        const auto advice = assignment.diagnoses.find(result.outcome.diagnosis);
        if (advice != assignment.diagnoses.end()) result.advice = advice->second;
    });
    return grade;
}

} // namespace fulcrum::runner
