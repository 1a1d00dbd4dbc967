// Who dodges: the engine's tree, or the assignment's.

#include "provided/bout.as"

import Dodger@ makeDodger(Node@ first, const motion::MotionGraph@ graph, const motion::FiringRange@ range)
    from "submission";
import int choose(const Node@ root, const motion::FiringRange@ range) from "submission";

// What a mind has in view, for drawing.
class Outlook {
    array<Node@> nodes;  // The root is first.
    array<Node@> chosen; // From the root down, as the tree now stands.
    string problem;      // With the tree, if there is one.
}

interface Mind {
    // Ends the bout's tick, and returns what is wrong with the character's move, if anything.
    string advance(int budget);
    Outlook@ outlook();
}

class NativeMind : Mind {
    private Bout@ bout;
    private motion::MotionTree@ tree;

    NativeMind(Bout@ bout, motion::Growth growth) {
        @this.bout = bout;
        @tree = motion::MotionTree(bout.range, bout.playing.clip, bout.playing.position, bout.now, growth);
    }

    string advance(int budget) {
        tree.advance(budget);
        return bout.play(Node(tree.clipOf(0), tree.positionOf(0), tree.startOf(0)));
    }

    Outlook@ outlook() {
        Outlook view;
        view.nodes = nodesOf(tree);
        const array<double>@ goodness = tree.goodness();
        array<int> bestChild(tree.nodeCount); // 0 where no child has any goodness.
        for (int node = 1; node < tree.nodeCount; node++) {
            const int best = bestChild[tree.parentOf(node)];
            if (goodness[node] > (best == 0 ? 0.0 : goodness[best])) bestChild[tree.parentOf(node)] = node;
        }
        view.chosen = {view.nodes[0]};
        for (int node = bestChild[0]; node != 0; node = bestChild[node]) view.chosen.insertLast(view.nodes[node]);
        return view;
    }
}

class SubmittedMind : Mind {
    private Bout@ bout;
    private Dodger@ dodger;

    SubmittedMind(Bout@ bout) { @this.bout = bout; }

    string advance(int budget) {
        sim::limitSubmission(20000000); // Ends an endless loop, with its line, before it freezes the window.
        if (dodger is null) @dodger = makeDodger(childlessCopyOf(bout.playing), bout.graph, bout.range);
        if (dodger is null) return "makeDodger returned null";
        dodger.advance(budget);
        return bout.play(dodger.root());
    }

    Outlook@ outlook() {
        TreeCopy copy(dodger.root(), bout.graph);
        Outlook view;
        view.problem = copy.problem;
        if (!view.problem.isEmpty()) return view;
        view.nodes = copy.nodes;
        for (Node@ node = copy.nodes[0]; !node.isBlocked;) {
            view.chosen.insertLast(node);
            if (node.children.isEmpty()) break;
            const int index = choose(node, bout.range);
            if (index < 0 || index >= node.children.length()) break; // It need only answer for a root.
            @node = node.children[index];
        }
        return view;
    }
}
