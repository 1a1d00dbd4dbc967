// Runs a search to its end, the assignment's or the engine's, and judges it by the leaves that it read.

#include "tree.as"

import double alphaBeta(boards::Position@ position, int depth, boards::Evaluation@ evaluate) from "submission";

// Searches reach the end of every line here, so only a mistaken one asks.
double guessNothing(boards::Position@ position) {
    return 0;
}

class Trace {
    bool usedSubmission;
    array<int> leavesRead; // In the order of their first visits.
    array<bool> isReached; // By node: whether any leaf under it was read.
    double returned;
    double truth;
    string outcome; // right, wrong-value, unproved or error.
    string summary;

    Trace(GameTree@ tree, bool usesSubmission) {
        usedSubmission = usesSubmission;
        truth = tree.valueOf(tree.root());
        boards::Position@ start = tree.toPosition();
        string error;
        try {
            returned = search(start, tree);
        } catch {
            error = getExceptionInfo();
        }
        // With no picture to keep up, let the error happen again uncaught, which reports its file and line.
        if (!error.isEmpty() && !draw::isWatched()) search(start.fresh(), tree);
        keepLeaves(tree, start.visits());
        judge(tree, error);
    }

    private double search(boards::Position@ start, GameTree@ tree) {
        if (!usedSubmission) return boards::valueOf(start, tree.depth);
        // Ends an endless loop, with its line, before it freezes the window.
        sim::limitSubmission(20000000);
        return alphaBeta(start, tree.depth, guessNothing);
    }

    private void keepLeaves(GameTree@ tree, const array<int64>@ visits) {
        isReached.resize(tree.nodes.length());
        for (int i = 0; i < visits.length(); i++) {
            const int visited = int(visits[i]);
            if (!tree.nodes[visited].isLeaf() || isReached[visited]) continue;
            leavesRead.insertLast(visited);
            for (int node = visited; node >= 0; node = tree.nodes[node].parent) isReached[node] = true;
        }
    }

    private void judge(GameTree@ tree, const string&in error) {
        const string work = leavesRead.length() + " of " + tree.leaves.length() + " leaves";
        if (!error.isEmpty()) {
            outcome = "error";
            summary = "alphaBeta() stopped: " + error;
        } else if (returned != truth) {
            outcome = "wrong-value";
            summary = "alphaBeta() returned " + returned + " from " + work + ", but the value is " + truth + ".";
        } else if (tree.valueAssuming(tree.root(), isReached, -unknown) !=
                   tree.valueAssuming(tree.root(), isReached, unknown)) {
            outcome = "unproved";
            summary = "alphaBeta() returned " + truth + ", which is right by luck: a skipped leaf could change it.";
        } else {
            outcome = "right";
            summary = "Alpha-beta read " + work + ", and found the same value as minimax: " + truth + ".";
        }
    }
}
