// Sequences, selectors and the parallel. README.md defines each, and `fulcrum check` tests it.
//
// Each function returns a new object of a class that you write. provided/node.as declares what it must offer.
// Task 6 has no function of its own: it is the halt() of every class, here and in decorators.as.

#include "provided/node.as"

// BEGIN SOLUTION
// A sequence goes on from a success, and a selector from a failure. Nothing else differs.
class InOrder : Node {
    private array<Node@> children;
    private Status goesOn;
    private bool remembers;
    private int active = -1; // The running child, if there is one.

    InOrder(array<Node@> children, Status goesOn, bool remembers) {
        this.children = children;
        this.goesOn = goesOn;
        this.remembers = remembers;
    }

    Status tick(double now) {
        int index = remembers ? max(active, 0) : 0;
        Status status = children[index].tick(now);
        while (status == goesOn && index + 1 < children.length()) status = children[++index].tick(now);
        if (active > index) children[active].halt();
        active = status == running ? index : -1;
        return status;
    }

    void halt() {
        if (active >= 0) children[active].halt();
        active = -1;
    }
}

// END SOLUTION
// Task 1. Ticks its children in order while they succeed, from the one that was running.
Node@ memorySequence(array<Node@> children) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return InOrder(children, success, true);
    // END SOLUTION
}

// Task 1. Ticks its children in order while they fail, from the one that was running.
Node@ memorySelector(array<Node@> children) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return InOrder(children, failure, true);
    // END SOLUTION
}

// Task 2. A sequence that starts from its first child in every tick, and halts a child that it no longer reaches.
Node@ reactiveSequence(array<Node@> children) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return InOrder(children, success, false);
    // END SOLUTION
}

// Task 2. A selector that does the same.
Node@ reactiveSelector(array<Node@> children) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return InOrder(children, failure, false);
    // END SOLUTION
}

// BEGIN SOLUTION
class Parallel : Node {
    private int needed;
    private array<Node@> children;
    private array<Status> results; // Of this run.

    Parallel(int needed, array<Node@> children) {
        this.needed = needed;
        this.children = children;
        results = array<Status>(children.length(), running);
    }

    Status tick(double now) {
        int successes = 0;
        int failures = 0;
        for (int i = 0; i < children.length(); i++) {
            if (results[i] == running) results[i] = children[i].tick(now);
            if (results[i] == success) successes++;
            if (results[i] == failure) failures++;
        }
        if (successes < needed && failures <= children.length() - needed) return running;
        halt();
        return successes >= needed ? success : failure;
    }

    void halt() {
        for (int i = 0; i < children.length(); i++) {
            children[i].halt();
            results[i] = running;
        }
    }
}

// END SOLUTION
// Task 3. Ticks all its children that have not ended, until `needed` have succeeded or that has become impossible.
Node@ parallel(int needed, array<Node@> children) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return Parallel(needed, children);
    // END SOLUTION
}
