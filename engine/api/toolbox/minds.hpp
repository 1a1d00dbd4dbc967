#pragma once

#include "ai/minds/diagrams.hpp"
#include "api/handles.hpp"
#include "script/call.hpp"

// Trees and machines name the methods of an agent, and are given the agent for each tick. So they hold no script
// object, make no cycle with one, and can be built from data.
namespace fulcrum::api {

class Behaviors;

/// The script object that a `?&in` argument is, kept alive.
class Actor {
public:
    /// Throws InputError unless it is an object of a class that the running script may command.
    Actor(void* argument, int typeId);

    asITypeInfo& type() const { return *m_object.get()->GetObjectType(); }
    /// Null if it has none that is declared so.
    asIScriptFunction* find(const std::string& declaration) const;
    /// Throws InputError instead.
    asIScriptFunction* require(const std::string& name, const std::string& declaration) const;
    /// These unwind if the script fails. A null method does nothing.
    void run(asIScriptFunction* method, const std::string* argument = nullptr) const;
    bool ask(asIScriptFunction* method, const std::string* argument = nullptr) const;
    int askNumber(asIScriptFunction* method, const std::string* argument) const;

private:
    template <class Result>
    Result call(asIScriptFunction* method, const std::string* argument) const;

    script::Held<asIScriptObject> m_object;
};

/// A tree or a machine.
class Mind : public RefCounted {
public:
    virtual ai::Diagram diagram() const = 0;

protected:
    /// For the length of a tick: keeps the mind alive, and throws InputError if it is in one already.
    class Thinking {
    public:
        explicit Thinking(Mind& mind);
        Thinking(const Thinking&) = delete;
        ~Thinking() { m_mind->m_isThinking = false; }

    private:
        Ref<Mind> m_mind;
    };

    /// Whether the methods that were found last are this agent's too.
    bool knows(const Actor& actor) const { return m_knownType == actor.type().GetTypeId(); }
    void meet(const Actor& actor) { m_knownType = actor.type().GetTypeId(); }

private:
    bool m_isThinking = false;
    int m_knownType = 0;
};

/// Declares a type whose objects are Minds, with the members that draw one.
script::TypeBinder bindMindType(script::Catalog& catalog, const char* topic, const char* name, const char* doc);

/// Of each tree and machine that an object's behaviour holds, in its members or theirs.
std::vector<ai::Diagram> diagramsOf(const sim::SimObject& object, const Behaviors& behaviors);

} // namespace fulcrum::api
