#include "api/toolbox/minds.hpp"

#include "api/behaviors.hpp"
#include "api/toolbox/toolbox.hpp"
#include "core/spelling.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

asIScriptObject* objectIn(void* argument, int typeId) {
    void* object = (typeId & asTYPEID_OBJHANDLE) != 0 ? *static_cast<void**>(argument) : argument;
    if (typeId == asTYPEID_VOID || !object) refuseNull("the agent");
    if ((typeId & asTYPEID_SCRIPTOBJECT) == 0)
        throw InputError("the agent must be an object of a class of yours", "in a behaviour pass `this`, not `self`");
    return static_cast<asIScriptObject*>(object);
}

void addDiagrams(asIScriptObject& object, int depth, std::vector<const Mind*>& found) {
    constexpr std::size_t mostShown = 8;
    asIScriptEngine& engine = *object.GetEngine();
    const asITypeInfo* behavior = engine.GetTypeInfoByName("Behavior");
    for (asUINT index = 0; index < object.GetPropertyCount() && found.size() < mostShown; ++index) {
        const int typeId = object.GetPropertyTypeId(index);
        if ((typeId & asTYPEID_MASK_OBJECT) == 0) continue;
        void* address = object.GetAddressOfProperty(index);
        void* member = (typeId & asTYPEID_OBJHANDLE) != 0 ? *static_cast<void**>(address) : address;
        if (!member) continue;
        if ((typeId & asTYPEID_SCRIPTOBJECT) != 0) {
            auto& inner = *static_cast<asIScriptObject*>(member);
            // Another behaviour is another agent.
            if (depth > 0 && !inner.GetObjectType()->Implements(behavior)) addDiagrams(inner, depth - 1, found);
            continue;
        }
        const std::string_view name = engine.GetTypeInfoById(typeId)->GetName();
        const auto* mind = static_cast<const Mind*>(member);
        if ((name == "BehaviorTree" || name == "StateMachine") && std::ranges::count(found, mind) == 0)
            found.push_back(mind);
    }
}

} // namespace

Actor::Actor(void* argument, int typeId) : m_object(objectIn(argument, typeId)) {
    const script::Host& host = script::Host::current();
    if (host.payer() == script::Role::Guest && host.roleOf(type()) != script::Role::Guest)
        throw InputError(fmt::format("the class '{}' is not yours to command", type().GetName()));
}

asIScriptFunction* Actor::find(const std::string& declaration) const {
    script::chargeItems(type().GetMethodCount(), 8);
    for (asUINT index = 0; index < type().GetMethodCount(); ++index) {
        asIScriptFunction* method = type().GetMethodByIndex(index);
        if (declaration.find(method->GetName()) == std::string::npos) continue;
        const std::string declared = method->GetDeclaration(false, false);
        if (declared == declaration || declared == declaration + " const") return method;
    }
    return nullptr;
}

asIScriptFunction* Actor::require(const std::string& name, const std::string& declaration) const {
    if (asIScriptFunction* method = find(declaration)) return method;
    std::vector<std::string> names;
    for (asUINT index = 0; index < type().GetMethodCount(); ++index)
        names.emplace_back(type().GetMethodByIndex(index)->GetName());
    const auto namesake = std::ranges::find(names, name);
    throw InputError(
        fmt::format("{} has no method '{}'", type().GetName(), declaration),
        namesake == names.end()
            ? didYouMean(name, names)
            : fmt::format("it is declared as '{}'",
                          type().GetMethodByIndex(namesake - names.begin())->GetDeclaration(false, false)));
}

template <class Result>
Result Actor::call(asIScriptFunction* method, const std::string* argument) const {
    script::Host& host = script::Host::current();
    Result result{};
    if (method) {
        script::Call call(host, method, m_object.get());
        if (argument) call.withAddress(argument);
        if (call.run() && method->GetReturnTypeId() != asTYPEID_VOID) result = call.result<Result>();
    }
    host.unwindIfFailed();
    return result;
}

void Actor::run(asIScriptFunction* method, const std::string* argument) const {
    call<bool>(method, argument);
}

bool Actor::ask(asIScriptFunction* method, const std::string* argument) const {
    return call<bool>(method, argument);
}

int Actor::askNumber(asIScriptFunction* method, const std::string* argument) const {
    return call<int>(method, argument);
}

Mind::Thinking::Thinking(Mind& mind) : m_mind(&mind) {
    if (std::exchange(mind.m_isThinking, true))
        throw InputError("it is in the middle of a tick", "a method that it calls cannot tick or reset it");
}

script::TypeBinder bindMindType(script::Catalog& catalog, const char* topic, const char* name, const char* doc) {
    script::TypeBinder type = bindHandleType(catalog, name, doc);
    bindDraw(catalog, topic, topic, name, "Vec2 get_diagramSize() const property",
             "The width and height of its diagram, in pixels, for text of size 13.", [](const Mind& self) {
                 const ai::Diagram diagram = self.diagram();
                 script::chargeItems(diagram.figures.size());
                 return diagram.size;
             });
    bindDraw(catalog, topic, topic, name,
             "void draw(const Vec2&in corner, const Vec2&in opposite, double textSize = 13) const",
             "Its diagram as it is now, stretched to fill that rectangle.",
             [](const Mind& self, const Vec2& corner, const Vec2& opposite, double textSize) {
                 for (draw::Figure& figure : self.diagram().fittedTo(roomBetween(corner, opposite), textSize))
                     addFigure(std::move(figure));
             });
    return type;
}

std::vector<ai::Diagram> diagramsOf(const sim::SimObject& object, const Behaviors& behaviors) {
    std::vector<const Mind*> minds;
    if (asIScriptObject* behavior = behaviors.scriptObjectOf(object)) addDiagrams(*behavior, 2, minds);
    std::vector<ai::Diagram> diagrams;
    for (const Mind* mind : minds) diagrams.push_back(mind->diagram());
    return diagrams;
}

} // namespace fulcrum::api
