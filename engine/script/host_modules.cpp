// The part of Host that compiles modules and joins them.

#include "core/spelling.hpp"
#include "core/text.hpp"
#include "script/catalog/installer.hpp"
#include "script/heap/memory.hpp"
#include "script/host.hpp"
#include "script/jit/jit.hpp"
#include "script/source/compiler_messages.hpp"
#include "script/source/handle_parameters.hpp"
#include "script/source/zeroing.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::script {
namespace {

using Words = std::unordered_set<std::string_view>;

void addWords(const Source& source, Words& words) {
    const Token* previous = nullptr;
    for (const Token& token : source.tokens()) {
        if (token.kind == Token::Kind::Word) words.insert(token.text);
        if (token.kind == Token::Kind::String) words.insert("string");
        if (token == "]" && previous && *previous == "[") words.insert("array");
        previous = &token;
    }
}

/// Returns the words of the sources and of the preludes that they bring in.
Words addPreludes(Sources& sources, const Catalog& catalog, const Topics& topics) {
    Words words;
    for (const auto& source : sources) addWords(*source, words);
    for (const Binding& binding : catalog.bindings()) {
        if (binding.kind != Binding::Kind::Prelude || !words.contains(binding.name)) continue;
        if (!topics.contains(binding.topic)) continue;
        sources.push_back(std::make_unique<Source>(fmt::format("<{}>", binding.name), binding.declaration));
        addWords(*sources.back(), words);
    }
    return words;
}

std::vector<std::string> enumNames(const Catalog& catalog, const Topics& topics) {
    std::vector<std::string> names;
    for (const Binding& binding : catalog.bindings()) {
        if (binding.kind == Binding::Kind::Enum && topics.contains(binding.topic)) names.push_back(binding.fullName());
    }
    return names;
}

std::string functionName(std::string_view declaration) {
    return std::string(identifiersIn(declaration.substr(0, declaration.find('('))).back());
}

} // namespace

bool Host::compile(Role role, const FileSource& files, const std::vector<std::string>& entries) {
    if (m_isHalted) return false;
    Account& compiled = account(role);
    const Topics& topics = role == Role::Main ? m_options.main.topics : m_options.guest.topics;
    try {
        compiled.sources = readSources(files, entries, m_options.sourceLimits);
        checkOutHandles(compiled.sources);
    } catch (const InputError& error) {
        fail({Failure::Kind::Compile, role, {error.diagnostic()}});
        return false;
    }
    const Words words = addPreludes(compiled.sources, m_catalog, topics);
    zeroLocals(compiled.sources, enumNames(m_catalog, topics));
    copyHandleParameters(compiled.sources);
    m_installer->installFor(words);

    compiled.module = m_engine->GetModule(role == Role::Main ? "main" : guestModuleName, asGM_ALWAYS_CREATE);
    compiled.module->SetAccessMask(role == Role::Main ? mainAccess : guestAccess);
    for (const auto& source : compiled.sources) {
        compiled.module->AddScriptSection(source->name().c_str(), source->textToCompile().append("\n").c_str());
    }
    // AngelScript refuses a module with nothing in it, but an empty file is only one that lacks what is asked for.
    if (words.empty()) compiled.module->AddScriptSection("<empty>", "enum Nothing {}");

    CompilerMessages messages(*m_engine, compiled.sources, m_catalog, topics);
    const bool isBuilt = compiled.module->Build() >= 0;
    Diagnostics diagnostics = messages.take();
    if (!isBuilt || hasErrors(diagnostics)) {
        std::erase_if(diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Warning; });
        fail({Failure::Kind::Compile, role, std::move(diagnostics)});
        return false;
    }
    for (Diagnostic& warning : diagnostics) warn(std::move(warning));
    if (m_options.observer) m_options.observer->onCompiled(*this, role);
    return true;
}

bool Host::start() {
    if (m_isHalted) return false;
    bindImports();
    m_jit->start();
    m_memoryBaseline = bytesInUse();
    for (const Role role : {Role::Guest, Role::Main}) {
        if (m_isHalted || !module(role) || module(role)->ResetGlobalVars() >= 0) continue;
        fail(Failure::Kind::Script, role, {"a global variable could not be initialised"});
    }
    return !m_isHalted;
}

void Host::bindImports() {
    asIScriptModule* main = module(Role::Main);
    const asIScriptModule* guest = module(Role::Guest);
    for (asUINT index = 0; main && index < main->GetImportedFunctionCount(); ++index) {
        const std::string name = functionName(main->GetImportedFunctionDeclaration(index));
        bool isBound = false;
        for (asUINT candidate = 0; guest && !isBound && candidate < guest->GetFunctionCount(); ++candidate) {
            asIScriptFunction* function = guest->GetFunctionByIndex(candidate);
            isBound = function->GetName() == name && !*function->GetNamespace() &&
                      main->BindImportedFunction(index, function) >= 0;
        }
        // It matters only if it is called, so that one missing function does not cost the tests of the others.
        if (!isBound) m_missingImports.push_back(index);
    }
}

Diagnostic Host::describeMissingImport(const std::string& callingLine) const {
    const std::vector<std::string_view> called = identifiersIn(callingLine);
    std::vector<std::string> all;
    std::vector<std::string> onThisLine;
    for (const asUINT index : m_missingImports) {
        all.emplace_back(module(Role::Main)->GetImportedFunctionDeclaration(index));
        if (std::ranges::find(called, functionName(all.back())) != called.end()) onThisLine.push_back(all.back());
    }
    const std::vector<std::string>& missing = onThisLine.empty() ? all : onThisLine;
    Diagnostic diagnostic{fmt::format("there is no function '{}'", join(missing, "' or '"))};
    const asIScriptModule* guest = module(Role::Guest);
    if (!guest || missing.empty()) return diagnostic;

    // Of several files that are handed in, nothing says which it belongs in.
    const auto isHandedIn = [](const auto& source) { return source->name().find_first_of("/<") == std::string::npos; };
    const bool isOneOfSeveral = std::ranges::count_if(sources(Role::Guest), isHandedIn) > 1;
    diagnostic.location.file = isOneOfSeveral ? guestModuleName : sources(Role::Guest).front()->name();
    diagnostic.hint = "keep the names, parameters and return types that the starter has";
    const std::string wanted = functionName(missing.front());
    for (asUINT index = 0; index < guest->GetFunctionCount(); ++index) {
        const asIScriptFunction* function = guest->GetFunctionByIndex(index);
        if (function->GetName() != wanted && !closestWord(wanted, {function->GetName()})) continue;
        diagnostic.notes.push_back(fmt::format("the closest is '{}'", function->GetDeclaration(true, true)));
    }
    return diagnostic;
}

} // namespace fulcrum::script
