#include "ai/learning/least_squares.hpp"

#include "ai/limits.hpp"
#include "core/diagnostic.hpp"

#include <cminpack.h>
#include <fmt/core.h>

#include <algorithm>
#include <exception>

namespace fulcrum::ai {
namespace {

struct Problem {
    std::vector<double> evaluate(const std::vector<double>& unknowns) const {
        std::vector<double> values = residuals(unknowns);
        for (const double value : values) requireWithin(value, -1e100, 1e100, "a residual");
        if (count != 0 && values.size() != count)
            throw InputError(
                fmt::format("there were {} residuals at first, and now there are {}", count, values.size()));
        return values;
    }

    const Residuals& residuals;
    int iterationsLeft;
    std::size_t count = 0;
    std::exception_ptr error{};
};

// MINPACK's own differences are in proportion to each unknown, which is lost in rounding for one that is near zero.
int answer(void* context, int count, int unknownCount, const double* at, double* values, double* slopes, int /*rows*/,
           int request) {
    constexpr int stop = -1;
    Problem& problem = *static_cast<Problem*>(context);
    std::vector<double> unknowns(at, at + unknownCount);
    try {
        if (request == 1) std::ranges::copy(problem.evaluate(unknowns), values);
        if (request == 2 && problem.iterationsLeft-- == 0) return stop;
        for (int column = 0; request == 2 && column < unknownCount; ++column) {
            const double nudge = 1e-7 * std::max(1.0, std::abs(at[column]));
            unknowns[column] += nudge;
            const std::vector<double> nudged = problem.evaluate(unknowns);
            unknowns[column] = at[column];
            for (int row = 0; row < count; ++row) slopes[column * count + row] = (nudged[row] - values[row]) / nudge;
        }
        return 0;
    } catch (...) {
        problem.error = std::current_exception();
        return stop;
    }
}

} // namespace

std::vector<double> leastSquares(const Residuals& residuals, std::vector<double> start, int maxIterations) {
    const int unknowns =
        static_cast<int>(requireWithin(static_cast<double>(start.size()), 1, 1000, "the number of unknowns"));
    Problem problem{residuals, static_cast<int>(requireWithin(maxIterations, 0, 1e6, "the number of iterations"))};
    std::vector<double> values = problem.evaluate(start);
    problem.count = values.size();
    const int count = static_cast<int>(
        requireWithin(static_cast<double>(values.size()), unknowns, 10'000, "the number of residuals"));
    std::vector<double> slopes(values.size() * start.size());
    std::vector<double> scratch(5 * start.size() + values.size());
    std::vector<int> pivots(start.size());
    constexpr double tolerance = 1e-10;
    lmder1(answer, &problem, count, unknowns, start.data(), values.data(), slopes.data(), count, tolerance,
           pivots.data(), scratch.data(), static_cast<int>(scratch.size()));
    if (problem.error) std::rethrow_exception(problem.error);
    return start;
}

} // namespace fulcrum::ai
