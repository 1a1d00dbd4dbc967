#include "provided/node.as"

class Board : Blackboard {
    private Dictionary<string, double> entries;

    void set(const string&in key, double value) { entries[key] = value; }
    double get(const string&in key, double otherwise) { return entries.get(key, otherwise); }
    bool has(const string&in key) { return entries.contains(key); }
    void remove(const string&in key) { entries.remove(key); }
}

class IsSet : Node {
    private Blackboard@ board;
    private string key;

    IsSet(Blackboard@ board, string key) {
        @this.board = board;
        this.key = key;
    }

    Status tick(double now) { return board.has(key) ? success : failure; }
    void halt() {}
}

Blackboard@ blackboard() { return Board(); }
Node@ isSet(Blackboard@ board, string key) { return IsSet(board, key); }
