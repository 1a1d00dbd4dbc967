// Decorators, and the nodes that keep time. They may use your classes and functions from composites.as.

#include "provided/node.as"

// BEGIN SOLUTION
abstract class Decorator : Node {
    protected Node@ child;

    Status tick(double now) { return child.tick(now); }
    void halt() { child.halt(); }
}

class Rewrite : Decorator {
    private Status ifSuccess;

    Rewrite(Node@ child, Status ifSuccess) {
        @this.child = child;
        this.ifSuccess = ifSuccess;
    }

    Status tick(double now) override {
        const Status status = child.tick(now);
        if (status == running) return running;
        return status == success ? ifSuccess : success;
    }
}

class Loop : Decorator {
    private int times;
    private Status goesOn;
    private int rounds;

    Loop(Node@ child, int times, Status goesOn) {
        @this.child = child;
        this.times = times;
        this.goesOn = goesOn;
    }

    Status tick(double now) override {
        const Status status = child.tick(now);
        if (status == running) return running;
        if (status == goesOn && ++rounds != times) return running;
        rounds = 0;
        return status;
    }

    void halt() override {
        child.halt();
        rounds = 0;
    }
}

class Once : Decorator {
    private Status result = running;

    Once(Node@ child) { @this.child = child; }

    Status tick(double now) override {
        if (result == running) result = child.tick(now);
        return result;
    }
}

// END SOLUTION
// Task 4. Swaps success and failure.
Node@ invert(Node@ child) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return Rewrite(child, failure);
    // END SOLUTION
}

// Task 4. Succeeds however its child ends.
Node@ succeed(Node@ child) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return Rewrite(child, success);
    // END SOLUTION
}

// Task 4. Runs its child until that fails, or has succeeded `times` times. 0 sets no limit.
Node@ repeat(int times, Node@ child) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return Loop(child, times, success);
    // END SOLUTION
}

// Task 4. Runs its child until that succeeds, or has failed `times` times. 0 sets no limit.
Node@ retry(int times, Node@ child) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return Loop(child, times, failure);
    // END SOLUTION
}

// Task 4. Runs its child to its end, and gives that result ever after.
Node@ once(Node@ child) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return Once(child);
    // END SOLUTION
}

// Task 4. Ticks its child only in the ticks when the condition succeeds.
Node@ precondition(Node@ condition, Node@ child) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return reactiveSequence({condition, child});
    // END SOLUTION
}

// BEGIN SOLUTION
class Wait : Node {
    private double seconds;
    private double deadline = INF; // Infinite between runs.

    Wait(double seconds) { this.seconds = seconds; }

    Status tick(double now) {
        if (deadline == INF) deadline = now + seconds;
        if (now < deadline) return running;
        deadline = INF;
        return success;
    }

    void halt() { deadline = INF; }
}

class TimeLimit : Decorator {
    private Wait@ timer;

    TimeLimit(Node@ child, double seconds) {
        @this.child = child;
        @timer = Wait(seconds);
    }

    Status tick(double now) override {
        const Status status = timer.tick(now) == success ? failure : child.tick(now);
        if (status != running) halt();
        return status;
    }

    void halt() override {
        child.halt();
        timer.halt();
    }
}

class Cooldown : Decorator {
    private double seconds;
    private double readyAt = -INF;

    Cooldown(Node@ child, double seconds) {
        @this.child = child;
        this.seconds = seconds;
    }

    Status tick(double now) override {
        if (now < readyAt) return failure;
        const Status status = child.tick(now);
        if (status == success) readyAt = now + seconds;
        return status;
    }
}

// END SOLUTION
// Task 5. A leaf that runs for that long, and succeeds.
Node@ wait(double seconds) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return Wait(seconds);
    // END SOLUTION
}

// Task 5. Halts its child and fails, once it has run for that long.
Node@ timeLimit(double seconds, Node@ child) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return TimeLimit(child, seconds);
    // END SOLUTION
}

// Task 5. Fails for that long after each success of its child.
Node@ cooldown(double seconds, Node@ child) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return Cooldown(child, seconds);
    // END SOLUTION
}
