#pragma once

namespace fulcrum::script {

class Source;

/// AngelScript reads `-x ** 2` as `(-x) ** 2`, and `a ** b ** c` from the left, unlike mathematics and Python. Throws
/// InputError for either, so that the author adds brackets. The source's brackets must match.
void checkPowers(const Source& source);

} // namespace fulcrum::script
