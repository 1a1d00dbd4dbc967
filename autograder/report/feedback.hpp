#pragma once

#include "runner/grade.hpp"

// The wording that every format shares. Each text is plain, safe for a terminal, and empty or ends in a newline.
namespace fulcrum::report {

inline constexpr const char* outputIsCut = "(It printed more than is kept.)\n";

/// 2, 2.5 or 2.25.
std::string formatPoints(double points);

/// What holds for the whole submission: a fault, why it could not be loaded, its warnings, that it is practice.
std::string overview(const runner::Grade& grade);

enum class Detail : std::uint8_t {
    Brief, ///< What went wrong.
    Full,  ///< And the picture, the advice and the end of what was printed.
    All,   ///< And all that was printed.
};

std::string feedback(const runner::TestResult& test, Detail detail);

} // namespace fulcrum::report
