// A game tree, and what the engine's minimax says about it. Max moves at the root, and the players alternate.

class Node {
    int number; // Its index in GameTree.nodes, and the key of its position.
    int parent = -1;
    int level;
    array<int> children;
    int outcome;   // Of a leaf.
    int firstLeaf; // The leaves under it are a run of GameTree.leaves.
    int leafCount;

    bool isLeaf() const { return children.isEmpty(); }
    bool isMax() const { return level % 2 == 0; }
}

// Stands for a leaf that might be anything, since the engine's leaves must be finite.
const double unknown = 1e9;

class GameTree {
    array<Node@> nodes; // Children come before their parent, as in boards::Tree, so the root is last.
    array<int> leaves;  // From left to right.
    int depth;

    Node@ root() { return nodes.last(); }

    int addLeaf(int level, int outcome) {
        Node@ node = add(level);
        node.outcome = outcome;
        return node.number;
    }

    int addBranch(int level, const array<int>&in children) {
        Node@ node = add(level);
        node.children = children;
        for (int i = 0; i < children.length(); i++) nodes[children[i]].parent = node.number;
        return node.number;
    }

    // Call this when the tree is whole, and its children are in their final order.
    void listLeaves() {
        leaves.clear();
        listLeavesUnder(root());
    }

    // The root, as a game that a search can play. A position's key is its node's number.
    boards::Position@ toPosition() {
        boards::Tree game;
        for (int i = 0; i < nodes.length(); i++) {
            if (nodes[i].isLeaf()) game.addLeaf(nodes[i].outcome);
            else game.addBranch(nodes[i].isMax() ? 1 : -1, nodes[i].children);
        }
        return game.positionAt(root().number);
    }

    double valueOf(const Node@ node) {
        return valueAssuming(node, null, 0);
    }

    // The node's value if every leaf that has not been read were `assumed`. Assuming the worst and then the best gives
    // all that the read leaves prove about it.
    double valueAssuming(const Node@ node, const array<bool>@ isRead, double assumed) {
        boards::Tree game;
        return boards::valueOf(game.positionAt(copyInto(game, node, isRead, assumed)), depth);
    }

    private int copyInto(boards::Tree@ game, const Node@ node, const array<bool>@ isRead, double assumed) {
        if (node.isLeaf()) return game.addLeaf(isRead is null || isRead[node.number] ? double(node.outcome) : assumed);
        array<int> copies;
        for (int i = 0; i < node.children.length(); i++) {
            copies.insertLast(copyInto(game, nodes[node.children[i]], isRead, assumed));
        }
        return game.addBranch(node.isMax() ? 1 : -1, copies);
    }

    private Node@ add(int level) {
        Node node;
        node.number = nodes.length();
        node.level = level;
        nodes.insertLast(node);
        if (level > depth) depth = level;
        return node;
    }

    private void listLeavesUnder(Node@ node) {
        node.firstLeaf = leaves.length();
        if (node.isLeaf()) leaves.insertLast(node.number);
        for (int i = 0; i < node.children.length(); i++) listLeavesUnder(nodes[node.children[i]]);
        node.leafCount = leaves.length() - node.firstLeaf;
    }
}
