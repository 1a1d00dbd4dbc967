// Where trees come from: the sliders, or brackets that someone typed.

#include "tree.as"

const int largestOutcome = 9999;

// Every leaf is different, so that no cut depends on a tie.
GameTree@ growTree(int depth, int branching) {
    array<int> outcomes(int(max(99, pow(branching, depth))));
    for (int i = 0; i < outcomes.length(); i++) outcomes[i] = i + 1;
    outcomes.shuffle();
    GameTree tree;
    grow(tree, 0, depth, branching, outcomes);
    return tree;
}

int grow(GameTree@ tree, int level, int depth, int branching, array<int>@ outcomes) {
    if (level == depth) {
        const int leaf = tree.addLeaf(level, outcomes.last());
        outcomes.removeLast();
        return leaf;
    }
    array<int> children;
    for (int i = 0; i < branching; i++) children.insertLast(grow(tree, level + 1, depth, branching, outcomes));
    return tree.addBranch(level, children);
}

class Move {
    int child;
    double merit;
}

// Sorts the moves at a share of the nodes: best first if `ordering` is positive, and worst first if it is negative.
void orderMoves(GameTree@ tree, double ordering) {
    for (int i = 0; i < tree.nodes.length(); i++) {
        Node@ node = tree.nodes[i];
        // One number a node, whatever the ordering, so that moving the slider further only sorts more of them.
        if (node.isLeaf() || random::uniform() >= abs(ordering)) continue;
        array<Move@> moves;
        for (int j = 0; j < node.children.length(); j++) {
            Move move;
            move.child = node.children[j];
            move.merit = sign(ordering) * (node.isMax() ? 1 : -1) * tree.valueOf(tree.nodes[move.child]);
            moves.insertLast(move);
        }
        moves.sort(function(a, b) { return a.merit > b.merit; });
        for (int j = 0; j < moves.length(); j++) node.children[j] = moves[j].child;
    }
    tree.listLeaves();
}

// Reads a tree such as ((3 12 8) (2 4 6)). Square brackets and commas do as well.
class TreeReader {
    private GameTree tree;
    private Queue<string> words;

    GameTree@ read(const string&in written) {
        const string spaced = written.replaced("[", "(").replaced("]", ")").replaced("(", " ( ").replaced(")", " ) ");
        array<string>@ pieces = spaced.replaced(",", " ").split(" ");
        for (int i = 0; i < pieces.length(); i++) {
            if (!pieces[i].trimmed().isEmpty()) words.push(pieces[i].trimmed());
        }
        if (words.isEmpty() || words.front() != "(") refuse("it must start with a bracket");
        readNode(0);
        if (!words.isEmpty()) refuse("'" + words.front() + "' comes after the root's closing bracket");
        return tree;
    }

    private int readNode(int level) {
        const int deepest = 8;
        if (level > deepest) refuse("it is more than " + deepest + " moves deep");
        const string word = words.pop();
        if (word != "(") return tree.addLeaf(level, outcomeOf(word));
        array<int> children;
        while (!words.isEmpty() && words.front() != ")") children.insertLast(readNode(level + 1));
        if (words.isEmpty()) refuse("a bracket is never closed");
        if (children.isEmpty()) refuse("a pair of brackets is empty");
        words.pop();
        return tree.addBranch(level, children);
    }

    private int outcomeOf(const string&in word) {
        const double number = text::isNumber(word) ? text::toNumber(word) : INF;
        if (number != floor(number) || abs(number) > largestOutcome) {
            refuse("'" + word + "' is not a whole number from " + -largestOutcome + " to " + largestOutcome);
        }
        return int(number);
    }

    private void refuse(const string&in cause) {
        param::refuse("--set tree: " + cause + ". Write it like \"tree=((3 12 8) (2 4 6))\"");
    }
}
