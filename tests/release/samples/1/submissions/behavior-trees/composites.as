// A base class notices when a run begins and ends. A halt stops at a node that is not running.

#include "provided/node.as"

abstract class Task : Node {
    protected array<Node@> children;
    private bool inRun;

    protected void begin(double now) {}
    protected Status step(double now) { return failure; }

    Status tick(double now) {
        if (!inRun) begin(now);
        inRun = true;
        Status status = step(now);
        if (status != running) halt();
        return status;
    }

    void halt() {
        if (!inRun) return;
        inRun = false;
        haltFrom(0);
    }

    protected void haltFrom(int first) {
        for (int i = first; i < children.length(); i++) children[i].halt();
    }
}

// A sequence goes on after a success, and a selector after a failure.
class Chain : Task {
    private Status goOn;
    private bool remembers;
    private int current;

    Chain(Status goOn, bool remembers, array<Node@> children) {
        this.goOn = goOn;
        this.remembers = remembers;
        this.children = children;
    }

    protected void begin(double now) override { current = 0; }

    protected Status step(double now) override {
        if (!remembers) current = 0;
        for (; current < children.length(); current++) {
            Status status = children[current].tick(now);
            if (status == goOn) continue;
            haltFrom(current + 1);
            return status;
        }
        return goOn;
    }
}

class Parallel : Task {
    private int needed;
    private array<Status> results;

    Parallel(int needed, array<Node@> children) {
        this.needed = needed;
        this.children = children;
    }

    protected void begin(double now) override { results = array<Status>(children.length(), running); }

    protected Status step(double now) override {
        int won = 0, lost = 0;
        for (int i = 0; i < children.length(); i++) {
            if (results[i] == running) results[i] = children[i].tick(now);
            if (results[i] == success) won++;
            if (results[i] == failure) lost++;
        }
        if (won >= needed) return success;
        return lost > children.length() - needed ? failure : running;
    }
}

Node@ memorySequence(array<Node@> children) { return Chain(success, true, children); }
Node@ memorySelector(array<Node@> children) { return Chain(failure, true, children); }
Node@ reactiveSequence(array<Node@> children) { return Chain(success, false, children); }
Node@ reactiveSelector(array<Node@> children) { return Chain(failure, false, children); }
Node@ parallel(int needed, array<Node@> children) { return Parallel(needed, children); }
