// A tree's memory, and the condition that reads it. provided/node.as declares what a Blackboard must offer.

#include "provided/node.as"

// BEGIN SOLUTION
class Entries : Blackboard {
    private Dictionary<string, double> values;

    void set(const string&in key, double value) { values[key] = value; }
    double get(const string&in key, double otherwise) { return values.get(key, otherwise); }
    bool has(const string&in key) { return values.contains(key); }
    void remove(const string&in key) { values.remove(key); }
}

class IsSet : Node {
    private Blackboard@ board;
    private string key;

    IsSet(Blackboard@ board, const string&in key) {
        @this.board = board;
        this.key = key;
    }

    Status tick(double now) { return board.has(key) ? success : failure; }
    void halt() {}
}

// END SOLUTION
// Task 7. A new, empty blackboard.
Blackboard@ blackboard() {
    // BEGIN SOLUTION
    // STARTER: return null;
    return Entries();
    // END SOLUTION
}

// Task 7. A condition that succeeds while the blackboard has that key.
Node@ isSet(Blackboard@ board, string key) {
    // BEGIN SOLUTION
    // STARTER: return null;
    return IsSet(board, key);
    // END SOLUTION
}
