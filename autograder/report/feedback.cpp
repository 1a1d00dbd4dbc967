#include "report/feedback.hpp"

#include "assignment/solution.hpp"
#include "core/decode.hpp"
#include "core/text.hpp"
#include "protocol/diagnoses.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::report {
namespace {

using protocol::Outcome;
using protocol::Verdict;

std::string cleaned(std::string_view text) {
    return printable(validUtf8(text));
}

std::string asLines(std::string_view text) {
    return text.empty() ? "" : indented(text, "");
}

std::string whatWentWrong(const Outcome& outcome) {
    return asLines(outcome.message) + describe(outcome.errors);
}

std::string printed(const Outcome& outcome, Detail detail) {
    constexpr std::size_t mostLines = 10;
    constexpr std::size_t longestLine = 200;
    if (outcome.output.empty()) return {};
    const std::string cut = outcome.isOutputCut ? outputIsCut : "";
    if (detail == Detail::All) return "It printed:\n" + indented(outcome.output, "  ") + cut;

    std::vector<std::string_view> lines = split(outcome.output, "\n");
    if (lines.back().empty()) lines.pop_back();
    const std::size_t skipped = lines.size() - std::min(lines.size(), mostLines);
    std::string text = skipped > 0 ? fmt::format("It printed {}, then:\n", counted(skipped, "line")) : "It printed:\n";
    for (std::size_t index = skipped; index < lines.size(); ++index) {
        text += fmt::format("  {}\n", truncated(lines[index], longestLine));
    }
    return text + cut;
}

} // namespace

std::string formatPoints(double points) {
    return fmt::format("{}", points);
}

std::string overview(const runner::Grade& grade) {
    std::vector<std::string> paragraphs;
    if (grade.hasFault()) {
        paragraphs.emplace_back("The grader itself failed, so there is no score yet. This is not a zero: tell the "
                                "course staff.\n");
    }
    const Outcome& loading = grade.loading;
    if (loading.verdict != Verdict::Passed) {
        const std::string cause = whatWentWrong(loading);
        paragraphs.push_back("No test could run.\n" +
                             (cause.empty() ? asLines(protocol::diagnosis::builtIn()[loading.diagnosis]) : cause));
    }
    if (!loading.warnings.empty()) paragraphs.push_back(describe(loading.warnings));
    for (const std::string& note : grade.notes) paragraphs.push_back(asLines(note));
    if (grade.lacksHiddenTests) {
        paragraphs.push_back(fmt::format("This is a practice grade, of the public tests alone: {}.\n",
                                         assignment::whoHasTheRest(grade.assignment)));
    } else if (grade.isPractice) {
        paragraphs.emplace_back("This is a practice grade: there is no course secret, so the hidden tests ran on cases "
                                "that anyone can make.\n");
    }
    return cleaned(join(paragraphs, "\n"));
}

std::string feedback(const runner::TestResult& test, Detail detail) {
    const Outcome& outcome = test.outcome;
    if (test.isPassed()) return detail == Detail::All ? cleaned(printed(outcome, detail)) : "";
    std::string text = whatWentWrong(outcome);
    if (test.isFault()) return cleaned("The grader failed on this test.\n" + text);

    const std::string advice = test.advice.empty() ? "" : fmt::format("[{}] {}\n", outcome.diagnosis, test.advice);
    if (text.empty()) text = advice;
    if (detail == Detail::Brief) return cleaned(text);
    const bool needsAdvice = !outcome.message.empty();
    if (!outcome.picture.empty()) text += '\n' + indented(outcome.picture, "  ") + (needsAdvice ? "\n" : "");
    if (needsAdvice) text += advice;
    return cleaned(text + printed(outcome, detail));
}

} // namespace fulcrum::report
