#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace fulcrum::similar {

/// A short run of code inside one function. Names, literals, comments, braces and layout do not change its hash, but
/// the pattern in which names repeat does.
struct Fingerprint {
    std::uint64_t hash = 0;
    int firstLine = 0;
    int lastLine = 0;
};

/// One for each place in the text, in order. Lines that cannot be read as AngelScript are left out. `mayBeRules` is
/// for an assignment that has rules handed in; in any other, a comment that looks like a rule must hide nothing.
std::vector<Fingerprint> fingerprintsOf(std::string text, bool mayBeRules);

} // namespace fulcrum::similar
