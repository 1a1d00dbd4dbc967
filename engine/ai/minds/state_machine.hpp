#pragma once

#include <optional>
#include <string>
#include <vector>

namespace fulcrum::ai {

/// States, which may hold others, and the transitions between them. One is in a state without children, and in each
/// state round that one.
class StateMachine {
public:
    /// It holds all the others, and has no name.
    static constexpr int top = 0;
    static constexpr std::size_t mostParts = 1000;

    struct State {
        std::string name;
        int parent;
        bool resumes; ///< It goes back to the child that it was left in, not to its first.
        std::vector<int> children{};
        int latestChild = -1;
        double enteredAt = 0;
    };
    struct Transition {
        int from;
        int to;
        std::string condition; ///< Empty for none.
        double delay;          ///< Seconds in `from`, before which it is not taken.
    };

    /// Knows states and transitions by their places. Any of these may throw.
    class Agent {
    public:
        virtual ~Agent() = default;
        virtual bool holds(int transition) = 0;
        virtual void enter(int state) = 0;
        virtual void act(int state) = 0;
        virtual void exit(int state) = 0;
    };

    /// These throw InputError for an unknown or repeated name, past the limit, or once it has started. An empty
    /// `parent` or `from` is the top.
    void addState(const std::string& name, const std::string& parent, bool resumes);
    void addTransition(const std::string& from, const std::string& to, const std::string& condition, double delay);

    /// The first enters the first state. Each takes the first transition that holds, outer states' first, and then acts
    /// in each state from the outside in. One that leads from a state to within it is skipped while it is there
    /// already.
    void tick(Agent& agent, double seconds);

    const std::vector<State>& states() const { return m_states; }
    const std::vector<Transition>& transitions() const { return m_transitions; }
    /// From the outside in, the top included; none before it starts.
    const std::vector<int>& active() const { return m_active; }
    bool isActive(int state) const;
    std::optional<int> latestTransition() const { return m_latestTransition; }
    double secondsIn(int state) const { return isActive(state) ? m_now - m_states[state].enteredAt : 0; }
    /// Throws InputError for an unknown name.
    int find(const std::string& name) const;

private:
    void requireOpen() const;
    /// Strictly.
    bool isWithin(int state, int outer) const;
    std::optional<int> chooseTransition(Agent& agent) const;
    void enterDownTo(int state, Agent& agent);
    void settleIn(int state, Agent& agent);

    std::vector<State> m_states{{"", -1, false}};
    std::vector<Transition> m_transitions;
    std::vector<int> m_active;
    std::optional<int> m_latestTransition;
    double m_now = 0;
};

} // namespace fulcrum::ai
