#pragma once

#include "script/host.hpp"
#include "sim/behavior.hpp"

#include <unordered_map>

namespace fulcrum::api {

/// Joins objects to the script classes that their `class` fields name.
class Behaviors {
public:
    /// By sim::Callback; null where the class keeps the base's empty one.
    using Methods = std::array<asIScriptFunction*, sim::callbackCount>;

    explicit Behaviors(script::Host& host) : m_host(host) {}

    /// Looks in the main module, then the guest. Null if the host stops. Throws InputError for a class that is unfit.
    std::unique_ptr<sim::Behavior> make(sim::SimObject& object, const mission::Field& className);
    void warnOfMisspeltCallbacks();

    /// The object whose behaviour is being constructed, or null.
    sim::SimObject* objectUnderConstruction() const { return m_underConstruction; }
    /// Whether the running script may command the object: the guest may command only those that its classes drive.
    bool mayCommand(const sim::SimObject& object) const;
    /// Null when it has none, or the running script may not command it.
    asIScriptObject* scriptObjectOf(const sim::SimObject& object) const;

private:
    asITypeInfo* findClass(const std::string& name) const;
    void refuseMissingClass(const mission::Field& className) const;
    const Methods& methodsOf(asITypeInfo& type);

    script::Host& m_host;
    std::unordered_map<const asITypeInfo*, Methods> m_methods;
    sim::SimObject* m_underConstruction = nullptr;
    script::Role m_constructingRole = script::Role::Main;
};

/// Warns when a function is not one of `callbacks`, which are declarations, but has nearly or just the name of one.
void warnIfNearMiss(script::Host& host, script::Role role, const asIScriptFunction& function,
                    const std::vector<std::string>& callbacks);

} // namespace fulcrum::api
