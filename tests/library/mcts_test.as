#include "checks.as"
#include "common/ai/mcts.as"

mcts::Search@ searched(boards::Position@ board, int iterations, double exploration = 1.4) {
    mcts::Search search(mcts::Board(board), exploration);
    search.run(iterations);
    return search;
}

bool hasMistake(boards::Position@ board, double best) {
    const array<double>@ values = boards::moveValues(board, 9);
    return values != array<double>(values.length(), best);
}

// Only positions in which some move is a mistake count.
void checkTicTacToeAgainstMinimax() {
    for (int checked = 0; checked < 40;) {
        boards::Position@ board = boards::ticTacToe();
        for (int plies = random::between(2, 5); plies > 0; plies--) @board = board.after(boards::chooseMove(board, 0));
        if (board.isOver) continue;
        const double best = boards::valueOf(board, 9);
        if (!hasMistake(board, best)) continue;
        const int move = searched(board, 2000).bestMove();
        expectNear(boards::valueOf(board.after(move), 9), best, 0, "the value of " + move + " in\n" + board.text());
        checked++;
    }
}

int addRandomTree(boards::Tree@ tree, int depth, bool hasOpponent) {
    if (depth == 0) return tree.addLeaf(random::between(-4, 4) / 4.0);
    array<int> children;
    for (int i = 0; i < 3; i++) children.insertLast(addRandomTree(tree, depth - 1, hasOpponent));
    return tree.addBranch(hasOpponent && random::chance(0.5) ? -1 : 1, children);
}

// The players need not take turns, and there may be only one.
// A best leaf can hide among bad ones, so this explores more than the default does.
void checkRandomTreesAgainstMinimax() {
    for (int i = 0; i < 20; i++) {
        boards::Tree tree;
        boards::Position@ board = tree.positionAt(addRandomTree(tree, 3, i % 2 == 0));
        const int move = searched(board, 5000, 3).bestMove();
        expectNear(boards::valueOf(board.after(move), 3), boards::valueOf(board, 3), 0, "the value in tree " + i);
    }
}

// The worse of two fixed prizes is tried until its bonus makes up the gap: c sqrt(ln N / n) = gap + c sqrt(ln N / N).
void checkExploration(double exploration) {
    const int iterations = 10000;
    boards::Tree tree;
    const int root = tree.addBranch(1, {tree.addLeaf(0), tree.addLeaf(0.5)});
    const mcts::Search@ search = searched(tree.positionAt(root), iterations, exploration);
    const double reach = exploration * sqrt(log(iterations));
    expectNear(iterations - search.root.mostVisitedChild().visits, (reach / (0.5 + reach / sqrt(iterations))) ** 2, 1.5,
               "the visits to the worse prize");
}

// Returns how many nodes there are.
int checkCounts(const mcts::Node@ node, int ownVisits) {
    int nodes = 1;
    int visits = ownVisits;
    for (int i = 0; i < node.children.length(); i++) {
        nodes += checkCounts(node.children[i], 1);
        visits += node.children[i].visits;
    }
    expectNear(node.visits, visits, 0, "a node's visits");
    return nodes;
}

void checkStepping() {
    mcts::Search search(mcts::Board(boards::connectFour()));
    for (int i = 1; i <= 50; i++) {
        search.step();
        expect(search.root.visits == i && checkCounts(search.root, 0) == i + 1, "a step adds a visit and a node");
    }
}

// A game that breaks the rules of the interface.
class Faulty : mcts::Position {
    private int movesLeft;
    private int choices;

    Faulty(int movesLeft, int choices) {
        this.movesLeft = movesLeft;
        this.choices = choices;
    }

    int player() const override { return 1; }
    bool isOver() const override { return movesLeft == 0; }
    double outcome() const override { return INF - INF; }
    array<int>@ moves() const override { return array<int>(choices); }
    mcts::Position@ after(int move) const override { return Faulty(movesLeft - 1, choices); }
}

void checkMisuse() {
    expectError(function() { mcts::Search(Faulty(0, 1)); }, "the game is over");
    expectError(function() { mcts::Search(Faulty(1, 0)); }, "not over has no moves");
    expectError(function() { mcts::Search(Faulty(1, 1)).step(); }, "must be finite");
    expectError(function() { mcts::Search(Faulty(-1, 1)).step(); }, "not ended after 10000 moves");
    expectError(function() { mcts::Search(Faulty(1, 1), 1, 0); }, "maxPlayoutMoves must be at least 1");
    expectError(function() { searched(boards::diceRace(), 1); }, "chance is not supported");
    expectError(function() { searched(boards::ticTacToe(), 0).bestMove(); }, "before the first iteration");
    expectError(function() { searched(boards::ticTacToe(), -1); }, "iterations must not be negative");
    expectError(function() { searched(boards::ticTacToe(), 1, -1); }, "exploration must be");
    expectError(function() { searched(boards::ticTacToe(), 1, INF - INF); }, "exploration must be");
}

void main() {
    random::restart(1);
    checkTicTacToeAgainstMinimax();
    checkRandomTreesAgainstMinimax();
    checkExploration(0.7);
    checkExploration(1.4);
    checkStepping();
    checkMisuse();
    sim::quit();
}
