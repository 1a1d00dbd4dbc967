#pragma once

#include <cstdint>

namespace fulcrum {

/// When a script's functions become machine code. Nothing but speed depends on it.
enum class JitMode : std::uint8_t { Never, WhenHot, Always };

/// From FULCRUM_JIT, which is `never`, `hot` (the default) or `always`. Throws InputError for another word.
JitMode chosenJitMode();

/// Sets that variable to `never`, for this process and those that it starts. Call it before any thread starts.
void forbidJit();

} // namespace fulcrum
