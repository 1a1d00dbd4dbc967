// fsm::StateMachine, and the moods that colour what it does.

#include "ai/minds/mood.hpp"
#include "api/toolbox/minds.hpp"
#include "api/toolbox/toolbox.hpp"
#include "api/topics.hpp"
#include "core/spelling.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using ai::Mood;
using ai::StateMachine;
using script::TypeBinder;
using Text = const std::string&;

class Machine final : public Mind, StateMachine::Agent {
public:
    void tick(const Actor& actor, double seconds) {
        const Thinking thinking(*this);
        m_actor = &actor;
        if (!knows(actor)) findMethods();
        script::chargeItems((machine.active().size() + 1) * (machine.transitions().size() + machine.active().size()),
                            8);
        machine.tick(*this, seconds);
    }

    /// The innermost; the top before it starts.
    int current() const { return machine.active().empty() ? StateMachine::top : machine.active().back(); }
    ai::Diagram diagram() const override { return diagramOf(machine); }

    StateMachine machine;

private:
    static constexpr std::array<const char*, 3> verbs{"enter", "tick", "exit"};

    void findMethods() {
        std::vector<asIScriptFunction*> conditions;
        for (const StateMachine::Transition& each : machine.transitions())
            conditions.push_back(each.condition.empty()
                                     ? nullptr
                                     : m_actor->require(each.condition, fmt::format("bool {}()", each.condition)));
        std::vector<std::string> expected;
        std::vector<asIScriptFunction*> hooks(verbs.size()); // The top has none.
        for (std::size_t state = 1; state < machine.states().size(); ++state) {
            for (const char* verb : verbs) {
                const std::string& name = expected.emplace_back(verb + machine.states()[state].name);
                const std::string declaration = fmt::format("void {}()", name);
                hooks.push_back(m_actor->type().GetMethodByName(name.c_str()) ? m_actor->require(name, declaration)
                                                                              : m_actor->find(declaration));
            }
        }
        warnOfSlips(expected, hooks);
        m_conditions = std::move(conditions);
        m_hooks = std::move(hooks);
        if (machine.states().size() > 1) meet(*m_actor);
    }

    /// A state need not have its methods, so one that is misspelt would just never be called.
    void warnOfSlips(const std::vector<std::string>& expected, const std::vector<asIScriptFunction*>& hooks) const {
        const asITypeInfo& type = m_actor->type();
        std::vector<std::string> strays;
        for (asUINT index = 0; index < type.GetMethodCount(); ++index) {
            const std::string name = type.GetMethodByIndex(index)->GetName();
            const bool looksLikeOne =
                std::ranges::any_of(verbs, [&](const char* verb) { return name.starts_with(verb); });
            if (looksLikeOne && std::ranges::count(expected, name) == 0) strays.push_back(name);
        }
        script::chargeItems(strays.size() * expected.size());
        for (std::size_t index = 0; index < expected.size(); ++index) {
            const std::optional<std::string> slip = closestWord(expected[index], strays);
            if (hooks[verbs.size() + index] || !slip) continue;
            script::Host::current().warn(
                {.message = fmt::format("the machine will never call {}'s '{}'", type.GetName(), *slip),
                 .hint = fmt::format("did you mean '{}'?", expected[index]),
                 .severity = Severity::Warning});
        }
    }

    bool holds(int transition) override { return m_actor->ask(m_conditions[transition]); }
    void enter(int state) override { m_actor->run(m_hooks[verbs.size() * state]); }
    void act(int state) override { m_actor->run(m_hooks[verbs.size() * state + 1]); }
    void exit(int state) override { m_actor->run(m_hooks[verbs.size() * state + 2]); }

    const Actor* m_actor = nullptr; ///< Good only while it thinks.
    std::vector<asIScriptFunction*> m_conditions;
    std::vector<asIScriptFunction*> m_hooks; ///< One for each verb of each state; null where the agent has none.
};

Text checkedWord(Text word) {
    if (word.size() > 200) throw InputError("the name of a state or a condition is longer than 200 bytes");
    return word;
}

