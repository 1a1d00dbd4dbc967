// What every node and every blackboard offers, whether it is yours or a test's.

shared enum Status { success, failure, running }

shared interface Node {
    // Does one tick's work. `now` is the time, in seconds.
    Status tick(double now);

    // Abandons the run, if there is one. It is harmless on a node that is not running.
    void halt();
}

shared interface Blackboard {
    void set(const string&in key, double value);
    double get(const string&in key, double otherwise);
    bool has(const string&in key);
    void remove(const string&in key);
}
