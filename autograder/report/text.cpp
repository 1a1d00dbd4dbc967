#include "core/text.hpp"
#include "core/decode.hpp"
#include "report/feedback.hpp"
#include "report/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace fulcrum::report {
namespace {

using runner::Grade;
using runner::TestResult;

constexpr std::size_t lineWidth = 100;

// Select Graphic Rendition codes.
constexpr int bold = 1;
constexpr int red = 31;
constexpr int green = 32;
constexpr int yellow = 33;

std::string styled(std::string_view text, int code, TextStyle style) {
    return style.hasColor ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string outOf(double score, double points) {
    return fmt::format("{}/{}", formatPoints(score), formatPoints(points));
}

std::string statusOf(const TestResult& test, TextStyle style) {
    if (test.isPassed()) return styled("pass ", green, style);
    if (test.isFault()) return styled("FAULT", yellow, style);
    return test.score() > 0 ? styled("PART ", yellow, style) : styled("FAIL ", red, style);
}

std::string headingOf(const std::string& task, const Grade& grade, TextStyle style) {
    Grade part;
    std::ranges::copy_if(grade.tests, std::back_inserter(part.tests),
                         [&](const TestResult& test) { return test.task == task; });
    return fmt::format("\n{}  {}\n", styled(printable(task), bold, style), outOf(part.score(), part.maxScore()));
}

std::string testLines(const Grade& grade, TextStyle style) {
    std::string text;
    std::set<std::string> explained;
    const std::string* task = nullptr;
    for (const TestResult& test : grade.tests) {
        if (!task || *task != test.task) text += test.task.empty() ? "\n" : headingOf(test.task, grade, style);
        task = &test.task;
        text += fmt::format("  {} {:>7}  {}{}\n", statusOf(test, style), outOf(test.score(), test.points),
                            printable(test.name), test.isHidden ? " (hidden)" : "");
        const bool isFirstOfItsKind = explained.insert(test.outcome.diagnosis).second;
        const Detail detail = style.showsEverything ? Detail::All : isFirstOfItsKind ? Detail::Full : Detail::Brief;
        const std::string details = feedback(test, detail);
        if (!details.empty()) text += indented(wrapped(details, lineWidth), std::string(10, ' '));
    }
    return text;
}

} // namespace

std::string toText(const Grade& grade, TextStyle style) {
    std::string text = styled(printable(grade.title), bold, style) + '\n';
    if (std::ranges::any_of(grade.tests, &TestResult::isHidden)) {
        text += fmt::format("Student: {}\n", printable(validUtf8(grade.student)));
    }
    if (grade.loading.verdict == protocol::Verdict::Passed) text += testLines(grade, style);
    if (const std::string words = overview(grade); !words.empty()) text += '\n' + words;
    if (grade.hasFault()) return text;

    const std::string score = fmt::format("Score: {}", outOf(grade.score(), grade.maxScore()));
    return text + fmt::format("\n{} ({} of {} passed)\n", styled(score, bold, style),
                              std::ranges::count_if(grade.tests, &TestResult::isPassed),
                              counted(grade.tests.size(), "test"));
}

} // namespace fulcrum::report
