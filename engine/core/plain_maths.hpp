// glibc has a second sin, exp and so on for processors with fused multiply-add, and their last bits differ. Box2D and
// the other libraries call them too, so only its own setting can make a grade the same on every processor.
#pragma once

#include <string>

namespace fulcrum {

/// For a new process's environment.
inline constexpr const char* plainMaths = "GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4";

/// Replaces this process by one that has that setting and this argument. Returns if it has the setting already.
void restartWithPlainMaths(const std::string& program, const std::string& argument);

} // namespace fulcrum
