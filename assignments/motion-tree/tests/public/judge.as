// Compares trees node by node, and draws the first node that is at fault.

#include "cases.as"

string describe(const Vec2&in point) {
    return "(" + text::fixed(point.x, 3) + ", " + text::fixed(point.y, 3) + ")";
}

bool isClose(double actual, double expected) {
    return isFinite(actual) && abs(actual - expected) <= 1e-6 * abs(expected);
}

class Judge {
    const motion::MotionGraph@ graph;
    array<Node@>@ nodes; // A copy of the submission's tree.

    Judge(const Node@ root, const motion::MotionGraph@ graph) {
        @this.graph = graph;
        @nodes = trustedNodes(root, graph);
    }

    string nameOf(const Node@ node) const {
        return "'" + graph.nameOf(node.clip) + "' in tick " + node.start + " from " + describe(node.position);
    }

    void fail(const Node@ node, const string&in diagnosis, const string&in words) const {
        if (draw::isWatched()) show(node);
        test::fail(diagnosis, nameOf(node) + " " + words);
    }

    void expectAlike(const Node@ actual, const Node@ expected) const {
        if (actual.clip != expected.clip) fail(actual, "malformed", "should play clip " + expected.clip);
        if (actual.position.distanceTo(expected.position) > 1e-6) {
            fail(actual, "wrong-place", "should start from " + describe(expected.position));
        }
        if (actual.start != expected.start) fail(actual, "wrong-time", "should start in tick " + expected.start);
        if (actual is nodes[0] && actual.isBlocked) fail(actual, "root-blocked", "is the root, but is blocked");
        if (actual.isBlocked != expected.isBlocked) {
            fail(actual, "wrong-blocking", expected.isBlocked ? "should be blocked" : "should be open");
        }
        if (!isClose(actual.priority, expected.priority)) {
            fail(actual, "wrong-priority", "has the priority " + actual.priority + ", not " + expected.priority);
        }
    }

    // Children may be in any order.
    void expectSameClips(Node@ actual, const Node@ expected, const string&in diagnosis) const {
        for (int i = 0; i < expected.children.length(); i++) {
            if (childPlaying(actual, expected.children[i].clip) !is null) continue;
            fail(actual, diagnosis, "has no child '" + graph.nameOf(expected.children[i].clip) + "'");
        }
        if (actual.children.length() == expected.children.length()) return;
        fail(actual, "wrong-children",
             "has " + actual.children.length() + " children, not " + expected.children.length());
    }

    // What lies under a blocked node does not matter.
    void expectSameTree(Node@ actual, const Node@ expected, const string&in ifMissing) const {
        expectAlike(actual, expected);
        if (expected.isBlocked) return;
        expectSameClips(actual, expected, ifMissing);
        for (int i = 0; i < expected.children.length(); i++) {
            expectSameTree(childPlaying(actual, expected.children[i].clip), expected.children[i], ifMissing);
        }
    }

    private void show(const Node@ culprit) const {
        draw::focus(Vec2(-3, -4), Vec2(9, 4));
        draw::legend("Open", draw::sky);
        draw::legend("Blocked", draw::red);
        draw::legend("The node in the message", draw::ink);
        figures::pen();
        for (int i = 0; i < min(nodes.length(), 500); i++) {
            figures::branch(graph, nodes[i], figures::colorOf(nodes[i]), 1.5);
        }
        figures::branch(graph, culprit, draw::ink, 5);
        draw::label(Vec2(0, 3.6), "Your tree from above");
        draw::label(Vec2(6, 3.6), "And against time");
        draw::origin(Vec2(3.5, 0));
        figures::treeInTime(graph, nodes, nodes[0].start);
        figures::branchInTime(graph, culprit, culprit, nodes[0].start, draw::ink, 5);
    }
}
