#pragma once

#include <functional>
#include <vector>

namespace fulcrum::ai {

/// Always as many, and at least as many as there are unknowns. It may throw.
using Residuals = std::function<std::vector<double>(const std::vector<double>& unknowns)>;

/// The unknowns, from `start` on, that make the sum of the squared residuals least: by MINPACK's Levenberg-Marquardt,
/// with slopes by differences. Throws InputError for residuals that are too few, not finite or differ in number.
std::vector<double> leastSquares(const Residuals& residuals, std::vector<double> start, int maxIterations);

} // namespace fulcrum::ai
