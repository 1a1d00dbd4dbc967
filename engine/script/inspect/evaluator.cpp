#include "script/inspect/evaluator.hpp"

#include "core/text.hpp"
#include "script/catalog/installer.hpp"
#include "script/source/compiler_messages.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::script {
namespace {

constexpr const char* typedSection = "<typed>";
constexpr const char* keeperDeclaration = "void keepTyped_(const ?&in)";

thread_local Value keptValue;

void keepTyped(void* address, int typeId) {
    keptValue = Value::keep(Host::current().engine(), address, typeId);
}

/// `this` is a keyword, so it cannot name a parameter.
std::string withoutThis(const std::string& code) {
    std::string renamed;
    const char* copied = code.data();
    for (const Token& token : tokenize(code, typedSection)) {
        if (token != "this") continue;
        renamed.append(copied, token.text.data() + token.text.size()).append("_");
        copied = token.text.data() + token.text.size();
    }
    return renamed + copied;
}

std::string parameterFor(const Variable& variable) {
    const Value& value = variable.value;
    const bool isCounted = value.isCounted();
    const std::string type =
        value.engine->GetTypeDeclaration(isCounted ? value.type()->GetTypeId() : value.typeId, true);
    return fmt::format(fmt::runtime(isCounted ? "{}@ {}" : "{}&in {}"), type, withoutThis(variable.name));
}

[[noreturn]] void refuseWith(const Diagnostics& errors) {
    const auto first = std::ranges::find(errors, Severity::Error, &Diagnostic::severity);
    if (first == errors.end()) throw InputError("this is not something that can be run");
    const bool isInTyped = first->location.file.empty() || first->location.file == typedSection;
    throw InputError(isInTyped ? first->message
                               : fmt::format("{}:{}: {}", first->location.file, first->location.line, first->message),
                     first->hint);
}

} // namespace

Evaluator::~Evaluator() {
    for (const auto& [code, function] : m_compiled) function->Release();
}

asIScriptModule& Evaluator::module() const {
    if (asIScriptModule* found = m_host.module(m_role)) return *found;
    throw InputError("there is no script");
}

const Topics& Evaluator::topics() const {
    return m_role == Role::Main ? m_host.m_options.main.topics : m_host.m_options.guest.topics;
}

void Evaluator::install(const std::string& code) {
    const Source checked(typedSection, code); // It refuses nesting that would crash the compiler.
    std::unordered_set<std::string_view> words{"string", "array"};
    for (const std::string_view word : identifiersIn(code)) {
        const auto known = std::ranges::find(m_host.m_laterWords, word);
        words.insert(known != m_host.m_laterWords.end() ? *known : m_host.m_laterWords.emplace_back(word));
    }
    m_host.m_installer->installFor(words);
    asIScriptEngine& engine = m_host.engine();
    if (engine.GetGlobalFunctionByDecl(keeperDeclaration)) return;
    engine.SetDefaultAccessMask(mainAccess | guestAccess);
    engine.RegisterGlobalFunction(keeperDeclaration, asFUNCTION(keepTyped), asCALL_CDECL);
}

asIScriptFunction* Evaluator::compile(const std::string& code, asDWORD flags) {
    const bool isRemembered = flags == 0;
    if (isRemembered && m_compiled.contains(code)) return m_compiled[code];
    if (isRemembered && m_errorsByCode.contains(code)) {
        m_errors = m_errorsByCode[code];
        return nullptr;
    }
    install(code);
    CompilerMessages messages(m_host.engine(), m_host.sources(m_role), m_host.m_catalog, topics());
    asIScriptFunction* function = nullptr;
    if (module().CompileFunction(typedSection, code.c_str(), 0, flags, &function) < 0) {
        m_errors = m_errorsByCode[code] = messages.take();
        return nullptr;
    }
    return m_compiled[code] = function;
}

asIScriptFunction& Evaluator::function(const std::string& code) {
    asIScriptFunction* compiled = compile(code);
    if (!compiled) refuseWith(m_errors);
    return *compiled;
}

asIScriptFunction* Evaluator::compileExpression(const std::string& expression,
                                                const std::vector<const Variable*>& used) {
    std::vector<std::string> parameters;
    for (const Variable* variable : used) parameters.push_back(parameterFor(*variable));
    // As a handle if it can be one, since the object may be null or impossible to copy.
    for (const char* form : {"@", ""}) {
        const std::string code = fmt::format("void typed({}) {{ keepTyped_({}({}\n)); }}", join(parameters, ", "), form,
                                             withoutThis(expression));
        if (asIScriptFunction* function = compile(code)) return function;
    }
    return nullptr;
}

