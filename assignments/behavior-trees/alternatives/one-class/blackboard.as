// The blackboard is two lists.

#include "provided/node.as"

class Lists : Blackboard {
    private array<string> keys;
    private array<double> values;

    void set(const string&in key, double value) {
        remove(key);
        keys.insertLast(key);
        values.insertLast(value);
    }

    double get(const string&in key, double otherwise) { return has(key) ? values[keys.find(key)] : otherwise; }
    bool has(const string&in key) { return keys.contains(key); }

    void remove(const string&in key) {
        if (!has(key)) return;
        values.removeAt(keys.find(key));
        keys.removeAt(keys.find(key));
    }
}

Blackboard@ blackboard() { return Lists(); }

Node@ isSet(Blackboard@ board, string key) {
    Any leaf("isSet", {});
    @leaf.board = board;
    leaf.key = key;
    return leaf;
}
