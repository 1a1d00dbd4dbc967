#pragma once

#include "script/host.hpp"
#include "script/inspect/value.hpp"

namespace fulcrum::script {

/// Runs what a person types against a host's live scripts, and looks into values. No error in that stops the host.
/// It may be used between calls, or from an Observer. It and the values that it gives must not outlive the host.
class Evaluator {
public:
    static constexpr std::int64_t mostSteps = 20'000'000;

    struct Reply {
        std::string text; ///< The value or the error; empty for a statement.
        bool isError = false;
    };

    /// The code sees that module's globals.
    explicit Evaluator(Host& host, Role role = Role::Main) : m_host(host), m_role(role) {}
    Evaluator(const Evaluator&) = delete;
    ~Evaluator();

    /// An expression, statements, or the declaration of a global or a function, which then lasts.
    Reply run(const std::string& code);
    /// It may name `locals`, which hide globals and those before them; `this` may be one. Throws InputError.
    Value valueOf(const std::string& expression, const std::vector<Variable>& locals = {});

    /// Compiles a whole function that sees the module's globals, but is not one of them. Throws InputError.
    asIScriptFunction& function(const std::string& code);

    /// On one line.
    std::string describe(const Value& value, int depth = 0);
    /// Members, properties or elements: at most `count`, from `first`.
    std::vector<Variable> childrenOf(const Value& value, std::size_t first = 0, std::size_t count = SIZE_MAX);
    /// How many elements it has, if it is a container.
    static std::optional<std::size_t> lengthOf(const Value& value);
    bool hasChildren(const Value& value) const;

    /// The words that could finish the last one of `line`, sorted.
    std::vector<std::string> completions(const std::string& line);

private:
    asIScriptModule& module() const;
    const Topics& topics() const;
    void install(const std::string& code);
    /// Null if it does not compile; `m_errors` then says why.
    asIScriptFunction* compile(const std::string& code, asDWORD flags = 0);
    asIScriptFunction* compileExpression(const std::string& expression, const std::vector<const Variable*>& used);
    /// Throws InputError for a script error.
    Value execute(asIScriptFunction& function, const std::vector<const Variable*>& used);
    void guarded(const std::function<void()>& work);
    bool declare(const std::string& code);
    std::vector<std::string> propertiesOf(const asITypeInfo& type) const;
    std::vector<std::string> membersOf(const std::string& expression);

    Host& m_host;
    Role m_role;
    Diagnostics m_errors;
    std::map<std::string, asIScriptFunction*> m_compiled; ///< By their code.
    std::map<std::string, Diagnostics> m_errorsByCode;    ///< For what does not compile.
};

} // namespace fulcrum::script
