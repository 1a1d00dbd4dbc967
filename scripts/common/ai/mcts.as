// Monte Carlo tree search with the UCT rule: play many games at random, and look deeper where they go well.
// It needs only the rules of the game, and has an answer whenever it is stopped.

namespace mcts {

// A moment in a game without chance. It must not change: `after` makes a new one.
interface Position {
    int player() const; // 1 wants a high outcome and -1 a low one. In a game for one, it is always 1.
    bool isOver() const;
    double outcome() const; // Asked only once it is over. The default exploration suits -1 to 1.
    array<int>@ moves() const;
    Position@ after(int move) const;
}

// One of the engine's board games, as in Board(boards::connectFour()).
class Board : Position {
    private boards::Position@ board;

    Board(boards::Position@ board) { @this.board = board; }
    int player() const override { return board.player; }
    bool isOver() const override { return board.isOver; }
    double outcome() const override { return board.outcome; }
    array<int>@ moves() const override { return board.moves(); }
    Position@ after(int move) const override { return Board(board.after(move)); }
}

// The moves of a game that is not over, with a check that it keeps the interface's promises.
array<int>@ checkedMoves(const Position@ position) {
    const int player = position.player();
    if (player != 1 && player != -1) throw("the player is " + player + ", not 1 or -1: chance is not supported");
    array<int>@ moves = position.moves();
    if (moves is null || moves.isEmpty()) throw("a position that is not over has no moves");
    return moves;
}

class Node {
    const Position@ position;
    int move; // The one that led here.
    int visits;
    double totalOutcome;
    array<Node@> children;
    array<int> untriedMoves;

    Node(const Position@ position, int move) {
        @this.position = position;
        this.move = move;
        if (position.isOver()) return;
        untriedMoves = checkedMoves(position);
        untriedMoves.shuffle(); // Or a short search would favour the moves that are listed last.
    }

    // As player 1 sees it; 0 before any visit.
    double meanOutcome() const { return visits == 0 ? 0.0 : totalOutcome / visits; }

    // Null for a leaf. Visits are a safer guide than the mean, which a few lucky games can raise.
    const Node@ mostVisitedChild() const {
        const Node@ best;
        for (int i = 0; i < children.length(); i++) {
            if (best is null || isBetter(children[i], best)) @best = children[i];
        }
        return best;
    }

    private bool isBetter(const Node@ child, const Node@ other) const {
        if (child.visits != other.visits) return child.visits > other.visits;
        return position.player() * (child.meanOutcome() - other.meanOutcome()) > 0;
    }
}

class Search {
    Node@ root; // Its visits are the iterations so far.

    private double exploration;
    private int maxPlayoutMoves;

    // With more exploration, the moves that have done badly get more chances.
    Search(const Position@ start, double exploration = 1.4, int maxPlayoutMoves = 10000) {
        if (start.isOver()) throw("the game is over, so there is no move to search for");
        if (!isFinite(exploration) || exploration < 0) {
            throw("exploration must be finite and not negative, not " + exploration);
        }
        if (maxPlayoutMoves < 1) throw("maxPlayoutMoves must be at least 1, not " + maxPlayoutMoves);
        @root = Node(start, -1);
        this.exploration = exploration;
        this.maxPlayoutMoves = maxPlayoutMoves;
    }

    // One iteration: select, expand, play out, back up.
    void step() {
        array<Node@> line = {root};
        while (line.last().untriedMoves.isEmpty() && !line.last().children.isEmpty()) {
            line.insertLast(mostPromisingChild(line.last()));
        }
        if (!line.last().untriedMoves.isEmpty()) line.insertLast(expand(line.last()));
        const double outcome = playOut(line.last().position);
        for (int i = 0; i < line.length(); i++) {
            line[i].visits++;
            line[i].totalOutcome += outcome;
        }
    }

    void run(int iterations) {
        if (iterations < 0) throw("iterations must not be negative, not " + iterations);
        for (int i = 0; i < iterations; i++) step();
    }

    int bestMove() const {
        if (root.children.isEmpty()) throw("there is no best move before the first iteration: call step or run");
        return root.mostVisitedChild().move;
    }

    // UCT: how well a move has done for the player who chooses it, plus a bonus for having been tried little.
    private Node@ mostPromisingChild(Node@ parent) const {
        const int player = parent.position.player();
        const double logVisits = log(parent.visits);
        Node@ best;
        double bestScore;
        for (int i = 0; i < parent.children.length(); i++) {
            Node@ child = parent.children[i];
            const double score = player * child.meanOutcome() + exploration * sqrt(logVisits / child.visits);
            if (best !is null && score <= bestScore) continue;
            @best = child;
            bestScore = score;
        }
        return best;
    }

    private Node@ expand(Node@ parent) const {
        const int move = parent.untriedMoves.last();
        Node@ child = Node(parent.position.after(move), move);
        parent.untriedMoves.removeLast();
        parent.children.insertLast(child);
        return child;
    }

    private double playOut(const Position@ start) const {
        const Position@ position = start;
        for (int played = 0; !position.isOver(); played++) {
            if (played == maxPlayoutMoves) {
                throw("a random game has not ended after " + played + " moves: end it, or raise maxPlayoutMoves");
            }
            const array<int>@ moves = checkedMoves(position);
            @position = position.after(moves[random::below(moves.length())]);
        }
        const double outcome = position.outcome();
        if (!isFinite(outcome)) throw("a game's outcome is " + outcome + ", but it must be finite");
        return outcome;
    }
}

}
