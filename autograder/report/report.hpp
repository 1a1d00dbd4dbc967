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
std::string toJunit(const runner::Grade& grade);
/// Classroom 50's result.json. It reads that platform's environment variables.
std::string toClassroom50(const runner::Grade& grade);
/// The text, and then the two lines that Autolab parses.
std::string toAutolab(const runner::Grade& grade);
std::string toPrairieLearn(const runner::Grade& grade);

/// The names that `toFormat` takes, "text" first.
std::vector<std::string> formatNames();
std::string toFormat(const runner::Grade& grade, const std::string& format, TextStyle style = {});

/// One page that works offline, with the examples of runner::addExamples as replays.
std::string toHtml(const runner::Grade& grade);

/// What a student is given in the end, after lateness and the staff's decisions.
struct Award {
    std::string student; ///< Their name and id.
    std::optional<double> score{};
    bool isExcused = false;
};

/// The same page, headed by the award in place of the tests' score.
std::string toAwardHtml(const runner::Grade& grade, const Award& award);

} // namespace fulcrum::report
