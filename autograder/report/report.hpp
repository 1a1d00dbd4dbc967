#pragma once

#include "runner/grade.hpp"

// Each of these shows all that the grade holds. For a student, pass it through runner::forStudent first.
namespace fulcrum::report {

struct TextStyle {
    bool hasColor = false;
    bool showsEverything = false; ///< Otherwise each diagnosis is explained in full only once.
};

std::string toText(const runner::Grade& grade, TextStyle style = {});
/// Fulcrum's own format; see docs/grading.md.
std::string toJson(const runner::Grade& grade);
/// Gradescope's results.json.
std::string toGradescope(const runner::Grade& grade);

/// One page that works offline, with the examples of runner::addExamples as replays.
std::string toHtml(const runner::Grade& grade);

} // namespace fulcrum::report
