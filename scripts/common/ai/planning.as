// What goap.as and htn.as share: facts that are true or false, actions that change them, and plans.

namespace planning {

// Which facts are true, one bit for each, so that a state is cheap to copy and can be a key.
typedef uint64 State;

const int maxFacts = 64;
const double maxCost = 1e15; // So that no plan's total can overflow.

enum Outcome {
    found,
    impossible, // Every possibility was tried.
    gaveUp      // The bound on work came first.
}

// Some facts, each true or false. It serves as a precondition, as a goal and as an effect.
class Facts {
    State trueOnes;
    State falseOnes;

    bool holdIn(State state) const { return (state & trueOnes) == trueOnes && (state & falseOnes) == 0; }
    State imposedOn(State state) const { return (state | trueOnes) & ~falseOnes; }
}

class Action {
    string name;
    Facts needs;
    Facts effects;
    private double checkedCost;

    double cost {
        get const { return checkedCost; }
        set {
            // Written so that NaN fails too.
            if (!(value >= 0 && value <= maxCost)) {
                throw("the action '" + name + "' costs " + value + ", but a cost must be from 0 to " + maxCost);
            }
            checkedCost = value;
        }
    }

    bool isPossibleIn(State state) const { return needs.holdIn(state); }
    State after(State state) const { return effects.imposedOn(state); }
}

class Plan {
    array<const Action@> steps;

    double cost() const {
        double total = 0;
        for (int i = 0; i < steps.length(); i++) total += steps[i].cost;
        return total;
    }

    // Removes the next step and returns it, or null if none is left.
    const Action@ takeStep() {
        if (steps.isEmpty()) return null;
        const Action@ next = steps[0];
        steps.removeAt(0);
        return next;
    }

    // Whether the steps that are left can be done from there, and reach the goal. A cheaper plan may have appeared.
    bool stillHolds(State state, const Facts&in goal) const {
        for (int i = 0; i < steps.length(); i++) {
            if (!steps[i].isPossibleIn(state)) return false;
            state = steps[i].after(state);
        }
        return goal.holdIn(state);
    }

    string describe() const {
        array<string> names;
        for (int i = 0; i < steps.length(); i++) names.insertLast(steps[i].name);
        return text::join(names, ", ");
    }
}

// A world's facts and actions. Facts are declared first, so that a misspelt one is an error and not just never true.
class Domain {
    array<Action@> actions;
    private array<string> factNames;
    private Dictionary<string, Action@> actionsByName;

    Domain(const array<string>&in facts) {
        if (facts.length() > maxFacts) throw("a domain holds at most " + maxFacts + " facts, not " + facts.length());
        for (int i = 0; i < facts.length(); i++) {
            if (facts[i].startsWith("!")) throw("the fact '" + facts[i] + "' cannot begin with '!', which means 'not'");
            if (factNames.contains(facts[i])) throw("the fact '" + facts[i] + "' is declared twice");
            factNames.insertLast(facts[i]);
        }
    }

    // From a list such as {"has axe", "!tired"}.
    Facts@ factsOf(const array<string>&in claims) const {
        Facts facts;
        for (int i = 0; i < claims.length(); i++) {
            const bool isDenied = claims[i].startsWith("!");
            const string name = isDenied ? claims[i].substr(1) : claims[i];
            if (isDenied) facts.falseOnes |= bitOf(name);
            else facts.trueOnes |= bitOf(name);
            if ((facts.trueOnes & facts.falseOnes) != 0) throw("the fact '" + name + "' cannot be both true and false");
        }
        return facts;
    }

    // Every fact that is not listed is false.
    State stateOf(const array<string>&in claims) const { return factsOf(claims).trueOnes; }

    State changed(State state, const array<string>&in claims) const { return factsOf(claims).imposedOn(state); }
    bool isTrue(State state, const string&in fact) const { return (state & bitOf(fact)) != 0; }

    Action@ addAction(const string&in name, double cost, const array<string>&in needs, const array<string>&in effects) {
        if (actionsByName.contains(name)) throw("there is already an action called '" + name + "'");
        Action action;
        action.name = name;
        action.cost = cost;
        action.needs = factsOf(needs);
        action.effects = factsOf(effects);
        actions.insertLast(action);
        @actionsByName[name] = action;
        return action;
    }

    // Null if there is none.
    const Action@ findAction(const string&in name) const { return actionsByName.get(name, null); }

    private State bitOf(const string&in fact) const {
        const int index = factNames.find(fact);
        if (index < 0) throw("unknown fact '" + fact + "'; the facts are: " + text::join(factNames, ", "));
        return State(1) << index;
    }
}

}
