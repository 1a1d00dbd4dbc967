#include "script/inspect/profiler.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::script {
namespace {

using Costs = std::vector<std::pair<std::int64_t, std::string>>;

std::string tableOf(Costs costs, std::string_view heading, std::int64_t total) {
    constexpr std::size_t mostRows = 12;
    std::ranges::stable_sort(costs, std::greater{}, [](const auto& row) { return row.first; });
    std::string text = fmt::format("{:>14}  {:>6}  {}\n", "Steps", "Share", heading);
    for (std::size_t row = 0; row < std::min(costs.size(), mostRows); ++row) {
        const auto& [steps, what] = costs[row];
        text += fmt::format("{:>14}  {:>5.1f}%  {}\n", withCommas(steps),
                            100 * static_cast<double>(steps) / static_cast<double>(total), what);
    }
    return costs.size() > mostRows ? text + fmt::format("{:24}and {} more\n", "", costs.size() - mostRows) : text;
}

} // namespace

std::string nameOf(const asIScriptFunction& function) {
    const std::string name = function.GetName() ? function.GetName() : "";
    if (name.empty()) return "(a global's initialiser)";
    if (name.starts_with('$')) return "(lambda)";
    const std::string owner = function.GetObjectName()  ? function.GetObjectName()
                              : function.GetNamespace() ? function.GetNamespace()
                                                        : "";
    return owner.empty() ? name : owner + "::" + name;
}

void Profiler::onCompiled(Host& host, Role role) {
    m_known.clear();
    for (const auto& source : host.sources(role)) m_textsByFile[source->name()] = source->text();
}

void Profiler::onSteps(Host& /*host*/, asIScriptContext& context, Role payer, std::int64_t count, bool /*isNative*/) {
    if (m_payer && payer != m_payer) return;
    // The code that AngelScript makes for itself has no lines, and counts for its caller.
    for (asUINT level = 0; level < context.GetCallstackSize(); ++level) {
        const asIScriptFunction* function = context.GetFunction(level);
        const char* file = nullptr;
        const int line =
            function && function->GetFuncType() == asFUNC_SCRIPT ? context.GetLineNumber(level, nullptr, &file) : 0;
        if (line <= 0 || !file) continue;
        Function*& known = m_known[function];
        if (!known) known = &m_byFileAndName.try_emplace({file, nameOf(*function)}, Function{file, {}}).first->second;
        known->stepsByLine[line] += count;
        return;
    }
}

std::string Profiler::report() const {
    Costs functions;
    std::map<std::pair<std::string, int>, std::int64_t> byLine;
    std::int64_t total = 0;
    for (const auto& [key, function] : m_byFileAndName) {
        std::int64_t& sum = functions.emplace_back(0, fmt::format("{}  ({})", key.second, function.file)).first;
        for (const auto& [line, steps] : function.stepsByLine) {
            sum += steps;
            byLine[{function.file, line}] += steps;
        }
        total += sum;
    }
    if (total == 0) return "No steps were taken.\n";
    Costs lines;
    for (const auto& [place, steps] : byLine) {
        const auto text = m_textsByFile.find(place.first);
        Diagnostic quoted{"", {place.first, place.second, 1}};
        if (text != m_textsByFile.end()) quoted.quoting(text->second);
        lines.emplace_back(steps, fmt::format("{}:{}  {}", place.first, place.second,
                                              printable(truncated(trimmed(quoted.sourceLine), 70))));
    }
    return counted(total, "step") + " in all\n" + tableOf(std::move(functions), "Function", total) + '\n' +
           tableOf(std::move(lines), "Line", total);
}

} // namespace fulcrum::script
