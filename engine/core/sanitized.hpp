#pragma once

namespace fulcrum {

/// Whether this is a build with AddressSanitizer, which is for finding faults and never for grading.
#ifdef FULCRUM_SANITIZE
constexpr bool isSanitized = true;
#else
constexpr bool isSanitized = false;
#endif

} // namespace fulcrum
