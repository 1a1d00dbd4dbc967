// Makes trees of Nodes that the tests and the demo can trust.

#include "tree.as"

const int mostNodes = 20000;

Node@ childlessCopyOf(const Node@ node) {
    Node copy(node.clip, node.position, node.start);
    copy.priority = node.priority;
    copy.isBlocked = node.isBlocked;
    return copy;
}

// A copy of any tree, however malformed. Use it only if `problem` is empty.
class TreeCopy {
    array<Node@> nodes; // The root is first, and a parent comes before its children.
    string problem;

    TreeCopy(const Node@ root, const motion::MotionGraph@ graph) {
        array<const Node@> originals = {root};
        take(root, graph);
        for (int i = 0; i < nodes.length() && problem.isEmpty(); i++) {
            const Node@ original = originals[i];
            for (int j = 0; j < original.children.length() && take(original.children[j], graph); j++) {
                originals.insertLast(original.children[j]);
                nodes[i].children.insertLast(nodes.last());
            }
        }
    }

    private bool take(const Node@ node, const motion::MotionGraph@ graph) {
        if (node is null) problem = "a node of the tree is null";
        else if (nodes.length() == mostNodes) problem = "the tree has a cycle, or over " + mostNodes + " nodes";
        else if (node.clip < 0 || node.clip >= graph.clipCount) problem = "there is no clip " + node.clip;
        else if (!(node.position.isFinite() && node.position.length() < 1e5)) problem = "a position is NaN or huge";
        else if (node.start < 0 || node.start > 100000000) problem = "a node starts in tick " + node.start;
        else nodes.insertLast(childlessCopyOf(node));
        return problem.isEmpty();
    }
}

// The engine's tree, with its nodes in the same order.
array<Node@>@ nodesOf(const motion::MotionTree@ tree) {
    array<Node@> nodes;
    for (int i = 0; i < tree.nodeCount; i++) {
        nodes.insertLast(Node(tree.clipOf(i), tree.positionOf(i), tree.startOf(i)));
        nodes[i].priority = tree.priorityOf(i);
        nodes[i].isBlocked = tree.isBlocked(i);
        if (i > 0) nodes[tree.parentOf(i)].children.insertLast(nodes[i]);
    }
    return nodes;
}
