#pragma once

#include <cstdint>
#include <string>

namespace fulcrum::support {

/// A random script that compiles and ends. It prints much of what it works out, and raises and catches many errors.
std::string generateScript(std::uint64_t seed);

} // namespace fulcrum::support
