// The part of Host that turns what goes wrong in a running script into a Failure.

#include "core/text.hpp"
#include "script/host.hpp"

#include <fmt/core.h>

namespace fulcrum::script {
namespace {

struct Explanation {
    std::string_view angelScriptSays;
    const char* message;
    const char* hint;
};

constexpr std::string_view nullAccess = "Null pointer access";

constexpr std::array explanations{
    Explanation{nullAccess, "a handle on this line is null",
                "test it with 'is null' first; to point a handle at an object, write '@handle = object'"},
    Explanation{"Divide by zero", "division by zero", ""},
    Explanation{"Overflow in integer division", "this division overflows an integer", ""},
    Explanation{"Overflow in exponent operation", "this power is too large for its type", ""},
    Explanation{"Stack overflow", "functions have called each other too deeply (the limit is 10,000 calls)",
                "look for recursion that never reaches its base case"},
    Explanation{"Too many nested calls", "constructors, destructors or callbacks have set each other off too deeply",
                "look for one that causes itself to run again"},
};

constexpr std::string_view unboundImport = "Unbound function called";

Diagnostic explain(std::string_view exception) {
    for (const Explanation& each : explanations) {
        if (exception == each.angelScriptSays) return {.message = each.message, .hint = each.hint};
    }
    return {std::string(exception)};
}

/// A global's initialiser is the only outermost function with no name.
bool isInitialisingGlobal(asIScriptContext& context) {
    const asIScriptFunction* outermost = context.GetFunction(context.GetCallstackSize() - 1);
    return outermost && (!outermost->GetName() || !*outermost->GetName());
}

const Source* findSource(const Sources& sources, std::string_view name) {
    for (const auto& source : sources) {
        if (source->name() == name) return source.get();
    }
    return nullptr;
}

/// Folds the repeats of a recursion, and keeps the innermost few.
void addCallers(Diagnostic& diagnostic, const std::vector<std::string>& callers) {
    constexpr std::size_t mostNotes = 8;
    for (std::size_t first = 0, end = 0; first < callers.size(); first = end) {
        if (diagnostic.notes.size() == mostNotes) {
            return diagnostic.notes.push_back(fmt::format("and {}", counted(callers.size() - first, "more call")));
        }
        while (end < callers.size() && callers[end] == callers[first]) ++end;
        const std::string repeats = end - first > 1 ? fmt::format(", {} times", withCommas(end - first)) : "";
        diagnostic.notes.push_back(callers[first] + repeats);
    }
}

} // namespace

void Host::fail(Failure failure) {
    if (!m_isHalted) m_failure = std::move(failure);
    halt();
}

void Host::fail(Failure::Kind kind, Role blame, Diagnostic diagnostic) {
    if (m_isHalted) return;
    locate(diagnostic, blame);
    fail({kind, blame, {std::move(diagnostic)}});
}

void Host::recover() {
    if (!m_stepsPerCall || m_callDepth > 0) return;
    Account& main = account(Role::Main);
    main.limitedAt = stepsUsed(Role::Main);
    main.limit = main.limitedAt + std::min(*m_stepsPerCall, unlimited - main.limitedAt);
    if (!m_failure || (m_failure->kind != Failure::Kind::Script && m_failure->kind != Failure::Kind::Steps)) return;
    for (Diagnostic& error : m_failure->diagnostics) warn(std::move(error));
    m_failure.reset();
    m_isHalted = false;
}

void Host::unwindIfFailed() const {
    if (m_isHalted) throw Unwind{};
}

void Host::stop(Diagnostics reasons) {
    fail({Failure::Kind::Stopped, Role::Main, std::move(reasons)});
    throw Unwind{};
}

void Host::locate(Diagnostic& diagnostic, Role blame) const {
    asIScriptContext* context = asGetActiveContext();
    if (!context || context->GetEngine() != m_engine) return;
    std::vector<std::string> callers;
    for (asUINT level = 0; level < context->GetCallstackSize(); ++level) {
        const asIScriptFunction* function = context->GetFunction(level);
        if (!function || function->GetFuncType() != asFUNC_SCRIPT) continue;
        int column = 0;
        const char* section = nullptr;
        const int line = context->GetLineNumber(level, &column, &section);
        // Only the blamed module's own files: a student is not shown the lines of a test.
        const Source* source = section && line > 0 ? findSource(sources(blame), section) : nullptr;
        if (!source) continue;
        if (diagnostic.location.file.empty()) {
            diagnostic.location = {source->name(), line, source->writtenColumn(line, column)};
            diagnostic.quoting(source->text());
        } else {
            const std::string_view name = function->GetName() ? function->GetName() : "";
            const bool isAnonymous = name.empty() || name.starts_with('$');
            callers.push_back(fmt::format("called from {}:{}{}{}", source->name(), line, isAnonymous ? "" : " in ",
                                          isAnonymous ? "" : name));
        }
    }
    const std::vector<std::string> ownNotes = std::exchange(diagnostic.notes, {});
    addCallers(diagnostic, callers);
    diagnostic.notes.insert(diagnostic.notes.end(), ownNotes.begin(), ownNotes.end());
}

void Host::onNativeException(asIScriptContext* context, Host* host) {
    try {
        throw;
    } catch (const InputError& error) {
        host->m_nativeError = error.diagnostic();
        context->SetException(error.what());
        return;
    } catch (const Unwind&) {
        // The failure is already recorded.
    } catch (const std::bad_alloc&) {
        host->checkMemory(host->m_options.memoryBytes);
    } catch (const std::exception& error) {
        host->fail(Failure::Kind::Fault, host->payer(), {error.what()});
    }
    context->SetException("stopped", false);
}

void Host::onException(asIScriptContext* context, Host* host) {
    const std::optional<Diagnostic> nativeError = std::exchange(host->m_nativeError, std::nullopt);
    if (host->m_isHalted) return;
    const Role role = host->culprit();
    Diagnostic error = nativeError ? *nativeError : explain(context->GetExceptionString());
    if (context->GetExceptionString() == nullAccess && isInitialisingGlobal(*context)) {
        error.hint =
            "this ran to initialise a global, and the globals after that one do not exist yet; declare those "
            "first (a file's own come before those of the files that it includes), or move the work into a function";
    }
    const bool isMissing = context->GetExceptionString() == unboundImport && host->payer() == Role::Main;
    if (isMissing) {
        host->locate(error, Role::Main);
        error = host->describeMissingImport(error.sourceLine);
    }
    if (context->WillExceptionBeCaught()) {
        if (!isMissing) host->locate(error, role);
        const std::string text = fmt::format("{}{}: {}", error.location.file,
                                             isMissing ? "" : fmt::format(":{}", error.location.line), error.message);
        host->account(Role::Main).caughtError = host->account(role).caughtError = text;
        return;
    }
    if (Observer* observer = host->m_options.observer; observer && !isMissing)
        observer->onError(*host, *context, error);
    if (isMissing) return host->fail({Failure::Kind::Missing, Role::Guest, {std::move(error)}});
    host->fail(Failure::Kind::Script, role, std::move(error));
}

void Host::noteOnFailure(std::string note) {
    if (m_failure && !m_failure->diagnostics.empty()) m_failure->diagnostics.front().notes.push_back(std::move(note));
}

} // namespace fulcrum::script
