#pragma once

#include "script/catalog/catalog.hpp"

#include <unordered_map>
#include <unordered_set>

namespace fulcrum::script {

/// A module sees the bindings whose access mask has its bit.
inline constexpr asDWORD mainAccess = 1;
inline constexpr asDWORD guestAccess = 2;

/// Registers bindings with an engine when a script first names them. Registering everything would take several times
/// as long as all the rest of a worker's start.
class Installer {
public:
    /// The catalog and topics must outlive it.
    Installer(asIScriptEngine& engine, const Catalog& catalog, const Topics& mainTopics, const Topics& guestTopics);

    /// Registers all that code made of these words could use. The words must outlive the installer.
    void installFor(const std::unordered_set<std::string_view>& words);

private:
    asDWORD accessTo(const Binding& binding) const;
    void installType(std::string_view name);
    void install(const Binding& binding);
    int registerWithEngine(const Binding& binding);

    asIScriptEngine& m_engine;
    const Catalog& m_catalog;
    const Topics& m_mainTopics;
    const Topics& m_guestTopics;
    std::unordered_map<std::string_view, const Binding*> m_types;
    std::unordered_set<std::string_view> m_words;
    std::unordered_set<const Binding*> m_installed;
};

} // namespace fulcrum::script
