#include "script/source/compiler_messages.hpp"

#include "core/text.hpp"
#include "script/source/hints.hpp"

#include <algorithm>
#include <utility>

namespace fulcrum::script {
namespace {

/// Later ones mostly follow from the first.
constexpr int mostErrors = 8;
constexpr std::size_t mostDiagnostics = 30;
constexpr std::size_t mostNotes = 8;
constexpr std::size_t longestMessage = 300;

} // namespace

CompilerMessages::CompilerMessages(asIScriptEngine& engine, const Sources& sources, const Catalog& catalog,
                                   const Topics& topics)
    : m_engine(engine), m_sources(sources), m_catalog(catalog), m_topics(topics) {
    m_engine.SetMessageCallback(asFUNCTION(onMessage), this, asCALL_CDECL);
}

CompilerMessages::~CompilerMessages() {
    m_engine.ClearMessageCallback();
}

void CompilerMessages::onMessage(const asSMessageInfo* message, CompilerMessages* self) {
    self->add(*message);
}

void CompilerMessages::add(const asSMessageInfo& message) {
    std::string text(truncated(message.message, longestMessage));
    if (text.empty() || text.starts_with("Compiling ")) return;
    if (message.type == asMSGTYPE_INFORMATION && message.row == 0 && !*message.section) {
        m_nextHint = std::move(text); // A container is saying why it refuses a subtype.
        return;
    }
    if (message.type == asMSGTYPE_INFORMATION || text.starts_with("Instead found")) {
        if (!m_keptLast) return;
        Diagnostic& last = m_diagnostics.back();
        if (text.starts_with("Instead found")) {
            last.message += ", but found" + text.substr(std::string_view("Instead found").size());
        } else if (last.notes.size() < mostNotes) {
            last.notes.push_back(std::move(text));
        }
        return;
    }
    std::string hint = std::exchange(m_nextHint, {});
    // Every local starts at zero, so this is left only for one that is read in its own initialiser.
    const bool isUnset = text.ends_with("is not initialized.");
    if (isUnset && m_errorCount > 0) return; // Its initialiser did not compile.
    const bool isError = message.type == asMSGTYPE_ERROR || isUnset;
    const bool repeatsLine = !m_diagnostics.empty() && m_diagnostics.back().severity == Severity::Error &&
                             m_diagnostics.back().location.line == message.row &&
                             m_diagnostics.back().location.file == message.section;
    m_keptLast = !repeatsLine && (isError ? m_errorCount++ < mostErrors : m_diagnostics.size() < mostDiagnostics);
    if (!m_keptLast) return;
    if (text.size() > 1 && text[1] >= 'a') text.front() = lowercase(text).front();
    if (text.ends_with('.')) text.pop_back();
    m_diagnostics.push_back({std::move(text),
                             {message.section, message.row, message.col},
                             std::move(hint),
                             isError ? Severity::Error : Severity::Warning});
}

Diagnostics CompilerMessages::take() {
    for (Diagnostic& diagnostic : m_diagnostics) {
        SourceLocation& at = diagnostic.location;
        const auto source = std::ranges::find(m_sources, at.file, [](const auto& each) { return each->name(); });
        if (source == m_sources.end()) continue;
        at.column = (*source)->writtenColumn(at.line, at.column);
        improve(diagnostic, {**source, m_sources, m_catalog, m_topics});
        diagnostic.quoting((*source)->text());
    }
    return std::move(m_diagnostics);
}

} // namespace fulcrum::script
