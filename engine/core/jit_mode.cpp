#include "core/jit_mode.hpp"

#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace fulcrum {
namespace {

constexpr const char* jitVariable = "FULCRUM_JIT";

} // namespace

JitMode chosenJitMode() {
    const char* text = std::getenv(jitVariable);
    const std::string_view word = text ? text : "";
    if (word.empty() || word == "hot") return JitMode::WhenHot;
    if (word == "never") return JitMode::Never;
    if (word == "always") return JitMode::Always;
    throw InputError(fmt::format("{} cannot be '{}'", jitVariable, word), "one of: never, hot, always");
}

void forbidJit() {
    setenv(jitVariable, "never", 1);
}

} // namespace fulcrum