void Evaluator::guarded(const std::function<void()>& work) {
    if (m_host.isHalted()) throw InputError("the script has stopped");
    Observer* const observer = std::exchange(m_host.m_options.observer, nullptr);
    const auto stepsPerCall = std::exchange(m_host.m_stepsPerCall, std::nullopt);
    std::array<std::array<std::int64_t, 4>, 2> budgets{};
    for (const Role role : {Role::Main, Role::Guest}) {
        Host::Account& each = m_host.account(role);
        budgets[static_cast<std::size_t>(role)] = {each.fuel, each.granted, each.limit, each.limitedAt};
        each.limitedAt = m_host.stepsUsed(role);
        each.limit = each.limitedAt + mostSteps;
    }
    work();
    for (const Role role : {Role::Main, Role::Guest}) {
        Host::Account& each = m_host.account(role);
        const auto [fuel, granted, limit, limitedAt] = budgets[static_cast<std::size_t>(role)];
        std::tie(each.fuel, each.granted, each.limit, each.limitedAt) = std::tie(fuel, granted, limit, limitedAt);
    }
    m_host.m_options.observer = observer;
    m_host.m_stepsPerCall = stepsPerCall;
    m_host.m_isHalted = false;
    if (const std::optional<Failure> failure = std::exchange(m_host.m_failure, std::nullopt))
        refuseWith(failure->diagnostics);
}

Value Evaluator::execute(asIScriptFunction& function, const std::vector<const Variable*>& used) {
    keptValue = {&m_host.engine()};
    guarded([&] {
        // A context of its own, since the running one may be stopped in the middle of a statement.
        asIScriptContext* context = m_host.engine().RequestContext();
        context->Prepare(&function);
        for (asUINT index = 0; index < used.size(); ++index) {
            const Value& value = used[index]->value;
            value.isCounted() ? context->SetArgObject(index, value.object())
                              : context->SetArgAddress(index, value.address);
        }
        context->Execute();
        m_host.engine().ReturnContext(context);
    });
    return std::exchange(keptValue, {});
}

Value Evaluator::valueOf(const std::string& expression, const std::vector<Variable>& locals) {
    std::map<std::string_view, const Variable*> visible;
    for (const Variable& local : locals) {
        if (local.value.address) visible[local.name] = &local;
    }
    std::vector<const Variable*> used;
    for (const std::string_view word : identifiersIn(expression)) {
        if (const auto named = visible.extract(word)) used.push_back(named.mapped());
    }
    asIScriptFunction* function = compileExpression(expression, used);
    if (!function) refuseWith(m_errors);
    return execute(*function, used);
}

// "int x = 3" and "void f() {}" both start with a type and a name, which no expression and few statements do.
bool Evaluator::declare(const std::string& code) {
    const Tokens tokens = tokenize(code, typedSection);
    const auto end =
        std::ranges::find_if(tokens, [](const Token& token) { return token == "=" || token == "(" || token == ";"; });
    const auto isWord = [](const Token& token) { return token.kind == Token::Kind::Word; };
    if (end - tokens.begin() < 2 || !isWord(*(end - 1)) || !isWord(tokens.front())) return false;
    if (const Token& type = *(end - 2); !(isWord(type) || type == "@" || type == ">" || type == "]")) return false;
    if (tokens.back() == "}" && end != tokens.end() && *end == "(") {
        if (!compile(code, asCOMP_ADD_TO_MODULE)) refuseWith(m_errors);
        return true;
    }
    if (std::count(tokens.begin(), tokens.end() - 1, ";") > 0) return false;
    install(code);
    const std::string name((end - 1)->text);
    const int earlier = module().GetGlobalVarIndexByName(name.c_str());
    if (earlier >= 0)
        throw InputError(fmt::format("there is a global '{}' already", name), "to change it, leave out the type");
    CompilerMessages messages(m_host.engine(), m_host.sources(m_role), m_host.m_catalog, topics());
    int status = 0;
    m_host.engine().SetEngineProperty(asEP_INIT_GLOBAL_VARS_AFTER_BUILD, true);
    guarded([&] {
        status = module().CompileGlobalVar(typedSection, (code + (tokens.back() == ";" ? "" : "\n;")).c_str(), 0);
        m_host.engine().SetEngineProperty(asEP_INIT_GLOBAL_VARS_AFTER_BUILD, false);
    });
    if (status < 0) refuseWith(messages.take());
    return true;
}

Evaluator::Reply Evaluator::run(const std::string& code) {
    try {
        std::string expression(trimmed(code));
        if (expression.empty()) return {};
        if (expression.ends_with(';')) expression.pop_back();
        if (asIScriptFunction* function =
                expression.find(';') == std::string::npos ? compileExpression(expression, {}) : nullptr) {
            const Value value = execute(*function, {});
            return {value.typeId == asTYPEID_VOID ? "" : describe(value)};
        }
        if (declare(code)) {
            m_errorsByCode.clear(); // The new name may mend them.
            return {};
        }
        asIScriptFunction* statements = compile(fmt::format("void typed() {{ {}\n; }}", code));
        if (!statements) refuseWith(m_errors);
        execute(*statements, {});
        return {};
    } catch (const InputError& error) {
        const std::string& hint = error.diagnostic().hint;
        return {error.diagnostic().message + (hint.empty() ? "" : "\nhint: " + hint), true};
    }
}

} // namespace fulcrum::script
