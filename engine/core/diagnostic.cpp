#include "core/diagnostic.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum {
namespace {

constexpr std::size_t longestQuote = 160;

std::string quoteWithCaret(const Diagnostic& diagnostic) {
    std::string_view line = diagnostic.sourceLine;
    auto caret = static_cast<std::size_t>(std::max(0, diagnostic.location.column - 1));
    if (caret > longestQuote) {
        const std::size_t skipped = truncated(line, caret - longestQuote / 2).size();
        line.remove_prefix(skipped);
        caret -= skipped;
    }
    line = truncated(line, longestQuote + longestQuote / 2);

    std::string text = fmt::format("{:>5} | {}\n", diagnostic.location.line, line);
    if (diagnostic.location.column == 0) return text;
    text += "      | ";
    for (const char byte : line.substr(0, caret)) {
        if (!isContinuationByte(byte)) text += byte == '\t' ? '\t' : ' ';
    }
    return text + "^\n";
}

} // namespace

Diagnostic& Diagnostic::quoting(std::string_view fileText) {
    for (int line = 1; line < location.line; ++line) {
        const std::size_t end = fileText.find('\n');
        if (end == std::string_view::npos) return *this;
        fileText.remove_prefix(end + 1);
    }
    if (location.line > 0) sourceLine = fileText.substr(0, fileText.find('\n'));
    return *this;
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity) != diagnostics.end();
}

std::string describe(const Diagnostic& diagnostic) {
    const SourceLocation& at = diagnostic.location;
    std::string text = at.file;
    if (at.line > 0) text += fmt::format(":{}", at.line);
    if (at.line > 0 && at.column > 0) text += fmt::format(":{}", at.column);
    if (!text.empty()) text += ": ";
    text += fmt::format("{}: {}\n", diagnostic.severity == Severity::Error ? "error" : "warning", diagnostic.message);
    if (!diagnostic.sourceLine.empty()) text += quoteWithCaret(diagnostic);
    if (!diagnostic.hint.empty()) text += fmt::format("  hint: {}\n", diagnostic.hint);
    for (const std::string& note : diagnostic.notes) text += fmt::format("  {}\n", note);
    return printable(text);
}

std::string describe(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += describe(diagnostic);
    return text;
}

InputError::InputError(Diagnostic diagnostic)
    : std::runtime_error(diagnostic.message), m_diagnostic(std::move(diagnostic)) {}

InputError::InputError(std::string message, std::string hint)
    : InputError(Diagnostic{.message = std::move(message), .hint = std::move(hint)}) {}

} // namespace fulcrum
