#pragma once

#include <map>
#include <string>

// The diagnoses that every assignment has.
namespace fulcrum::protocol::diagnosis {

inline constexpr const char* missingFile = "missing-file";
inline constexpr const char* compileError = "compile-error";
inline constexpr const char* missingFunction = "missing-function";
inline constexpr const char* scriptError = "script-error";
inline constexpr const char* stepBudget = "step-budget";
inline constexpr const char* memoryBudget = "memory-budget";
inline constexpr const char* cpuLimit = "cpu-limit";

/// Each name with its fixed text.
std::map<std::string, std::string> builtIn();

} // namespace fulcrum::protocol::diagnosis
