// succeed and retry are built from other nodes.

#include "provided/node.as"

class Invert : Task {
    Status update(double now) override {
        const Status status = children[0].tick(now);
        return status == success ? failure : status == failure ? success : running;
    }
}

class Repeat : Task {
    int times;
    int left;

    Repeat(int count) { times = count; }
    void begin() override { left = times; }

    Status update(double now) override {
        const Status status = children[0].tick(now);
        if (status != success) return status;
        return --left == 0 ? success : running;
    }
}

class Once : Task {
    array<Status> kept;

    Status update(double now) override {
        if (!kept.isEmpty()) return kept[0];
        const Status status = children[0].tick(now);
        if (status != running) kept.insertLast(status);
        return status;
    }
}

class Guard : Task {
    Status update(double now) override { return children[0].tick(now) == success ? children[1].tick(now) : failure; }
}

// With no child it is a wait.
class Timer : Task {
    double seconds;

    Timer(double limit) { seconds = limit; }

    Status update(double now) override {
        const bool isUp = now - startedAt > seconds;
        if (children.isEmpty()) return isUp ? success : running;
        return isUp ? failure : children[0].tick(now);
    }
}

class Cooldown : Task {
    double seconds;
    bool hasSucceeded;
    double succeededAt;

    Cooldown(double rest) { seconds = rest; }

    Status update(double now) override {
        if (hasSucceeded && now - succeededAt <= seconds) return failure;
        const Status status = children[0].tick(now);
        hasSucceeded = status == success;
        succeededAt = now;
        return status;
    }
}

Node@ invert(Node@ child) { return Invert().over({child}); }
Node@ succeed(Node@ child) { return memorySelector({child, memorySequence({})}); }
Node@ repeat(int times, Node@ child) { return Repeat(times).over({child}); }
Node@ retry(int times, Node@ child) { return invert(repeat(times, invert(child))); }
Node@ once(Node@ child) { return Once().over({child}); }
Node@ precondition(Node@ condition, Node@ child) { return Guard().over({condition, child}); }
Node@ wait(double seconds) { return Timer(seconds); }
Node@ timeLimit(double seconds, Node@ child) { return Timer(seconds).over({child}); }
Node@ cooldown(double seconds, Node@ child) { return Cooldown(seconds).over({child}); }
