// The positions that tests ask about.

enum Game { TicTacToe, ConnectFour, Othello, DiceRace, Tree, ChanceTree }

// One question: a position, how far to look, and what to guess there.
class Case {
    boards::Position@ position;
    int depth;
    boards::Evaluation@ guess; // Null for the engine's own, which the oracles then call directly.

    Case(boards::Position@ position, int depth, boards::Evaluation@ guess = null) {
        @this.position = position.fresh();
        this.depth = depth;
        @this.guess = guess;
    }

    boards::Evaluation@ evaluation() {
        if (guess is null) return boards::estimate;
        return guess;
    }

    bool hasMoves() {
        return depth > 0 && !position.isOver;
    }

    Case@ after(int move) {
        return Case(position.after(move), depth - 1, guess);
    }

    double value() {
        return boards::valueOf(position.fresh(), depth, guess);
    }

    array<double>@ moveValues() {
        return boards::moveValues(position.fresh(), depth, guess);
    }

    // A copy of the position that has counted the visits of the engine's search.
    boards::Position@ searched(bool prunes) {
        boards::Position@ counted = position.fresh();
        boards::valueOf(counted, depth, guess, prunes);
        return counted;
    }
}

// An evaluation that knows nothing, so that a search sees only wins and losses.
double blind(boards::Position@ position) {
    return 0;
}

// The game after that many random moves, and not over.
boards::Position@ afterRandomMoves(boards::Position@ start, int count) {
    boards::Position@ position = start;
    while (position.ply < count) {
        @position = position.after(boards::chooseMove(position, 0));
        if (position.isOver) @position = start;
    }
    return position.fresh();
}

// Connect Four with that many stones, between players who block and do not blunder. It is not over.
boards::Position@ afterCarefulMoves(int count) {
    boards::Position@ position = boards::connectFour();
    while (position.ply < count) {
        @position = position.after(boards::chooseMove(position, 2, blind));
        if (position.isOver) @position = boards::connectFour();
    }
    return position.fresh();
}

// A tree that goes on below the horizon, so that every value comes from the evaluation.
class RandomTree {
    private boards::Tree tree;
    private array<double> guesses = {0}; // By node.
    private Set<int> taken;              // No two values at the horizon tie, so all ways of pruning do equal work.
    private int beyondHorizon;
    private int spread;
    private bool hasChance;

    Case@ grow(int depth, bool hasChance) {
        this.hasChance = hasChance;
        spread = 3 + int(pow(3, depth)) / 2;
        beyondHorizon = tree.addLeaf(99);
        const int root = addNode(depth, random::below(4), 0);
        return Case(tree.positionAt(root), depth, boards::Evaluation(this.guessAt));
    }

    double guessAt(boards::Position@ position) {
        return guesses[position.key];
    }

    // A node's guess is near its parent's, as in a real game.
    private int addNode(int depth, int turn, int parentGuess) {
        int guess = parentGuess + random::between(-spread, spread);
        while (depth == 0 && !taken.insert(guess)) guess += random::between(-spread, spread);
        const bool isChance = hasChance && turn % 2 == 1;
        const int player = isChance ? 0 : (hasChance ? turn / 2 : turn) % 2 == 0 ? 1 : -1;
        array<int> children;
        if (depth == 0) children.insertLast(beyondHorizon);
        for (int i = 0; i < 3 && depth > 0; i++) children.insertLast(addNode(depth - 1, turn + 1, guess));
        array<double> chances = {0.1, 0.3, 0.6};
        if (depth == 0) chances = {1};
        if (isChance) chances.shuffle();
        guesses.insertLast(guess);
        return isChance ? tree.addBranch(0, children, chances) : tree.addBranch(player, children);
    }
}

// Tic-tac-toe has `size` empty squares, and is searched to its end. The others are searched to depth `size`.
Case@ randomCase(Game game, int size) {
    if (game == TicTacToe) return Case(afterRandomMoves(boards::ticTacToe(), 9 - size), 9);
    if (game == ConnectFour) return Case(afterRandomMoves(boards::connectFour(), random::between(2, 16)), size);
    if (game == Othello) return Case(afterRandomMoves(boards::othello(), random::between(4, 58)), size);
    if (game == DiceRace) return Case(afterRandomMoves(boards::diceRace(), random::between(2, 44)), size);
    return RandomTree().grow(size, game == ChanceTree);
}
