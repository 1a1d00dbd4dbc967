// A base class knows whether a run is under way, and sets each up at its start instead of clearing it at its end.
// It halts children freely, last first, since halting one that is not running is harmless.

#include "provided/node.as"

abstract class Task : Node {
    protected array<Node@> children;
    protected double startedAt;
    private bool isRunning;

    Status tick(double now) {
        if (!isRunning) {
            startedAt = now;
            begin();
        }
        isRunning = true;
        const Status status = update(now);
        if (status != running) halt();
        return status;
    }

    void halt() {
        isRunning = false;
        haltFrom(0);
    }

    Node@ over(const array<Node@>&in nodes) {
        children = nodes;
        return this;
    }

    protected void haltFrom(int first) {
        for (int i = children.length() - 1; i >= first; i--) children[i].halt();
    }

    protected void begin() {}
    protected Status update(double now) { return failure; }
}

class Remembering : Task {
    Status goesOn;
    int next;

    Remembering(Status status) { goesOn = status; }
    void begin() override { next = 0; }

    Status update(double now) override {
        for (; next < children.length(); next++) {
            const Status status = children[next].tick(now);
            if (status != goesOn) return status;
        }
        return goesOn;
    }
}

class Reacting : Task {
    Status goesOn;

    Reacting(Status status) { goesOn = status; }

    Status update(double now) override {
        for (int i = 0; i < children.length(); i++) {
            const Status status = children[i].tick(now);
            if (status == goesOn) continue;
            haltFrom(i + 1);
            return status;
        }
        return goesOn;
    }
}

class Together : Task {
    int needed;
    Set<int> succeeded;
    Set<int> failed;

    Together(int count) { needed = count; }

    void begin() override {
        succeeded.clear();
        failed.clear();
    }

    Status update(double now) override {
        for (int i = 0; i < children.length(); i++) {
            if (succeeded.contains(i) || failed.contains(i)) continue;
            const Status status = children[i].tick(now);
            if (status == success) succeeded.insert(i);
            if (status == failure) failed.insert(i);
        }
        if (children.length() - failed.length() < needed) return failure;
        return succeeded.length() >= needed ? success : running;
    }
}

Node@ memorySequence(array<Node@> children) { return Remembering(success).over(children); }
Node@ memorySelector(array<Node@> children) { return Remembering(failure).over(children); }
Node@ reactiveSequence(array<Node@> children) { return Reacting(success).over(children); }
Node@ reactiveSelector(array<Node@> children) { return Reacting(failure).over(children); }
Node@ parallel(int needed, array<Node@> children) { return Together(needed).over(children); }
