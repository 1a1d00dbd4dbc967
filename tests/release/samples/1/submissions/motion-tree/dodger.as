// A feasible motion tree, written from the handout alone. It overdraws, and drops what is under a blocked node.

#include "provided/tree.as"

void expand(Node@ leaf, const motion::MotionGraph@ graph, const motion::FiringRange@ range) {
    array<int>@ clips = graph.after(leaf.clip);
    Vec2 position = leaf.position + graph.travelOf(leaf.clip);
    int start = leaf.start + graph.lengthOf(leaf.clip);
    for (int i = 0; i < clips.length(); i++) {
        Node@ child = Node(clips[i], position, start);
        child.priority = leaf.priority * graph.basePriority(clips[i]);
        child.isBlocked = !range.isFeasible(clips[i], position, start);
        leaf.children.insertLast(child);
    }
}

void queueOpenLeaves(Node@ node, PriorityQueue<Node@>@ leaves) {
    if (node.isBlocked) return;
    if (node.children.isEmpty()) leaves.push(node, -node.priority);
    for (int i = 0; i < node.children.length(); i++) queueOpenLeaves(node.children[i], leaves);
}

int grow(Node@ root, const motion::MotionGraph@ graph, const motion::FiringRange@ range, int budget) {
    PriorityQueue<Node@> leaves;
    queueOpenLeaves(root, leaves);
    int tests = 0;
    while (tests < budget && !leaves.isEmpty()) {
        Node@ leaf = leaves.pop();
        expand(leaf, graph, range);
        tests += leaf.children.length();
        for (int i = 0; i < leaf.children.length(); i++) queueOpenLeaves(leaf.children[i], leaves);
    }
    return tests;
}

void prune(Node@ root, const motion::FiringRange@ range, int shot) {
    for (int i = 0; i < root.children.length(); i++) {
        Node@ child = root.children[i];
        if (child.isBlocked) continue;
        if (range.isStruck(child.clip, child.position, child.start, shot)) {
            child.isBlocked = true;
            child.children.resize(0);
        } else {
            prune(child, range, shot);
        }
    }
}

// The worth of the paths through the node, which have gathered `above` before they reach it.
double sumOfPaths(const Node@ node, double above) {
    if (node.isBlocked) return 0;
    double path = above + node.priority;
    if (node.children.isEmpty()) return path;
    double sum = 0;
    for (int i = 0; i < node.children.length(); i++) sum += sumOfPaths(node.children[i], path);
    return sum;
}

double goodness(const Node@ node) { return sumOfPaths(node, 0); }

int choose(const Node@ root, const motion::FiringRange@ range) {
    int best = -1;
    double most = -1;
    for (int i = 0; i < root.children.length(); i++) {
        const Node@ child = root.children[i];
        if (!range.staysOffWalls(child.clip, child.position)) continue;
        double value = goodness(child);
        if (value > most) {
            most = value;
            best = i;
        }
    }
    return best;
}

void dividePriorities(Node@ node, double divisor) {
    node.priority /= divisor;
    for (int i = 0; i < node.children.length(); i++) dividePriorities(node.children[i], divisor);
}

void makeRoot(Node@ child) {
    child.isBlocked = false;
    dividePriorities(child, child.priority);
}

class TreeDodger : Dodger {
    private const motion::MotionGraph@ graph;
    private const motion::FiringRange@ range;
    private Node@ current;
    private int now; // The tick that the next advance ends.
    private int shotsSeen;
    private int overdraft;

    TreeDodger(Node@ first, const motion::MotionGraph@ graph, const motion::FiringRange@ range) {
        @this.graph = graph;
        @this.range = range;
        @current = first;
        now = first.start;
    }

    Node@ root() { return current; }

    void advance(int budget) {
        for (; shotsSeen < range.shotCount; shotsSeen++) prune(current, range, shotsSeen);

        int allowed = budget - overdraft;
        overdraft = grow(current, graph, range, allowed) - allowed;
        if (overdraft < 0) overdraft = 0;

        if (now == current.start + graph.lengthOf(current.clip) - 1) {
            if (current.children.isEmpty()) {
                expand(current, graph, range);
                overdraft += current.children.length();
            }
            @current = current.children[choose(current, range)];
            makeRoot(current);
        }
        now++;
    }
}

Dodger@ makeDodger(Node@ first, const motion::MotionGraph@ graph, const motion::FiringRange@ range) {
    return TreeDodger(first, graph, range);
}
