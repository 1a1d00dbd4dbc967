// succeed, retry and precondition are built from other nodes.

#include "provided/node.as"

class Invert : Task {
    Invert(Node@ child) { children.insertLast(child); }

    protected Status step(double now) override {
        Status status = children[0].tick(now);
        if (status == running) return running;
        return status == success ? failure : success;
    }
}

class Repeat : Task {
    private int times, done;

    Repeat(int times, Node@ child) {
        this.times = times;
        children.insertLast(child);
    }

    protected void begin(double now) override { done = 0; }

    protected Status step(double now) override {
        Status status = children[0].tick(now);
        if (status != success) return status;
        return ++done == times ? success : running;
    }
}

class Once : Task {
    private Status result = running;

    Once(Node@ child) { children.insertLast(child); }

    protected Status step(double now) override {
        if (result == running) result = children[0].tick(now);
        return result;
    }
}

class Wait : Task {
    private double seconds, began;

    Wait(double seconds) { this.seconds = seconds; }

    protected void begin(double now) override { began = now; }
    protected Status step(double now) override { return now - began >= seconds ? success : running; }
}

class TimeLimit : Task {
    private double seconds, began;

    TimeLimit(double seconds, Node@ child) {
        this.seconds = seconds;
        children.insertLast(child);
    }

    protected void begin(double now) override { began = now; }
    protected Status step(double now) override { return now - began >= seconds ? failure : children[0].tick(now); }
}

class Cooldown : Task {
    private double seconds, readyAt;

    Cooldown(double seconds, Node@ child) {
        this.seconds = seconds;
        children.insertLast(child);
    }

    protected Status step(double now) override {
        if (now < readyAt) return failure;
        Status status = children[0].tick(now);
        if (status == success) readyAt = now + seconds;
        return status;
    }
}

Node@ invert(Node@ child) { return Invert(child); }
Node@ succeed(Node@ child) { return memorySelector({child, wait(0)}); }
Node@ repeat(int times, Node@ child) { return Repeat(times, child); }
Node@ retry(int times, Node@ child) { return invert(repeat(times, invert(child))); }
Node@ once(Node@ child) { return Once(child); }
Node@ precondition(Node@ condition, Node@ child) { return reactiveSequence({condition, child}); }
Node@ wait(double seconds) { return Wait(seconds); }
Node@ timeLimit(double seconds, Node@ child) { return TimeLimit(seconds, child); }
Node@ cooldown(double seconds, Node@ child) { return Cooldown(seconds, child); }
