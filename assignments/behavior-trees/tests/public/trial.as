// A trial of nodes: a tree whose leaves follow a script, and what the submission and the engine each make of it.

#include "provided/native_tree.as"
#include "provided/submitted_tree.as"

// One call of the root.
class Step {
    double now;
    bool isHalt;
    array<Status> script; // What each leaf returns if it is ticked.
}

class Trial {
    Plan@ root;
    int leafCount;
    array<Step@> steps;

    Plan@ addLeaf() { return plan::action("leaf " + leafCount++); }
}

int leafNumber(const string&in action) {
    return text::toInt(action.split(" ")[1]);
}

// What happens in one step. The order of halts among leaves is free, so it is not kept.
class Outcome {
    Status status = failure; // Of the root. It stays so in a halt.
    array<int> ticked;       // Leaves, in order.
    array<string> marks;     // For each leaf: S, F or R for a tick, and x for a halt while it is running.
    int tickedTwice = -1;
    double givenTime;        // To the leaves: the step's own, unless one was given another.

    Outcome(const Step@ step) {
        marks.resize(step.script.length());
        givenTime = step.now;
    }

    bool hasTicksOf(const Outcome@ other) const { return ticked == other.ticked; }

    bool matches(const Outcome@ other) const {
        return status == other.status && hasTicksOf(other) && marks == other.marks && tickedTwice < 0 &&
               abs(givenTime - other.givenTime) < 1e-9;
    }
}

string wordFor(Status status) {
    if (status == success) return "success";
    return status == failure ? "failure" : status == running ? "running" : "Status(" + int(status) + ")";
}

string letterOf(Status status) {
    return status < success || status > running ? "?" : wordFor(status).substr(0, 1).upper();
}

// Plays the leaves, for either kind of tree.
class Puppet : Agent {
    Outcome@ outcome;
    private const Step@ step;

    void begin(const Step@ next) {
        @step = next;
        @outcome = Outcome(next);
    }

    Status act(const string&in action, double now) {
        const int leaf = leafNumber(action);
        if (outcome.ticked.contains(leaf)) {
            outcome.tickedTwice = leaf;
            return running; // This ends a loop that waits for the other result.
        }
        if (!(abs(now - step.now) < 1e-9)) outcome.givenTime = now;
        outcome.ticked.insertLast(leaf);
        outcome.marks[leaf] += letterOf(step.script[leaf]);
        return step.script[leaf];
    }

    void onHalt(const string&in action) {
        const int leaf = leafNumber(action);
        if (!outcome.marks[leaf].endsWith("x")) outcome.marks[leaf] += "x";
    }

    bt::Status leaf(const string&in number) { return bt::Status(act("leaf " + number, step.now)); }
    bool goesOn() { return !step.isHalt; }
}

array<Outcome@>@ validOutcomes(const Trial@ trial) {
    Puppet puppet;
    // A precondition that fails is how the engine's trees halt a branch.
    bt::BehaviorTree tree(bt::precondition(bt::condition("goesOn"), nativeNode(trial.root)));
    array<Outcome@> outcomes;
    for (int i = 0; i < trial.steps.length(); i++) {
        puppet.begin(trial.steps[i]);
        puppet.outcome.status = Status(tree.tick(puppet, i == 0 ? 0.0 : trial.steps[i].now - trial.steps[i - 1].now));
        outcomes.insertLast(puppet.outcome);
    }
    return outcomes;
}

// What new nodes of the submission's do from step `first` on, up to the first step in which they are wrong.
array<Outcome@>@ submittedOutcomes(const Trial@ trial, const array<Outcome@>@ valid, int first = 0) {
    Puppet puppet;
    puppet.begin(trial.steps[first]); // A constructor might tick a child.
    Branch tree(trial.root, puppet, null);
    test::expect(tree.unwritten().isEmpty(), "not-written", tree.unwritten() + " returned null");
    array<Outcome@> outcomes;
    for (int i = first; i < trial.steps.length(); i++) {
        puppet.begin(trial.steps[i]);
        if (trial.steps[i].isHalt) tree.halt();
        else puppet.outcome.status = tree.tick(trial.steps[i].now);
        outcomes.insertLast(puppet.outcome);
        if (!puppet.outcome.matches(valid[i])) break;
    }
    puppet.begin(trial.steps[first]); // So that a destructor cannot add to the last outcome.
    return outcomes;
}
