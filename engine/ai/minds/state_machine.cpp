#include "ai/minds/state_machine.hpp"

#include "ai/limits.hpp"
#include "core/diagnostic.hpp"
#include "core/spelling.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::ai {

int StateMachine::find(const std::string& name) const {
    const auto found = std::ranges::find(m_states, name, &State::name);
    if (found != m_states.end()) return static_cast<int>(found - m_states.begin());
    std::vector<std::string> names;
    for (std::size_t state = top + 1; state < m_states.size(); ++state) names.push_back(m_states[state].name);
    throw InputError(fmt::format("there is no state '{}'", name), suggestOrList(name, names));
}

void StateMachine::requireOpen() const {
    if (!m_active.empty()) throw InputError("the machine has started, and can no longer change");
    if (m_states.size() + m_transitions.size() > mostParts)
        throw InputError("a machine has at most 1,000 states and transitions");
}

void StateMachine::addState(const std::string& name, const std::string& parent, bool resumes) {
    requireOpen();
    if (name.empty()) throw InputError("a state needs a name");
    if (std::ranges::count(m_states, name, &State::name) > 0)
        throw InputError(fmt::format("there is a state '{}' already", name));
    const int outer = find(parent);
    m_states[outer].children.push_back(static_cast<int>(m_states.size()));
    m_states.push_back({name, outer, resumes});
}

void StateMachine::addTransition(const std::string& from, const std::string& to, const std::string& condition,
                                 double delay) {
    requireOpen();
    if (to.empty()) throw InputError("a transition must lead to a state with a name");
    m_transitions.push_back({find(from), find(to), condition, requireWithin(delay, 0, 1e9, "the delay")});
}

bool StateMachine::isActive(int state) const {
    return std::ranges::count(m_active, state) > 0;
}

bool StateMachine::isWithin(int state, int outer) const {
    return state != top && (m_states[state].parent == outer || isWithin(m_states[state].parent, outer));
}

std::optional<int> StateMachine::chooseTransition(Agent& agent) const {
    constexpr double rounding = 1e-9;
    for (const int state : m_active) {
        for (int index = 0; index < std::ssize(m_transitions); ++index) {
            const Transition& each = m_transitions[index];
            if (each.from != state || secondsIn(state) < each.delay - rounding) continue;
            if (isWithin(each.to, state) && isActive(each.to)) continue;
            if (each.condition.empty() || agent.holds(index)) return index;
        }
    }
    return {};
}

void StateMachine::enterDownTo(int state, Agent& agent) {
    if (isActive(state)) return;
    if (state != top) {
        enterDownTo(m_states[state].parent, agent);
        m_states[m_states[state].parent].latestChild = state;
    }
    m_active.push_back(state);
    m_states[state].enteredAt = m_now;
    agent.enter(state);
}

void StateMachine::settleIn(int state, Agent& agent) {
    while (!m_states[state].children.empty()) {
        const State& outer = m_states[state];
        state = outer.resumes && outer.latestChild >= 0 ? outer.latestChild : outer.children.front();
    }
    enterDownTo(state, agent);
}

void StateMachine::tick(Agent& agent, double seconds) {
    if (m_states[top].children.empty()) throw InputError("the machine has no state", "call addState first");
    m_now += seconds;
    if (m_active.empty()) settleIn(top, agent);
    if (const std::optional<int> chosen = chooseTransition(agent)) {
        m_latestTransition = chosen;
        const int target = m_transitions[*chosen].to;
        for (int leaving = m_active.back(); !isWithin(target, leaving); leaving = m_active.back()) {
            agent.exit(leaving);
            m_active.pop_back();
        }
        settleIn(target, agent);
    }
    for (const int state : m_active) agent.act(state);
}

} // namespace fulcrum::ai
