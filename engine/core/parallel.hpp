#pragma once

#include <functional>

namespace fulcrum {

/// Calls `work` once for each index, on `jobs` threads or, for 0, one for each core. After an exception no more is
/// begun, and it comes out when all threads have finished.
void inParallel(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work);

} // namespace fulcrum
