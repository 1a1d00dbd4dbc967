// One class for every node. It notes which children are running, and after each tick halts those that it did not reach.
// Its timers add up the time between ticks.

#include "provided/node.as"

class Any : Node {
    string type;
    double amount;
    array<Node@> children;
    Blackboard@ board;
    string key;
    private Dictionary<int, Status> results; // Of the children, in this run.
    private Set<int> reached;                // In this tick.
    private bool isRunning;
    private int rounds;
    private double now;
    private double elapsed;
    private double restLeft;
    private Status kept = running;

    Any(const string&in type, const array<Node@>&in children, double amount = 0) {
        this.type = type;
        this.children = children;
        this.amount = amount;
    }

    Status tick(double time) {
        if (isRunning) elapsed += time - now;
        if (restLeft > 0) restLeft -= time - now;
        now = time;
        reached.clear();
        const Status status = decide();
        isRunning = status == running;
        if (isRunning) haltUnreached();
        else halt();
        return status;
    }

    void halt() {
        reached.clear();
        haltUnreached();
        results.clear();
        isRunning = false;
        rounds = 0;
        elapsed = 0;
    }

    private void haltUnreached() {
        for (int i = 0; i < children.length(); i++) {
            if (reached.contains(i) || results.get(i, failure) != running) continue;
            children[i].halt();
            results.remove(i);
        }
    }

    private Status visit(int child) {
        reached.insert(child);
        const Status status = children[child].tick(now);
        results[child] = status;
        return status;
    }

    private Status visitUnlessEnded(int child) {
        return results.get(child, running) == running ? visit(child) : results.get(child);
    }

    private Status inOrder(Status goesOn) {
        for (int i = 0; i < children.length(); i++) {
            const Status status = type.startsWith("memory") ? visitUnlessEnded(i) : visit(i);
            if (status != goesOn) return status;
        }
        return goesOn;
    }

    private Status together() {
        array<int> counts(3);
        for (int i = 0; i < children.length(); i++) counts[visitUnlessEnded(i)]++;
        if (counts[success] >= amount) return success;
        return counts[success] + counts[running] < amount ? failure : running;
    }

    private Status looped(Status goesOn) {
        const Status status = visit(0);
        if (status == goesOn) rounds++;
        return status == goesOn && (amount == 0 || rounds < amount) ? running : status;
    }

    private Status decide() {
        if (type.endsWith("Sequence")) return inOrder(success);
        if (type.endsWith("Selector")) return inOrder(failure);
        if (type == "parallel") return together();
        if (type == "repeat" || type == "retry") return looped(type == "repeat" ? success : failure);
        if (type == "isSet") return board.has(key) ? success : failure;
        if (type == "wait") return elapsed >= amount ? success : running;
        if (type == "timeLimit") return elapsed >= amount ? failure : visit(0);
        if (kept != running) return kept;
        if (restLeft > 0) return failure;
        const Status status = visit(0);
        if (status == running) return running;
        if (type == "once") kept = status;
        if (type == "cooldown" && status == success) restLeft = amount;
        if (type == "invert") return status == success ? failure : success;
        return type == "succeed" ? success : status;
    }
}

Node@ memorySequence(array<Node@> children) { return Any("memorySequence", children); }
Node@ memorySelector(array<Node@> children) { return Any("memorySelector", children); }
Node@ reactiveSequence(array<Node@> children) { return Any("reactiveSequence", children); }
Node@ reactiveSelector(array<Node@> children) { return Any("reactiveSelector", children); }
Node@ parallel(int needed, array<Node@> children) { return Any("parallel", children, needed); }
