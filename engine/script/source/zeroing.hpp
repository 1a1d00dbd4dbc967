#pragma once

#include "script/source/source.hpp"

namespace fulcrum::script {

/// AngelScript leaves local numbers, flags and enums, and `&out` parameters, holding whatever was on its stack, which
/// differs between runs. This gives each a starting value of zero. `builtInEnums` has the full names of the API's.
void zeroLocals(const Sources& sources, const std::vector<std::string>& builtInEnums);

} // namespace fulcrum::script
