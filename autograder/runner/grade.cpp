#include "runner/grade.hpp"

#include <algorithm>
#include <cmath>

namespace fulcrum::runner {
namespace {

double toHundredths(double points) {
    return std::round(points * 100) / 100;
}

} // namespace

double TestResult::score() const {
    if (isPassed()) return points;
    if (isFault()) return 0;
    return toHundredths(std::max(0.0, std::min(points * outcome.credit, points - 0.01)));
}

double Grade::score() const {
    double sum = 0;
    for (const TestResult& test : tests) sum += test.score();
    return toHundredths(sum);
}

double Grade::maxScore() const {
    double sum = 0;
    for (const TestResult& test : tests) sum += test.points;
    return toHundredths(sum);
}

bool Grade::hasFault() const {
    return std::ranges::any_of(tests, &TestResult::isFault);
}

bool Grade::isPerfect() const {
    return std::ranges::all_of(tests, &TestResult::isPassed);
}

Grade forStudent(Grade grade) {
    for (TestResult& test : grade.tests) {
        if (!test.isHidden) continue;
        // A diagnosis that is not in the manifest could have been made from anything.
        const std::string diagnosis = test.advice.empty() ? "" : test.outcome.diagnosis;
        test.outcome = {test.outcome.verdict, test.outcome.credit, diagnosis};
    }
    return grade;
}

} // namespace fulcrum::runner
