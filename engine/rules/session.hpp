#pragma once

#include "rules/cage.hpp"
#include "rules/ontology.hpp"
#include "rules/rule_file.hpp"

#include <optional>
#include <utility>

namespace fulcrum::rules {

/// Rules and their facts, in CLIPS. Functions throw InputError, placed in the rules' file where that is known. Once a
/// limit on work or memory has been passed, all do.
class Session {
public:
    struct Limits {
        int firings = 10'000;
        int work = 2'000'000; ///< As a Cage counts it.
    };
    /// A fact as it is now. A change gives it a new, higher number.
    struct Known {
        std::int64_t number;
        Fact fact;
    };

    /// The ontology's facts, and those of any deffacts, are there at once.
    Session(Ontology ontology, RuleFile rules);
    Session(const Session&) = delete;

    const Ontology& ontology() const { return m_ontology; }
    /// Starts the limits afresh.
    void beginTurn();
    /// Since then.
    std::int64_t work() const { return m_cage.work; }

    /// Oldest first. Those numbered up to `knownUpTo` come without their values.
    std::vector<Known> factsOf(std::size_t kind, std::int64_t knownUpTo = -1);
    /// Whether there are just so many, and none is numbered higher.
    bool isUnchanged(std::size_t kind, std::size_t count, std::int64_t knownUpTo) const;
    /// Nothing if there is no fact of that concept with that id.
    std::optional<Known> find(std::size_t kind, const std::string& id);
    /// These return the fact's number, or -1 if an equal one is there already.
    std::int64_t add(const Fact& fact);
    std::int64_t replace(std::int64_t number, const Fact& fact);
    void remove(const Known& known);
    /// One call in the rules' own language, as an instructor types it. Returns its value.
    std::string evaluate(const std::string& code);

    /// Fires rules until none is left to.
    void run();
    /// In the latest run.
    const std::vector<std::string>& fired() const { return m_fired; }
    /// What rules have printed since the last call.
    std::string takeOutput() { return std::exchange(m_output, {}); }

    Limits limits;

private:
    struct Routers;

    /// Runs calls of CLIPS, and turns what goes wrong in them into an InputError.
    void guard(const std::function<void()>& calls);
    void withholdFunctions();
    void defineTemplates();
    void define(const Form& form);
    void parse(std::string_view text);
    /// The name, if a syntax error came of a pattern whose concept there is not.
    std::string unknownPattern();
    [[noreturn]] void refuse(std::string message, std::string hint) const;
    std::int64_t insert(const Fact& fact);
    /// Adds or removes what says which concepts a fact belongs to.
    void noteKinship(const Fact& fact, bool holds);

    Ontology m_ontology;
    RuleFile m_rules;
    Cage m_cage;
    void* m_clips = nullptr; ///< The cage owns it.
    std::vector<void*> m_templates;
    std::vector<std::string> m_withheld;
    std::optional<Diagnostic> m_breach;

    std::string_view m_input; ///< What CLIPS is parsing.
    std::size_t m_inputRead = 0;
    const Form* m_defining = nullptr;
    std::string m_errors;
    std::string m_output;
    std::vector<std::string> m_fired;
    bool m_isRunning = false;
};

} // namespace fulcrum::rules
