#pragma once

#include "script/source.hpp"

namespace fulcrum::script {

/// Has each function copy a parameter that is a reference to a handle (`Node@&in`) into a local, on the same line. A
/// comparison that is written inside `sort(...)` copies both of its own, since they may be such references.
///
/// AngelScript 2.35 can take that reference for the object itself, when it is assigned or passed on.
void copyHandleParameters(const Sources& sources);

} // namespace fulcrum::script
