// Tic-tac-toe as the tests and the demo run it: the real game, what a learner is shown of it, and its matches.

#include "types.as"

const int boardSquares = 9;
const int marginSquares = 6; // For a network.

// A real position. A learner never holds one, and so cannot search.
class Node {
    boards::Position@ board;
    array<int> moves;
    private array<Node@> children;
    Position@ shown; // The latest disguise of it,
    int shownIn;     // and the number of the margin in that.

    Node(boards::Position@ board) {
        @this.board = board;
        moves = board.moves();
        children.resize(moves.length());
    }

    // Positions that are reached by several paths share one node, by way of `known`.
    Node@ child(int option, Dictionary<int64, Node@>@ known) {
        if (children[option] is null) {
            boards::Position@ next = board.after(moves[option]);
            if (!known.contains(next.key)) known.set(next.key, Node(next));
            @children[option] = known.get(next.key);
        }
        return children[option];
    }
}

// Shuffles the squares, so that which of them make a line can be learnt only by playing.
class Referee {
    Node@ start = Node(boards::ticTacToe());
    private Dictionary<int64, Node@> known;
    private array<int> places; // Where each square is shown: the board's, and then the margin's.
    private array<int> blank;  // The empty board, with the present margin.
    private int marginNumber;

    Referee(int margin) {
        for (int place = 0; place < boardSquares + margin; place++) places.insertLast(place);
        places.shuffle();
        blank.resize(places.length());
    }

    Node@ after(Node@ node, int option) { return node.child(option, known); }

    // Fills the margin with new marks, which have no bearing on the game.
    void scribble() {
        for (int i = boardSquares; i < places.length(); i++) blank[places[i]] = random::between(-1, 1);
        if (places.length() > boardSquares) marginNumber++;
    }

    Position@ show(Node@ node) {
        if (node.shown is null || node.shownIn != marginNumber) @node.shown = disguise(node.board);
        node.shownIn = marginNumber;
        return node.shown;
    }

    private Position@ disguise(boards::Position@ board) {
        Position shown;
        shown.squares = blank;
        for (int i = 0; i < boardSquares; i++) shown.squares[places[i]] = board.at(i % 3, i / 3);
        for (int i = 0; i < places.length(); i++) shown.key = 3 * shown.key + shown.squares[i] + 1;
        shown.player = board.player;
        shown.isOver = board.isOver;
        if (board.isOver) shown.outcome = board.outcome;
        return shown;
    }

    // Has the learner play one game. Returns the rule that it broke, if any.
    string host(Learner@ learner) {
        scribble();
        RefereedMatch match(this);
        learner.playAndLearn(match);
        if (!match.problem.isEmpty() || match.node.board.isOver) return match.problem;
        return "playAndLearn returned after " + match.node.board.ply + " moves, before the game was over";
    }
}

class RefereedMatch : Match {
    Node@ node;
    string problem;
    private Referee@ referee;

    RefereedMatch(Referee@ referee) {
        @this.referee = referee;
        @node = referee.start;
    }

    Position@ position() { return referee.show(node); }

    array<Position@>@ options() {
        array<Position@> shown(node.moves.length());
        for (int i = 0; i < shown.length(); i++) @shown[i] = referee.show(referee.after(node, i));
        return shown;
    }

    void play(int option) {
        const int count = node.moves.length();
        const bool isLegal = option >= 0 && option < count;
        if (!isLegal && problem.isEmpty()) problem = "play(" + option + ") was called with " + count + " options";
        // The game goes on after an illegal move, or the learner's loop would never end.
        if (count > 0) @node = referee.after(node, isLegal ? option : 0);
    }
}
