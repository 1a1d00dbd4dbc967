// Keeps a sorted list of leaves and walks with stacks, not recursion. Its dodger grows before it prunes.

#include "provided/tree.as"

void expand(Node@ leaf, const motion::MotionGraph@ graph, const motion::FiringRange@ range) {
    for (int clip = 0; clip < graph.clipCount; clip++) {
        if (!graph.after(leaf.clip).contains(clip)) continue;
        Node@ child = Node(clip, leaf.position + graph.travelOf(leaf.clip), leaf.start + graph.lengthOf(leaf.clip));
        child.priority = exp(log(leaf.priority) + log(graph.basePriority(clip)));
        child.isBlocked = !range.isFeasible(clip, child.position, child.start);
        leaf.children.insertLast(child);
    }
}

Node@ pop(array<Node@>@ stack) {
    Node@ last = stack.last();
    stack.removeLast();
    return last;
}

void pushChildren(array<Node@>@ stack, Node@ node) {
    for (int i = 0; i < node.children.length(); i++) stack.insertLast(node.children[i]);
}

void insertSorted(array<Node@>@ leaves, Node@ leaf) {
    int low = 0;
    for (int high = leaves.length(); low < high;) {
        const int middle = (low + high) / 2;
        if (leaves[middle].priority <= leaf.priority) low = middle + 1;
        else high = middle;
    }
    leaves.insertAt(low, leaf);
}

int grow(Node@ root, const motion::MotionGraph@ graph, const motion::FiringRange@ range, int budget) {
    array<Node@> leaves;
    array<Node@> stack = {root};
    int left = budget;
    while (left > 0) {
        while (!stack.isEmpty()) {
            Node@ node = pop(stack);
            if (!node.isBlocked && node.children.isEmpty()) insertSorted(leaves, node);
            pushChildren(stack, node);
        }
        if (leaves.isEmpty()) break;
        Node@ best = pop(leaves);
        expand(best, graph, range);
        left -= best.children.length();
        pushChildren(stack, best);
    }
    return budget - left;
}

void prune(Node@ root, const motion::FiringRange@ range, int shot) {
    array<Node@> stack = root.children;
    while (!stack.isEmpty()) {
        Node@ node = pop(stack);
        if (range.isStruck(node.clip, node.position, node.start, shot)) node.isBlocked = true;
        if (node.isBlocked) node.children.clear();
        pushChildren(stack, node);
    }
}

double goodness(const Node@ node) {
    array<const Node@> nodes = {node};
    array<double> paths = {node.priority};
    double sum = 0;
    for (int i = 0; i < nodes.length(); i++) {
        const Node@ next = nodes[i];
        if (!next.isBlocked && next.children.isEmpty()) sum += paths[i];
        for (int j = 0; j < next.children.length(); j++) {
            nodes.insertLast(next.children[j]);
            paths.insertLast(paths[i] + next.children[j].priority);
        }
    }
    return sum;
}

int choose(const Node@ root, const motion::FiringRange@ range) {
    PriorityQueue<int> ranking;
    for (int i = 0; i < root.children.length(); i++) {
        const Node@ child = root.children[i];
        if (range.staysOffWalls(child.clip, child.position)) ranking.push(i, -goodness(child));
    }
    return ranking.pop();
}

void makeRoot(Node@ child) {
    const double share = child.priority;
    child.isBlocked = false;
    for (array<Node@> stack = {child}; !stack.isEmpty();) {
        Node@ node = pop(stack);
        node.priority /= share;
        pushChildren(stack, node);
    }
}

class LatePruner : Dodger {
    const motion::MotionGraph@ graph;
    const motion::FiringRange@ range;
    Node@ top;
    int tick;
    int shots;
    int debt;

    Node@ root() { return top; }

    void advance(int budget) {
        debt = max(0, debt - budget + grow(top, graph, range, budget - debt));
        for (; shots < range.shotCount; shots++) prune(top, range, shots);
        if (++tick < top.start + graph.lengthOf(top.clip)) return;
        if (top.children.isEmpty()) debt += grow(top, graph, range, 1);
        Node@ next = top.children[choose(top, range)];
        makeRoot(next);
        @top = next;
    }
}

Dodger@ makeDodger(Node@ first, const motion::MotionGraph@ graph, const motion::FiringRange@ range) {
    LatePruner dodger;
    @dodger.graph = graph;
    @dodger.range = range;
    @dodger.top = first;
    dodger.tick = first.start;
    return dodger;
}
