// Scans for the best leaf before every expansion, never overdraws, and saves up instead. Ties go to the last, children
// are in reverse order, pruning leaves what is under a blocked node, and when all is lost it takes any way out.

#include "provided/tree.as"

// The nodes that can be reached without passing a blocked one, parents first.
array<Node@> openNodes(Node@ root) {
    array<Node@> nodes = {root};
    for (int i = 0; i < nodes.length(); i++) {
        for (int j = 0; j < nodes[i].children.length(); j++) {
            if (!nodes[i].children[j].isBlocked) nodes.insertLast(nodes[i].children[j]);
        }
    }
    return nodes;
}

void expand(Node@ leaf, const motion::MotionGraph@ graph, const motion::FiringRange@ range) {
    array<int> next = graph.after(leaf.clip);
    const int length = graph.lengthOf(leaf.clip);
    for (int i = 0; i < next.length(); i++) {
        Node child(next[i], leaf.position + graph.stanceOf(leaf.clip, length - 1).offset, leaf.start + length);
        child.priority = leaf.priority / (1 + graph.energyOf(next[i]));
        child.isBlocked = !range.staysOffWalls(child.clip, child.position) ||
                          !range.isFeasible(child.clip, child.position, child.start);
        leaf.children.insertAt(0, child);
    }
}

int grow(Node@ root, const motion::MotionGraph@ graph, const motion::FiringRange@ range, int budget) {
    int tests = 0;
    while (true) {
        array<Node@> nodes = openNodes(root);
        Node@ best;
        for (int i = 0; i < nodes.length(); i++) {
            if (nodes[i].children.isEmpty() && (best is null || nodes[i].priority >= best.priority)) @best = nodes[i];
        }
        if (best is null || tests + graph.after(best.clip).length() > budget) break;
        expand(best, graph, range);
        tests += best.children.length();
    }
    return tests;
}

void prune(Node@ root, const motion::FiringRange@ range, int shot) {
    array<Node@> nodes = openNodes(root);
    for (int i = 1; i < nodes.length(); i++) {
        if (range.isStruck(nodes[i].clip, nodes[i].position, nodes[i].start, shot)) nodes[i].isBlocked = true;
    }
}

int openLeaves(const Node@ node) {
    if (node.isBlocked) return 0;
    int count = node.children.isEmpty() ? 1 : 0;
    for (int i = 0; i < node.children.length(); i++) count += openLeaves(node.children[i]);
    return count;
}

// Each node's priority counts once for every open leaf under it.
double goodness(const Node@ node) {
    if (node.isBlocked) return 0;
    double sum = node.priority * openLeaves(node);
    for (int i = 0; i < node.children.length(); i++) sum += goodness(node.children[i]);
    return sum;
}

int choose(const Node@ root, const motion::FiringRange@ range) {
    int best = -1;
    double most = 0;
    for (int i = 0; i < root.children.length(); i++) {
        const double merit = goodness(root.children[i]);
        if (merit < most || !range.staysOffWalls(root.children[i].clip, root.children[i].position)) continue;
        best = i;
        most = merit;
    }
    return best;
}

void makeRoot(Node@ child) {
    if (child.isBlocked) child.children.clear();
    child.isBlocked = false;
    const double share = child.priority;
    array<Node@> nodes = {child};
    for (int i = 0; i < nodes.length(); i++) {
        nodes[i].priority /= share;
        for (int j = 0; j < nodes[i].children.length(); j++) nodes.insertLast(nodes[i].children[j]);
    }
}

class Saver : Dodger {
    const motion::MotionGraph@ graph;
    const motion::FiringRange@ range;
    Node@ top;
    int ticksPlayed;
    int shots;
    int savings;

    Node@ root() { return top; }

    void advance(int budget) {
        while (shots < range.shotCount) prune(top, range, shots++);
        savings = min(savings, 12) + budget;
        savings -= grow(top, graph, range, savings);
        if (++ticksPlayed < graph.lengthOf(top.clip)) return;
        if (top.children.isEmpty()) {
            expand(top, graph, range);
            savings -= top.children.length();
        }
        Node@ next = top.children[choose(top, range)];
        @top = next;
        makeRoot(top);
        ticksPlayed = 0;
    }
}

Dodger@ makeDodger(Node@ first, const motion::MotionGraph@ graph, const motion::FiringRange@ range) {
    Saver saver;
    @saver.graph = graph;
    @saver.range = range;
    @saver.top = first;
    return saver;
}
