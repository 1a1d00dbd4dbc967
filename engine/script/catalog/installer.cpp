#include "script/catalog/installer.hpp"

#include "core/text.hpp"
#include "script/catalog/string_constants.hpp"
#include "script/source/tokens.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace fulcrum::script {

using Kind = Binding::Kind;

Installer::Installer(asIScriptEngine& engine, const Catalog& catalog, const Topics& mainTopics,
                     const Topics& guestTopics)
    : m_engine(engine), m_catalog(catalog), m_mainTopics(mainTopics), m_guestTopics(guestTopics) {
    for (const Binding& binding : catalog.bindings()) {
        if (binding.isType()) m_types[binding.name] = &binding;
    }
}

asDWORD Installer::accessTo(const Binding& binding) const {
    return (m_mainTopics.contains(binding.topic) ? mainAccess : 0) |
           (m_guestTopics.contains(binding.topic) ? guestAccess : 0);
}

void Installer::installFor(const std::unordered_set<std::string_view>& words) {
    m_words.insert(words.begin(), words.end());
    // A function can bring in a type, and so make its methods needed.
    for (std::size_t before = -1; before != m_installed.size();) {
        before = m_installed.size();
        for (const Binding& binding : m_catalog.bindings()) {
            if (binding.kind == Kind::Prelude || !m_words.contains(binding.name)) continue;
            if (binding.isType() || binding.kind == Kind::EnumValue) {
                installType(binding.isType() ? binding.name : binding.ownerName());
            } else if (!*binding.owner || m_installed.contains(m_types.at(binding.ownerName()))) {
                install(binding);
            }
        }
    }
}

void Installer::installType(std::string_view name) {
    const auto found = m_types.find(name);
    if (found == m_types.end() || m_installed.contains(found->second)) return;
    const Binding& type = *found->second;
    install(type);
    if (!m_installed.contains(&type)) return;
    // An instance of a template gets only the methods that are there when it is made.
    const bool needsAll = type.kind == Kind::Enum || (type.flags & asOBJ_TEMPLATE) != 0;
    for (const Binding& member : m_catalog.bindings()) {
        if (*member.owner && (needsAll || member.name.empty()) && member.ownerName() == name) install(member);
    }
}

void Installer::install(const Binding& binding) {
    const asDWORD access = accessTo(binding);
    if (access == 0 || !m_installed.insert(&binding).second) return;
    const std::vector<std::string_view> words = identifiersIn(binding.declaration);
    for (const std::string_view word : words) installType(word);
    // Default arguments are compiled at each call, so what they name is needed too.
    if (std::string_view(binding.declaration).find('=') != std::string_view::npos) {
        for (std::size_t at = 1; at < words.size(); ++at) {
            const std::string_view before = trimmed({binding.declaration, words[at].data()});
            if (before.ends_with(':') || before.ends_with('=') || before.ends_with('-')) m_words.insert(words[at]);
        }
    }

    m_engine.SetDefaultAccessMask(access);
    m_engine.SetDefaultNamespace(*binding.owner ? m_types.at(binding.ownerName())->space : binding.space);
    const int result = registerWithEngine(binding);
    m_engine.SetDefaultNamespace("");
    if (result < 0) {
        throw std::logic_error(
            fmt::format("AngelScript refused '{}' of '{}' with error {}", binding.declaration, binding.owner, result));
    }
}

int Installer::registerWithEngine(const Binding& binding) {
    const char* text = binding.declaration;
    switch (binding.kind) {
    case Kind::Type: {
        if (binding.flags == 0) return m_engine.RegisterInterface(text);
        const int result = m_engine.RegisterObjectType(text, binding.number, binding.flags);
        if (binding.name == "string") return m_engine.RegisterStringFactory(text, &stringConstants());
        if (binding.name == "array") return m_engine.RegisterDefaultArrayType("array<T>");
        return result;
    }
    case Kind::Enum: return m_engine.RegisterEnum(text);
    case Kind::EnumValue: return m_engine.RegisterEnumValue(binding.owner, text, binding.number);
    case Kind::Funcdef: return m_engine.RegisterFuncdef(text);
    case Kind::Function: return m_engine.RegisterGlobalFunction(text, binding.native, binding.convention);
    case Kind::Constant: return m_engine.RegisterGlobalProperty(text, const_cast<void*>(binding.address));
    case Kind::Method: return m_engine.RegisterObjectMethod(binding.owner, text, binding.native, binding.convention);
    case Kind::Property: return m_engine.RegisterObjectProperty(binding.owner, text, binding.number);
    case Kind::Behaviour:
        return m_engine.RegisterObjectBehaviour(binding.owner, static_cast<asEBehaviours>(binding.flags), text,
                                                binding.native, binding.convention);
    case Kind::Prelude: break;
    }
    return asINVALID_ARG;
}

} // namespace fulcrum::script
