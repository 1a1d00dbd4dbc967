#include "api/behaviors.hpp"

#include "api/runtime.hpp"
#include "api/topics.hpp"
#include "core/spelling.hpp"
#include "script/call.hpp"
#include "sim/ai_player.hpp"
#include "sim/trigger.hpp"

#include <fmt/core.h>

#include "sim/projectile.hpp"
#include <algorithm>

namespace fulcrum::api {
namespace {

using script::Role;
using sim::Callback;

struct CallbackInfo {
    const char* name;
    const char* parameters;
    const char* doc;
};

/// In the order of sim::Callback.
constexpr std::array<CallbackInfo, sim::callbackCount> callbacks{{
    {"onAdd", "", "It has been created, with the rest of its mission."},
    {"onRemove", "", "It is about to be deleted."},
    {"onTick", "", "Every tick. A class without this costs nothing while it waits."},
    {"onCollision", "SimObject@ other", "It has begun to touch a body that sends collisions."},
    {"onDamage", "SimObject@ source, double amount", "Something has called damage on it."},
    {"onEnterTrigger", "Trigger@ trigger, SimObject@ visitor", "This trigger, or one in its group, was entered."},
    {"onTickTrigger", "Trigger@ trigger", "Every tickPeriodMS while that trigger is occupied."},
    {"onLeaveTrigger", "Trigger@ trigger, SimObject@ visitor", "A visitor has left, or has been deleted."},
    {"onDeath", "SimObject@ killer", "Its health has fallen to 0. `killer` may be null."},
    {"onButton", "int button, bool isDown", "A button of its Move has gone down or up."},
    {"onWeaponState", "int slot, const string&in state", "One of its weapons has entered that state."},
    {"onHit", "SimObject@ victim, double amount", "Its blow, shot or blast has landed. The victim may be deleted."},
    {"onMiss", "SimObject@ target", "Its melee blow was in reach, but missed or was blocked."},
    {"onReachDestination", "", "It has arrived, and stopped."},
    {"onMoveStuck", "", "It is trying to move and cannot."},
    {"onTargetEnterLOS", "", "Its aim object has come into sight."},
    {"onTargetExitLOS", "", "Its aim object has gone out of sight."},
}};

struct Base {
    std::string_view objectClass;
    bool (*fits)(const sim::SimObject&);

    std::string name() const { return fmt::format("{}Behavior", objectClass); }
    std::size_t callbackCount() const {
        if (objectClass == "AIPlayer") return sim::callbackCount;
        return static_cast<std::size_t>(objectClass == "Player" ? Callback::ReachDestination : Callback::Button);
    }
};

template <class Object>
bool isA(const sim::SimObject& object) {
    return dynamic_cast<const Object*>(&object) != nullptr;
}

/// The most particular first.
constexpr std::array<Base, 8> bases{{
    {"AIPlayer", isA<sim::AIPlayer>},
    {"Player", isA<sim::Player>},
    {"StaticShape", isA<sim::StaticShape>},
    {"Item", isA<sim::Item>},
    {"Projectile", isA<sim::Projectile>},
    {"Trigger", isA<sim::Trigger>},
    {"SimGroup", isA<sim::SimGroup>},
    {"SimObject", [](const sim::SimObject&) { return true; }},
}};

std::string codeOf(const Base& base) {
    std::string code = fmt::format("shared abstract class {0}Behavior : Behavior {{\n"
                                   "    {0}@ self;\n"
                                   "    {0}Behavior() {{ @self = cast<{0}>(sim::objectUnderConstruction()); }}\n",
                                   base.objectClass);
    for (std::size_t index = 0; index < base.callbackCount(); ++index) {
        const CallbackInfo& callback = callbacks[index];
        code += fmt::format("    void {}({}) {{}} // {}\n", callback.name, callback.parameters, callback.doc);
    }
    return code + "}";
}

const asITypeInfo& rootOf(const asITypeInfo& type) {
    return type.GetBaseType() ? rootOf(*type.GetBaseType()) : type;
}

/// Null for a class that is not a behaviour. One that only has the name of a base is not.
const Base* baseOf(const asITypeInfo& type) {
    const asITypeInfo& root = rootOf(type);
    const auto* base = std::ranges::find(bases, root.GetName(), &Base::name);
    return base == bases.end() || *root.GetNamespace() ? nullptr : base;
}

class ScriptBehavior final : public sim::Behavior {
public:
    ScriptBehavior(script::Host& host, asIScriptObject* object, const Behaviors::Methods& methods)
        : m_host(host), m_object(object), m_methods(methods) {}

