// The blackboard keeps presence apart from values.

#include "provided/node.as"

// Never removes: it marks a key as absent.
class Board : Blackboard {
    Dictionary<string, double> values;
    Dictionary<string, bool> isPresent;

    void set(const string&in key, double value) {
        values[key] = value;
        isPresent[key] = true;
    }

    double get(const string&in key, double otherwise) { return has(key) ? values[key] : otherwise; }
    bool has(const string&in key) { return isPresent[key]; }
    void remove(const string&in key) { isPresent[key] = false; }
}

class IsSet : Task {
    Blackboard@ board;
    string key;

    Status update(double now) override { return board.has(key) ? success : failure; }
}

Blackboard@ blackboard() { return Board(); }

Node@ isSet(Blackboard@ board, string key) {
    IsSet leaf;
    @leaf.board = board;
    leaf.key = key;
    return leaf;
}
