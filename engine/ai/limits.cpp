#include "ai/limits.hpp"

#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <cmath>

namespace fulcrum::ai {

double requireWithin(double value, double least, double most, std::string_view what) {
    if (value >= least && value <= most) return value;
    const std::string shown = std::isnan(value) ? "NaN" : fmt::format("{:g}", value);
    throw InputError(fmt::format("{} is {}; it must be from {:g} to {:g}", what, shown, least, most));
}

} // namespace fulcrum::ai
