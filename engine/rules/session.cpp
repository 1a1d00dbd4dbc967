// The part of Session that loads and runs rules.

#include "rules/session.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "rules/clips.hpp"

namespace fulcrum::rules {
namespace {

constexpr const char* inputName = "fulcrum-input";
constexpr std::size_t mostKeptText = 64'000;

std::string templateOf(const Concept& kind) {
    std::string text = "(deftemplate " + kind.name;
    for (const Slot& slot : kind.slots) {
        const std::string choices = slot.type == Slot::Type::Flag ? "FALSE TRUE" : join(slot.choices, " ");
        text += fmt::format(" ({} {} (type {}){})", slot.type == Slot::Type::List ? "multislot" : "slot", slot.name,
                            slot.type == Slot::Type::Number ? "NUMBER"
                            : slot.type == Slot::Type::Text ? "STRING"
                                                            : "SYMBOL",
                            choices.empty() ? "" : " (allowed-symbols " + choices + ")");
    }
    return text + ")";
}

/// CLIPS's first message, on one line, without its code or its echo of the source.
std::string firstMessageIn(std::string_view errors) {
    if (const std::size_t code = errors.find("] "); code != std::string_view::npos) errors.remove_prefix(code + 2);
    errors = errors.substr(0, std::min(errors.find("\nERROR:"), errors.find("\n[")));
    std::string message;
    for (const std::string_view word : words(errors)) message.append(message.empty() ? "" : " ").append(word);
    if (message.ends_with('.')) message.pop_back();
    return lowercase(message.substr(0, 1)) + message.substr(std::min<std::size_t>(1, message.size()));
}

} // namespace

struct Session::Routers {
    static Session& sessionOf(void* clips) { return *static_cast<Session*>(GetEnvironmentContext(clips)); }

    /// Every channel that would else be the terminal's.
    static int answers(void* /*clips*/, const char* channel) {
        constexpr std::array<std::string_view, 10> channels{inputName,  "t",       "stdin",    "stdout", "werror",
                                                            "wwarning", "wdialog", "wdisplay", "wtrace", "wclips"};
        return static_cast<int>(std::ranges::count(channels, channel));
    }

    static int print(void* clips, const char* channel, const char* text) {
        const std::string_view name = channel;
        if (name == WWARNING || name == WDIALOG) return 1;
        std::string& kept = name == WERROR ? sessionOf(clips).m_errors : sessionOf(clips).m_output;
        if (kept.size() < mostKeptText) kept += text;
        return 1;
    }

    static int read(void* clips, const char* /*channel*/) {
        Session& self = sessionOf(clips);
        const std::size_t at = self.m_inputRead++;
        return at < self.m_input.size() ? static_cast<unsigned char>(self.m_input[at]) : EOF;
    }

    static int unread(void* clips, int /*letter*/, const char* /*channel*/) {
        --sessionOf(clips).m_inputRead;
        return 1;
    }

