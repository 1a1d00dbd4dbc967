#pragma once

#include <string_view>

namespace fulcrum::ai {

/// Returns the value, or throws InputError. `what` names it: "the radius".
double requireWithin(double value, double least, double most, std::string_view what);

} // namespace fulcrum::ai