void bindMachine(script::Catalog& catalog) {
    catalog.begin("fsm", "fsm");
    TypeBinder type = bindMindType(catalog, "fsm", "StateMachine",
                                   "A state machine, whose states may hold others. In a state Chase it calls the "
                                   "agent's enterChase(), tickChase() and "
                                   "exitChase(), if it has them. The inspector draws one that a behaviour holds.");
    type.factory("StateMachine@+ f()", "With no states.", [] { return new Machine; });
    type.method("void addState(const string&in name, const string&in parent = \"\", bool resumes = false)",
                "A machine starts in its first state, and a state in its first child; or, if it resumes, in the child "
                "that it was left in.",
                [](Machine& self, Text name, Text parent, bool resumes) {
                    self.machine.addState(checkedWord(name), parent, resumes);
                });
    type.method("void addTransition(const string&in from, const string&in to, const string&in condition, double "
                "afterSeconds = 0)",
                "It is taken when the agent's `bool condition()` holds, and it has been in `from` that long. An empty "
                "condition always holds, and "
                "an empty `from` is any state. One into a state inside `from` is skipped while it is there already.",
                [](Machine& self, Text from, Text to, Text condition, double seconds) {
                    self.machine.addTransition(from, to, checkedWord(condition), seconds);
                });
    type.method("void tick(const ?&in agent, double seconds = 0.032)",
                "Takes the first transition that holds, if any: those of outer states first, and else in the order "
                "that they were added. "
                "Then it ticks each state that it is in, from the outside in.",
                [](Machine& self, void* agent, int typeId, double seconds) {
                    self.tick(Actor(agent, typeId), checkedSeconds(seconds));
                });
    type.method("string get_state() const property", "The innermost that it is in; empty before the first tick.",
                [](const Machine& self) { return self.machine.states()[self.current()].name; });
    type.method("bool isIn(const string&in state) const", "Whether it is in that one, or in one inside it.",
                [](const Machine& self, Text state) { return self.machine.isActive(self.machine.find(state)); });
    type.method("double secondsIn(const string&in state) const", "Since it was entered; 0 if it is not in it.",
                [](const Machine& self, Text state) { return self.machine.secondsIn(self.machine.find(state)); });
}

const Mood& checkedMood(const Mood& mood) {
    for (const double level : {mood.pleasure, mood.arousal, mood.dominance})
        ai::requireWithin(level, -1e6, 1e6, "an axis of a mood");
    return mood;
}

void bindMood(script::Catalog& catalog) {
    using Self = const Mood&;
    catalog.begin("mood", "pad");
    TypeBinder type = bindValueType<Mood>(
        catalog, "Mood",
        "A point of Mehrabian's space of emotions, or what an event adds to one. Each axis runs from -1 to 1.");
    type.constructor("void f(double pleasure, double arousal, double dominance)", "From its axes.",
                     [](Mood* memory, double pleasure, double arousal, double dominance) {
                         *memory = {pleasure, arousal, dominance};
                     });
    type.property("double pleasure", "From miserable to glad.", offsetof(Mood, pleasure));
    type.property("double arousal", "From drowsy to frantic.", offsetof(Mood, arousal));
    type.property("double dominance", "From helpless to in command.", offsetof(Mood, dominance));
    type.method("Mood after(const Mood&in event) const", "The sum, with each axis kept from -1 to 1.",
                [](Self self, Self event) { return checkedMood(self).after(checkedMood(event)); });
    type.method("Mood faded(const Mood&in temperament, double halfLife, double seconds) const",
                "After that long, when its gap to the temperament halves in each half-life.",
                [](Self self, Self temperament, double halfLife, double seconds) {
                    return checkedMood(self).faded(checkedMood(temperament),
                                                   ai::requireWithin(halfLife, 1e-6, HUGE_VAL, "the half-life"),
                                                   checkedSeconds(seconds));
                });
    type.method("double distanceTo(const Mood&in other) const", "In a straight line.",
                [](Self self, Self other) { return checkedMood(self).distanceTo(checkedMood(other)); });
    type.method("string get_name() const property",
                "Mehrabian's for its octant, by the signs of P, A and D, where 0 is +: exuberant +++, dependent ++-, "
                "relaxed +-+, docile +--, "
                "hostile -++, anxious -+-, disdainful --+, bored ---.",
                [](Self self) { return std::string(checkedMood(self).name()); });
}

} // namespace

void bindMachines(script::Catalog& catalog) {
    bindMachine(catalog);
    bindMood(catalog);
}

} // namespace fulcrum::api
