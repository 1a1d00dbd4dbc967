// AngelScript 2.35 can take a parameter that is a reference to a handle for the object itself, when it is assigned or
// passed on, and then crashes.

#pragma once

#include "script/source/source.hpp"

namespace fulcrum::script {

/// Has each function copy a `Node@&in` parameter into a local, on the same line. A comparison that is written inside
/// `sort(...)`, or initialises an `array<Node@>::Less@`, copies both of its own, since they may be such references.
void copyHandleParameters(const Sources& sources);

/// A `Node@&out` parameter may be assigned, compared with `is`, returned, have its members used, and be passed on as
/// another such parameter. Throws InputError for any other use.
void checkOutHandles(const Sources& sources);

} // namespace fulcrum::script