    static void beforeFiring(void* clips, void* activation) {
        Cage::current().charge(8);
        sessionOf(clips).m_fired.emplace_back(EnvGetActivationName(clips, activation));
    }
};

Session::Session(Ontology ontology, RuleFile rules) : m_ontology(std::move(ontology)), m_rules(std::move(rules)) {
    guard([&] {
        m_clips = CreateEnvironment();
        SetEnvironmentContext(m_clips, this);
        constexpr int beforeAllOthers = 100;
        EnvAddRouter(m_clips, "fulcrum", beforeAllOthers, Routers::answers, Routers::print, Routers::read,
                     Routers::unread, nullptr);
        EnvAddBeforeRunFunction(m_clips, "fulcrum", Routers::beforeFiring, 0);
        EnvSetDynamicConstraintChecking(m_clips, TRUE);
        withholdFunctions();
        defineTemplates();
    });
    beginTurn();
    for (const Form& form : m_rules.forms()) define(form);
    guard([&] { EnvReset(m_clips); });
    for (const Fact& fact : m_ontology.facts) add(fact);
}

void Session::withholdFunctions() {
    for (const FunctionDefinition* each = GetFunctionList(m_clips); each; each = each->next) {
        if (!isAllowedFunction(ValueToString(each->callFunctionName)))
            m_withheld.emplace_back(ValueToString(each->callFunctionName));
    }
    for (const std::string& name : m_withheld) UndefineFunction(m_clips, name.c_str());
}

void Session::defineTemplates() {
    parse(templateOf({kinship, {}, {{"id"}, {"concept"}}}));
    for (const Concept& kind : m_ontology.concepts) {
        parse(templateOf(kind));
        m_templates.push_back(EnvFindDeftemplate(m_clips, kind.name.c_str()));
    }
}

void Session::parse(std::string_view text) {
    m_input = text;
    m_inputRead = 0;
    token keyword{};
    GetToken(m_clips, inputName, &keyword); // The bracket.
    GetToken(m_clips, inputName, &keyword);
    if (ParseConstruct(m_clips, ValueToString(keyword.value), inputName) != 0 && m_errors.empty())
        m_errors = "this cannot be read";
    DestroyPPBuffer(m_clips);
    m_input = {};
}

void Session::define(const Form& form) {
    const std::vector<std::string> keywords{"defrule", "deffunction", "deffacts", "deftemplate", "defglobal"};
    const auto fail = [&](std::string message, std::string hint) {
        throw InputError(m_rules.diagnose(form.begin, std::move(message), std::move(hint)));
    };
    if (std::ranges::count(keywords, form.keyword) == 0)
        fail(fmt::format("'{}' cannot start a form here", form.keyword), suggestOrList(form.keyword, keywords));
    if (form.name.find("::") != std::string::npos) fail("there are no modules here", "leave out the part up to ::");
    if (form.keyword == "deftemplate" &&
        (form.name == kinship || std::ranges::count(m_ontology.concepts, form.name, &Concept::name) > 0))
        fail(fmt::format("the ontology defines '{}' already", form.name), "");
    const auto isNamesake = [&](const Form& other) { return other.keyword == form.keyword && other.name == form.name; };
    if (form.keyword == "defrule" && std::any_of(m_rules.forms().data(), &form, isNamesake))
        fail(fmt::format("there is a rule '{}' already", form.name),
             "this one would replace it: give each its own name");
    m_defining = &form;
    guard([&] { parse(m_rules.textOf(form)); });
    m_defining = nullptr;
}

void Session::beginTurn() {
    m_cage.work = 0;
    m_cage.workLimit = limits.work;
}

void Session::refuse(std::string message, std::string hint) const {
    if (m_defining) {
        const std::size_t read = std::clamp<std::size_t>(m_inputRead, 1, m_defining->end - m_defining->begin);
        throw InputError(m_rules.diagnose(m_defining->begin + read - 1, std::move(message), std::move(hint)));
    }
    const auto culprit = std::ranges::find_if(m_rules.forms(), [&](const Form& form) {
        if (form.keyword != "defrule") return false;
        return m_errors.find("rule " + form.name + "\n") != std::string::npos ||
               (m_isRunning && !m_fired.empty() && form.name == m_fired.back());
    });
    if (culprit == m_rules.forms().end()) throw InputError(std::move(message), std::move(hint));
    throw InputError(
        m_rules.diagnose(culprit->begin, fmt::format("in the rule '{}': {}", culprit->name, message), std::move(hint)));
}

// CLIPS takes an unknown name for that of a fact without slots, and so complains of the bracket after it.
std::string Session::unknownPattern() {
    if (!m_defining || m_errors.find("syntax for defrule") == std::string::npos) return {};
    const std::string_view read = trimmed(m_rules.textOf(*m_defining).substr(0, m_inputRead));
    if (!read.ends_with('(')) return {};
    const std::string_view before = trimmed(read.substr(0, read.size() - 1));
    const std::string_view name = before.substr(before.rfind('(') + 1);
    return words(name).size() == 1 && !name.ends_with(')') ? std::string(name) : "";
}

void Session::guard(const std::function<void()>& calls) {
    if (m_breach) throw InputError(*m_breach);
    m_errors.clear();
    try {
        m_cage.enter(calls);
    } catch (const Cage::Breach& breach) {
        const std::array<std::pair<std::string, std::string>, 5> reasons{{
            {fmt::format("the rules did more than {} units of work in one step", withCommas(limits.work)),
             "look for a loop that does not end, or for patterns that share no variable and so match every combination "
             "of facts"},
            {"the rules need more than 64 MB",
             "look for patterns that share no variable, and so match every combination of facts"},
            {"calls are nested more than 1,000 deep", "look for a function that calls itself without end"},
            {"a string or a list is longer than 10,000", ""},
            {"CLIPS could not go on", ""},
        }};
        try {
            refuse(reasons[static_cast<int>(breach.kind)].first, reasons[static_cast<int>(breach.kind)].second);
        } catch (const InputError& error) {
            m_breach = error.diagnostic();
            throw;
        }
    }
    if (m_errors.empty()) return;
    SetEvaluationError(m_clips, FALSE);
    SetHaltExecution(m_clips, FALSE);
    const std::string message = firstMessageIn(m_errors);
    constexpr std::string_view missing = "missing function declaration for ";
    const std::string name = message.starts_with(missing) ? message.substr(missing.size()) : unknownPattern();
    if (name.empty())
        refuse(replaced(message, "syntax Error: Check appropriate syntax for", "this does not fit the syntax of"), "");
    if (std::ranges::count(m_withheld, name) > 0)
        refuse(fmt::format("'{}' is withheld from rules", name),
               "rules can reach no file, program or clock, and cannot change the engine");
    std::vector<std::string> concepts;
    for (const Concept& each : m_ontology.concepts) concepts.push_back(each.name);
    refuse(fmt::format("there is no function or concept '{}' here", name),
           std::ranges::count(concepts, name) > 0 ? "to add a fact, write (assert (...)) round it"
                                                  : didYouMean(name, concepts));
}

void Session::run() {
    m_fired.clear();
    m_isRunning = true;
    try {
        guard([&] { EnvRun(m_clips, limits.firings + 1); });
    } catch (const InputError&) {
        m_isRunning = false;
        throw;
    }
    m_isRunning = false;
    if (std::ssize(m_fired) <= limits.firings) return;
    std::map<std::string, int> counts;
    for (const std::string& rule : m_fired) ++counts[rule];
    const auto& [busiest, count] = *std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    m_errors = "rule " + busiest + "\n";
    refuse(fmt::format("the rules fired more than {} times in one step, this one {} times", withCommas(limits.firings),
                       withCommas(count)),
           "a rule that modifies a fact that it matches fires again, unless the change makes a pattern fail");
}

std::string Session::evaluate(const std::string& code) {
    if (RuleFile(code, "<typed>").forms().size() != 1)
        throw InputError("type one call, in brackets", "such as (assert (...))");
    const std::string printed = takeOutput();
    guard([&] {
        DATA_OBJECT result{};
        if (EnvEval(m_clips, code.c_str(), &result) != 0) PrintDataObject(m_clips, WDISPLAY, &result);
    });
    return std::exchange(m_output, printed);
}

} // namespace fulcrum::rules
