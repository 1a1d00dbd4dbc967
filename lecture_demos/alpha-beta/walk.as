// Retraces a finished search a step at a time, and works out what was known at each. It decides no cut: a branch is
// cut because the trace never goes there.

#include "trace.as"

// What the picture says about a node.
class Notes {
    bool isEntered;
    bool isCut;          // It, or a node above it, was skipped.
    double least = -INF; // Its value is proved to be from `least` to `most`.
    double most = INF;
    double alpha = -INF; // The most that Max is sure of, here or on the way here.
    double beta = INF;   // The same for Min.
}

class Walk {
    GameTree@ tree;
    Trace@ trace;
    array<Notes> notes;
    array<int> line; // From the root to the node that the search is at.
    int leavesRead;
    int leavesCut;
    int cuts;
    bool isOver;
    string commentary = "α is the most that Max is sure of so far, and β the least that Min is. Watch for α ≥ β.";
    private array<bool> isRead;

    Walk(GameTree@ searched, Trace@ retraced) {
        @tree = searched;
        @trace = retraced;
        notes.resize(tree.nodes.length());
        isRead.resize(tree.nodes.length());
        line.insertLast(tree.root().number);
        notes[line.last()].isEntered = true;
    }

    void step() {
        const Node@ node = tree.nodes[line.last()];
        const int next = childTowardNextLeaf(node);
        if (next >= 0) enter(node, tree.nodes[next]);
        else if (!cutSkippedChildren(node)) leave(node);
    }

    // -1 if the search reads nothing more under this node, for now.
    private int childTowardNextLeaf(const Node@ node) {
        if (leavesRead == trace.leavesRead.length()) return -1;
        int below = trace.leavesRead[leavesRead];
        while (below >= 0 && tree.nodes[below].parent != node.number) below = tree.nodes[below].parent;
        return below;
    }

    private void enter(const Node@ parent, const Node@ child) {
        Notes@ known = notes[child.number];
        known.isEntered = true;
        known.alpha = notes[parent.number].alpha;
        known.beta = notes[parent.number].beta;
        if (child.isLeaf()) {
            isRead[child.number] = true;
            leavesRead++;
            known.least = child.outcome;
            known.most = child.outcome;
            learn(parent, "reads " + numberText(child.outcome));
        } else {
            line.insertLast(child.number);
            commentary = nameOf(child) + " is to move, and is handed " + windowText(known) + ".";
        }
    }

    private void leave(const Node@ node) {
        if (line.length() == 1) {
            isOver = true;
            commentary = trace.summary;
            return;
        }
        line.removeLast();
        learn(tree.nodes[node.parent], "hears that this move is worth " + rangeText(notes[node.number]));
    }

    private void learn(const Node@ node, const string&in news) {
        Notes@ known = notes[node.number];
        known.least = provedBound(node, -1);
        known.most = provedBound(node, 1);
        commentary = nameOf(node) + " " + news;
        if (node.isMax() && known.least > known.alpha) {
            known.alpha = known.least;
            commentary += ", so α rises to " + numberText(known.alpha) + ".";
        } else if (!node.isMax() && known.most < known.beta) {
            known.beta = known.most;
            commentary += ", so β falls to " + numberText(known.beta) + ".";
        } else {
            commentary += ", which is no better for " + nameOf(node) + " than " +
                          (node.isMax() ? "α = " + numberText(known.alpha) : "β = " + numberText(known.beta)) + ".";
        }
    }

    private double provedBound(const Node@ node, int direction) {
        const double bound = tree.valueAssuming(node, isRead, direction * unknown);
        return abs(bound) == unknown ? direction * INF : bound;
    }

    // Returns whether there were any to mark.
    private bool cutSkippedChildren(const Node@ node) {
        const int before = leavesCut;
        for (int i = 0; i < node.children.length(); i++) {
            const int child = node.children[i];
            if (!trace.isReached[child] && !notes[child].isCut) markCut(tree.nodes[child]);
        }
        if (leavesCut == before) return false;
        cuts++;
        const Notes@ known = notes[node.number];
        const int skipped = leavesCut - before;
        const string saving = skipped == 1 ? "1 leaf goes unread." : text::grouped(skipped) + " leaves go unread.";
        if (known.alpha >= known.beta) {
            commentary = "Cut: " + windowText(known) + ". " + (node.isMax() ? "Min" : "Max") +
                         " can do as well by not coming here, so " + saving;
        } else {
            commentary = "Is this cut safe? " + windowText(known) + " have not met, and yet " + saving;
        }
        return true;
    }

    private void markCut(const Node@ node) {
        notes[node.number].isCut = true;
        if (node.isLeaf()) leavesCut++;
        for (int i = 0; i < node.children.length(); i++) markCut(tree.nodes[node.children[i]]);
    }
}

string nameOf(const Node@ node) {
    return node.isMax() ? "Max" : "Min";
}

string numberText(double number) {
    return (number < 0 ? "−" : "") + (isFinite(number) ? "" + abs(number) : "∞");
}

string windowText(const Notes@ known) {
    return "α = " + numberText(known.alpha) + " and β = " + numberText(known.beta);
}

string rangeText(const Notes@ known) {
    if (known.least == known.most) return numberText(known.least);
    if (!isFinite(known.least)) return isFinite(known.most) ? "≤ " + numberText(known.most) : "?";
    if (!isFinite(known.most)) return "≥ " + numberText(known.least);
    return numberText(known.least) + "…" + numberText(known.most);
}
