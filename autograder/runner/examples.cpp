#include "runner/examples.hpp"

#include "core/parallel.hpp"

#include <algorithm>

namespace fulcrum::runner {
namespace {

constexpr int casesOfEachSize = 3;
constexpr int freshCases = 12;

std::vector<Case> casesToTry(const assignment::Test& test) {
    std::vector<Case> cases = smallerCases(test);
    if (!test.isHidden) cases.push_back({test.size});
    // Never a hidden test's own.
    for (int number = 1; test.isHidden && number <= freshCases; ++number) cases.push_back({test.size, number});
    return cases;
}

} // namespace

std::vector<Case> smallerCases(const assignment::Test& test) {
    std::vector<Case> cases;
    for (int size = test.smallest.value_or(test.size); size < test.size; size += 1 + size / 2) {
        for (int number = 1; number <= casesOfEachSize; ++number) cases.push_back({size, number});
    }
    return cases;
}

void addExamples(Grade& grade, const assignment::Assignment& assignment, const intake::Submission& submission,
                 const Options& options, Examples which) {
    grade.examples = which;
    if (which == Examples::None || grade.loading.verdict != protocol::Verdict::Passed) return;
    inParallel(grade.tests.size(), options.jobs, [&](std::size_t index) {
        TestResult& result = grade.tests[index];
        if (result.outcome.verdict != protocol::Verdict::Failed) return;
        const auto hasItsDiagnosis = [&](const TestResult& other) {
            return other.outcome.diagnosis == result.outcome.diagnosis;
        };
        if (which != Examples::All && &*std::ranges::find_if(grade.tests, hasItsDiagnosis) != &result) return;
        const assignment::Test& test = *std::ranges::find(assignment.tests, result.id, &assignment::Test::function);
        const auto isAlike = [&](const protocol::Outcome& outcome) {
            return outcome.verdict == protocol::Verdict::Failed && outcome.diagnosis == result.outcome.diagnosis;
        };
        for (Case tried : casesToTry(test)) {
            protocol::Outcome plain =
                tried.number == 0 ? result.outcome : runCase(assignment, submission, test, tried, options);
            if (!isAlike(plain)) continue;
            // Drawing takes memory and time, so only a run without it may decide anything.
            tried.isRecorded = true;
            protocol::Outcome recorded = runCase(assignment, submission, test, tried, options);
            if (isAlike(recorded)) plain.recording = std::move(recorded.recording);
            result.example = Example{tried.size, test.size, std::move(plain)};
            return;
        }
    });
}

} // namespace fulcrum::runner