    asIScriptObject* object() const { return m_object.get(); }
    bool handles(Callback callback) const override { return m_methods[static_cast<std::size_t>(callback)] != nullptr; }

    void handle(const sim::Event& event) override {
        script::Call call(m_host, m_methods[static_cast<std::size_t>(event.callback)], m_object.get());
        switch (event.callback) {
        case Callback::Death:
        case Callback::Miss:
        case Callback::Collision: call.withObject(event.other); break;
        case Callback::Button: call.with(event.number).with(event.amount > 0); break;
        case Callback::WeaponState: call.with(event.number).withAddress(&event.state); break;
        case Callback::Hit:
        case Callback::Damage: call.withObject(event.other).with(event.amount); break;
        case Callback::TickTrigger: call.withObject(event.trigger); break;
        case Callback::EnterTrigger:
        case Callback::LeaveTrigger: call.withObject(event.trigger).withObject(event.other); break;
        default: break;
        }
        call.run();
    }

private:
    script::Host& m_host;
    script::Held<asIScriptObject> m_object;
    const Behaviors::Methods& m_methods;
};

asIScriptFunction* defaultFactory(const asITypeInfo& type) {
    for (asUINT index = 0; (type.GetFlags() & asOBJ_ABSTRACT) == 0 && index < type.GetFactoryCount(); ++index) {
        if (type.GetFactoryByIndex(index)->GetParamCount() == 0) return type.GetFactoryByIndex(index);
    }
    return nullptr;
}

} // namespace

void warnIfNearMiss(script::Host& host, Role role, const asIScriptFunction& function,
                    const std::vector<std::string>& callbacks) {
    if (std::ranges::find(callbacks, function.GetDeclaration(false, true)) != callbacks.end()) return;
    const std::string name = function.GetName();
    std::vector<std::string> names;
    for (const std::string& callback : callbacks) names.emplace_back(script::identifiersIn(callback)[1]);
    const auto namesake = std::ranges::find(names, name);
    const std::string hint = namesake == names.end()
                                 ? didYouMean(name, names)
                                 : fmt::format("declare it as '{}'", callbacks[namesake - names.begin()]);
    if (hint.empty() || !function.GetScriptSectionName()) return;
    for (const auto& source : host.sources(role)) {
        if (source->name() != function.GetScriptSectionName()) continue;
        const auto isDeclaration = [&](const script::Token& type, const script::Token& word) {
            return word == name && type.kind == script::Token::Kind::Word && type != "return" && type != "else";
        };
        const auto type = std::ranges::adjacent_find(source->tokens(), isDeclaration);
        if (type == source->tokens().end()) return;
        Diagnostic warning =
            source->diagnose(*(type + 1), fmt::format("the engine will never call this '{}'", name), hint);
        warning.severity = Severity::Warning;
        host.warn(std::move(warning));
    }
}

void Behaviors::warnOfMisspeltCallbacks() {
    for (const Role role : {Role::Main, Role::Guest}) {
        const asIScriptModule* module = m_host.module(role);
        for (asUINT typeIndex = 0; module && typeIndex < module->GetObjectTypeCount(); ++typeIndex) {
            const asITypeInfo& type = *module->GetObjectTypeByIndex(typeIndex);
            const asITypeInfo& root = rootOf(type);
            if (&root == &type || !baseOf(type)) continue;
            std::vector<std::string> declarations;
            for (asUINT index = 0; index < root.GetMethodCount(); ++index) {
                std::string declaration = root.GetMethodByIndex(index)->GetDeclaration(false, true);
                if (declaration.starts_with("void on")) declarations.push_back(std::move(declaration));
            }
            for (asUINT index = 0; index < type.GetMethodCount(); ++index) {
                const asIScriptFunction& method = *type.GetMethodByIndex(index, false);
                if (method.GetObjectType() == &type) warnIfNearMiss(m_host, role, method, declarations);
            }
        }
    }
}

asITypeInfo* Behaviors::findClass(const std::string& name) const {
    for (const Role role : {Role::Main, Role::Guest}) {
        const asIScriptModule* module = m_host.module(role);
        for (asUINT index = 0; module && index < module->GetObjectTypeCount(); ++index) {
            if (module->GetObjectTypeByIndex(index)->GetName() == name) return module->GetObjectTypeByIndex(index);
        }
    }
    return nullptr;
}

void Behaviors::refuseMissingClass(const mission::Field& className) const {
    const Role role = m_host.module(Role::Guest) ? Role::Guest : Role::Main;
    const asIScriptModule* module = m_host.module(role);
    std::vector<std::string> names;
    for (asUINT index = 0; module && index < module->GetObjectTypeCount(); ++index) {
        const asITypeInfo& type = *module->GetObjectTypeByIndex(index);
        if (type.GetBaseType()) names.emplace_back(type.GetName());
    }
    const std::string message = fmt::format("there is no script class '{}'", className.value);
    const std::string hint = suggestOrList(className.value, names);
    if (role == Role::Main) throw InputError(className.origin.diagnose(message, hint));
    m_host.fail({script::Failure::Kind::Missing, role, {{message, {m_host.sources(role).front()->name()}, hint}}});
}

const Behaviors::Methods& Behaviors::methodsOf(asITypeInfo& type) {
    const auto [entry, isNew] = m_methods.try_emplace(&type);
    const asITypeInfo& root = rootOf(type);
    for (std::size_t index = 0; isNew && index < callbacks.size(); ++index) {
        const asIScriptFunction* inherited = root.GetMethodByName(callbacks[index].name);
        asIScriptFunction* method =
            inherited ? type.GetMethodByDecl(inherited->GetDeclaration(false, true), false) : nullptr;
        entry->second[index] = method && method->GetObjectType() != &root ? method : nullptr;
    }
    return entry->second;
}

std::unique_ptr<sim::Behavior> Behaviors::make(sim::SimObject& object, const mission::Field& className) {
    if (m_host.isHalted()) return nullptr;
    asITypeInfo* type = findClass(className.value);
    if (!type) {
        refuseMissingClass(className);
        return nullptr;
    }
    const Base* base = baseOf(*type);
    asIScriptFunction* factory = defaultFactory(*type);
    if (!base || !base->fits(object) || !factory) {
        const Base& wanted = *std::ranges::find_if(bases, [&](const Base& each) { return each.fits(object); });
        const std::string message = fmt::format("the class '{}' cannot drive {}", className.value, object.className());
        const std::string hint =
            fmt::format("declare it as 'class {} : {}', with no constructor or one without parameters", className.value,
                        wanted.name());
        if (m_host.roleOf(*type) == Role::Main) throw InputError(className.origin.diagnose(message, hint));
        m_host.fail({script::Failure::Kind::Missing, Role::Guest, {{message, {}, hint}}});
        return nullptr;
    }

    sim::SimObject* const outerObject = std::exchange(m_underConstruction, &object);
    const Role outerRole = std::exchange(m_constructingRole, m_host.roleOf(*type));
    script::Call call(m_host, factory);
    const bool isMade = call.run();
    m_underConstruction = outerObject;
    m_constructingRole = outerRole;
    if (!isMade) return nullptr;
    return std::make_unique<ScriptBehavior>(m_host, call.result<asIScriptObject*>(), methodsOf(*type));
}

bool Behaviors::mayCommand(const sim::SimObject& object) const {
    if (m_host.payer() == Role::Main) return true;
    if (&object == m_underConstruction) return m_constructingRole == Role::Guest;
    const auto* behavior = static_cast<const ScriptBehavior*>(object.behavior());
    return behavior && m_host.roleOf(*behavior->object()->GetObjectType()) == Role::Guest;
}

asIScriptObject* Behaviors::scriptObjectOf(const sim::SimObject& object) const {
    const auto* behavior = static_cast<const ScriptBehavior*>(object.behavior());
    return behavior && mayCommand(object) ? behavior->object() : nullptr;
}

void bindBehaviors(script::Catalog& catalog) {
    catalog.begin("world");
    catalog.interface("Behavior", "Any behaviour. Cast it to your class: cast<Monster>(object.behavior).");
    for (const Base& base : bases) {
        catalog.prelude(catalog.keep(base.name()),
                        "Derive a class from this, override the callbacks that you need, and name the class in a "
                        "datablock's `class` field. `self` is the object.",
                        catalog.keep(codeOf(base)));
    }
    catalog.begin("world", "sim");
    catalog.function("SimObject@+ objectUnderConstruction()", "",
                     [] { return Runtime::current().behaviors().objectUnderConstruction(); });
}

} // namespace fulcrum::api
