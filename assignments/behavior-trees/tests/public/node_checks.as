// Tasks 1 to 6: runs trials, and says why the first that differs from the engine's went wrong.

#include "timeline.as"

const int trialCount = 60;
const double usualHaltChance = 0.2;

string listOf(const array<int>&in leaves) {
    array<string> names;
    for (int i = 0; i < leaves.length(); i++) names.insertLast(leafName(leaves[i]));
    return names.isEmpty() ? "no leaf" : text::join(names, ", ");
}

string diagnosisOf(kind::Kind type, bool ticksRightLeaves) {
    switch (type) {
    case kind::memorySequence:
    case kind::memorySelector: return "wrong-memory";
    case kind::reactiveSequence:
    case kind::reactiveSelector: return "wrong-reactive";
    case kind::parallel: return ticksRightLeaves ? "wrong-parallel-count" : "wrong-parallel-ticks";
    case kind::repeat:
    case kind::retry: return "wrong-loop";
    case kind::once: return "wrong-once";
    case kind::precondition: return "wrong-precondition";
    case kind::wait:
    case kind::timeLimit: return "wrong-timer";
    case kind::cooldown: return "wrong-cooldown";
    }
    return "wrong-result";
}

class Fault {
    string diagnosis;
    string message;

    Fault(const string&in diagnosis, const string&in message) {
        this.diagnosis = diagnosis;
        this.message = message;
    }
}

// The two differ only in their halts.
Fault@ haltFault(const Outcome@ yours, const Outcome@ valid) {
    int leaf = 0;
    while (yours.marks[leaf] == valid.marks[leaf]) leaf++;
    if (yours.marks[leaf].length() < valid.marks[leaf].length()) {
        return Fault("not-halted", "leaves " + leafName(leaf) + " running, and should halt it");
    }
    return Fault("halted-needlessly", "halts " + leafName(leaf) + ", which should keep its progress");
}

// If a new node gets the failing run right, the old one was misled by what it kept from the run before.
void blameLeftovers(Fault@ fault, const Trial@ trial, const array<Outcome@>@ valid, int wrongStep) {
    if (trial.root.type == kind::once || trial.root.type == kind::cooldown) return; // These should keep something.
    int first = wrongStep;
    while (first > 0 && valid[first - 1].status == running) first--;
    if (first == 0) return;
    const array<Outcome@>@ fresh = submittedOutcomes(trial, valid, first);
    if (first + fresh.length() <= wrongStep || !fresh[wrongStep - first].matches(valid[wrongStep])) return;
    int ending = first - 1; // Of the run before. A halt between runs ends nothing.
    while (ending > 0 && trial.steps[ending].isHalt && valid[ending - 1].status != running) ending--;
    fault.diagnosis = trial.steps[ending].isHalt ? "halt-keeps-state" : "not-reset";
    fault.message += ". A new node, first ticked at " + trial.steps[first].now + ", gets this right";
}

Fault@ faultIn(const Trial@ trial, const Outcome@ yours, const array<Outcome@>@ outcomes, int step) {
    const Outcome@ valid = outcomes[step];
    if (yours.tickedTwice >= 0) return Fault("ticked-twice", "ticks " + leafName(yours.tickedTwice) + " twice");
    if (!(abs(yours.givenTime - valid.givenTime) < 1e-9)) {
        return Fault("wrong-time", "tells a leaf that the time is " + yours.givenTime);
    }
    if (yours.hasTicksOf(valid) && yours.status == valid.status) return haltFault(yours, valid);
    Fault fault(diagnosisOf(trial.root.type, yours.hasTicksOf(valid)),
                yours.hasTicksOf(valid) ? "returns " + wordFor(yours.status) + ", not " + wordFor(valid.status)
                                        : "ticks " + listOf(yours.ticked) + "; it should tick " + listOf(valid.ticked));
    blameLeftovers(fault, trial, outcomes, step);
    return fault;
}

// In a whole tree, the node at fault need not be the root.
void judge(const Trial@ trial, bool isWholeTree) {
    const array<Outcome@>@ valid = validOutcomes(trial);
    const array<Outcome@>@ yours = submittedOutcomes(trial, valid);
    const int last = yours.length() - 1;
    if (yours[last].matches(valid[last])) return;
    const Timeline timeline(trial, yours, valid);
    test::picture(timeline.written());
    const Fault@ fault = faultIn(trial, yours[last], valid, last);
    if (draw::isWatched()) timeline.replay();
    test::fail(isWholeTree ? "wrong-tree" : fault.diagnosis,
               (trial.steps[last].isHalt ? "in the halt at " : "in the tick at ") + trial.steps[last].now + " s, " +
                   (isWholeTree ? "the tree" : "your " + kind::names[trial.root.type]) + " " + fault.message);
}

// One node over scripted leaves. Short, narrow trials come first, since their failures are the easiest to read.
void checkNode(kind::Kind type, int mostSteps, double haltChance = 0) {
    for (int i = 0; i < trialCount; i++) {
        const int stepCount = min(3 + i / 2, mostSteps);
        judge(TrialMaker(2 + 5 * i / trialCount).make(type, 1, stepCount, haltChance), false);
    }
}

void checkHalting(const array<kind::Kind>&in kinds, int stepCount) {
    for (int i = 0; i < kinds.length(); i++) checkNode(kinds[i], stepCount, usualHaltChance);
}

void checkWholeTrees(int stepCount, int deepest) {
    for (int i = 0; i < 2 * trialCount; i++) {
        const int depth = i < trialCount ? 2 : deepest;
        judge(TrialMaker(3).make(anyOf(composites), depth, stepCount, usualHaltChance / 2), true);
    }
}
