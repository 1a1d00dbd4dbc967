// A feasible motion tree. README.md describes each task, and `fulcrum check` tests it.
//
// provided/tree.as declares Node and Dodger, and `fulcrum api clips` lists what a graph and a range can tell you.

#include "provided/tree.as"

// Task 1. Gives the leaf a child for each clip that can follow it, with one feasibility test for each.
void expand(Node@ leaf, const motion::MotionGraph@ graph, const motion::FiringRange@ range) {
    // BEGIN SOLUTION
    const Vec2 position = leaf.position + graph.travelOf(leaf.clip);
    const int start = leaf.start + graph.lengthOf(leaf.clip);
    const array<int>@ next = graph.after(leaf.clip);
    for (int i = 0; i < next.length(); i++) {
        Node child(next[i], position, start);
        child.priority = leaf.priority * graph.basePriority(child.clip);
        child.isBlocked = !range.isFeasible(child.clip, position, start);
        leaf.children.insertLast(child);
    }
    // END SOLUTION
}

// Task 2. Expands the open leaf of highest priority until the budget is spent. Returns how many tests it made.
int grow(Node@ root, const motion::MotionGraph@ graph, const motion::FiringRange@ range, int budget) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    if (budget <= 0) return 0;
    PriorityQueue<Node@> leaves;
    queueLeaves(root, leaves);
    int tests = 0;
    while (tests < budget && !leaves.isEmpty()) {
        Node@ best = leaves.pop();
        expand(best, graph, range);
        tests += best.children.length();
        if (!best.children.isEmpty()) queueLeaves(best, leaves);
    }
    return tests;
    // END SOLUTION
}
// BEGIN SOLUTION

// The queue gives its lowest first, so priorities are negated.
void queueLeaves(Node@ node, PriorityQueue<Node@>@ leaves) {
    if (node.isBlocked) return;
    if (node.children.isEmpty()) leaves.push(node, -node.priority);
    for (int i = 0; i < node.children.length(); i++) queueLeaves(node.children[i], leaves);
}
// END SOLUTION

// Task 3. Blocks every node below the root that this shot would strike.
void prune(Node@ root, const motion::FiringRange@ range, int shot) {
    // BEGIN SOLUTION
    for (int i = 0; i < root.children.length(); i++) {
        Node@ child = root.children[i];
        if (child.isBlocked) continue;
        child.isBlocked = range.isStruck(child.clip, child.position, child.start, shot);
        if (child.isBlocked) child.children.clear();
        else prune(child, range, shot);
    }
    // END SOLUTION
}

// Task 4. The sum, over the open leaves at or under the node, of the priorities on the path from the node to the leaf.
double goodness(const Node@ node) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    return sumOfPaths(node, 0);
    // END SOLUTION
}
// BEGIN SOLUTION

double sumOfPaths(const Node@ node, double above) {
    if (node.isBlocked) return 0;
    const double path = above + node.priority;
    double sum = node.children.isEmpty() ? path : 0.0;
    for (int i = 0; i < node.children.length(); i++) sum += sumOfPaths(node.children[i], path);
    return sum;
}
// END SOLUTION

// Task 4. The index of the child with the most goodness. If none has any, of a child that stays off the walls.
int choose(const Node@ root, const motion::FiringRange@ range) {
    // BEGIN SOLUTION
    // STARTER: return -1;
    int best = -1;
    double most = 0;
    for (int i = 0; i < root.children.length(); i++) {
        const Node@ child = root.children[i];
        if (!range.staysOffWalls(child.clip, child.position)) continue;
        // An open child with no future at least puts off the hit.
        const double merit = child.isBlocked ? -1.0 : goodness(child);
        if (best < 0 || merit > most) {
            best = i;
            most = merit;
        }
    }
    return best;
    // END SOLUTION
}

// Task 5. Makes a chosen child fit to be the root: it is open, its priority is 1, and its subtree keeps in proportion.
void makeRoot(Node@ child) {
    // BEGIN SOLUTION
    child.isBlocked = false;
    rescale(child, 1 / child.priority);
    // END SOLUTION
}
// BEGIN SOLUTION

void rescale(Node@ node, double factor) {
    node.priority *= factor;
    for (int i = 0; i < node.children.length(); i++) rescale(node.children[i], factor);
}
// END SOLUTION

// Task 6. Puts them together.
class TreeDodger : Dodger {
    private const motion::MotionGraph@ graph;
    private const motion::FiringRange@ range;
    private Node@ current;
    private int now; // The tick that the next advance ends.
    // BEGIN SOLUTION
    private int shotsKnown;
    private int credit; // Tests that may still be made. It is negative after an overdraft.
    // END SOLUTION

    TreeDodger(Node@ first, const motion::MotionGraph@ graph, const motion::FiringRange@ range) {
        @this.graph = graph;
        @this.range = range;
        @current = first;
        now = first.start;
    }

    Node@ root() { return current; }

    void advance(int budget) {
        // BEGIN SOLUTION
        for (; shotsKnown < range.shotCount; shotsKnown++) prune(current, range, shotsKnown);
        credit = min(credit, 0) + budget;
        credit -= grow(current, graph, range, credit);
        if (now + 1 == current.start + graph.lengthOf(current.clip)) moveOn();
        // END SOLUTION
        now++;
    }
    // BEGIN SOLUTION

    private void moveOn() {
        if (current.children.isEmpty()) credit -= grow(current, graph, range, 1);
        Node@ chosen = current.children[choose(current, range)];
        makeRoot(chosen);
        @current = chosen;
    }
    // END SOLUTION
}

Dodger@ makeDodger(Node@ first, const motion::MotionGraph@ graph, const motion::FiringRange@ range) {
    return TreeDodger(first, graph, range);
}
