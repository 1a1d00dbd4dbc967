#pragma once

#include <cstdint>

namespace fulcrum::sandbox {

// Both apply to this process for good, and throw std::system_error if the system refuses.

/// Backstops behind the script budgets. `memoryBytes` is the script's budget, to which this adds room for the engine.
void limitResources(std::int64_t cpuSeconds, std::int64_t memoryBytes);

/// Allows only memory, none of it writable and executable at once, and the files that are already open. Any other
/// system call ends the process.
void forbidSystemCalls();

} // namespace fulcrum::sandbox
