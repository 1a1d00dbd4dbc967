#pragma once

#include <cstdint>

namespace fulcrum::script {

/// What this thread has allocated and not freed, through `new` or through AngelScript. Linking this replaces the
/// global operator new, since AngelScript's own hooks miss the contents of strings.
std::int64_t bytesInUse();

/// Has AngelScript allocate through the tally. Call it before the first engine is made.
void tallyAngelScript();

} // namespace fulcrum::script
