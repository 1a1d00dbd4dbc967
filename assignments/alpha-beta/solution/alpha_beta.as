// Playing games. README.md describes each task, and `fulcrum check` tests it.
//
// Every value is from the first player's side: player 1 wants it high, and player -1 wants it low.

// Task 1. The value of the position, looking `depth` moves ahead.
double minimax(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    if (position.isOver || depth == 0) return valueAtSight(position, evaluate);
    array<int>@ moves = position.moves();
    double best = worstFor(position.player);
    for (int i = 0; i < moves.length(); i++) {
        best = betterFor(position.player, best, minimax(position.after(moves[i]), depth - 1, evaluate));
    }
    return best;
    // END SOLUTION
}

// Task 2. The same value, skipping the moves that cannot change it.
double alphaBeta(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    return Search(evaluate, false).valueOf(position, depth, -INF, INF);
    // END SOLUTION
}

// Task 3. A move that achieves that value. The game is not over, and depth is at least 1.
int bestMove(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    // BEGIN SOLUTION
    // STARTER: return -1;
    return Search(evaluate, false).choose(position, depth).move;
    // END SOLUTION
}

// Task 4. The same value again, in fewer visits, by trying promising moves first.
double orderedAlphaBeta(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    return Search(evaluate, true).valueOf(position, depth, -INF, INF);
    // END SOLUTION
}

// Task 5. The best move that can be found in at most `steps` steps. The game is not over.
int deepen(boards::Position@ position, int64 steps, boards::Evaluation@ evaluate) {
    // BEGIN SOLUTION
    // STARTER: return -1;
    const int64 reserve = 500; // Steps for one more evaluation, and for returning from the depths.
    Search search(evaluate, true);
    search.deadline = budget::stepsUsed() + steps - reserve;
    int move = position.moves()[0];
    for (int depth = 1; depth <= longestGame; depth++) {
        Option@ choice = search.choose(position, depth);
        if (search.isOutOfSteps()) break;
        // When every move loses, the last round's choice at least loses late, and the opponent may yet slip.
        if (choice.value != -position.player) move = choice.move;
        // The first win to be found is the quickest.
        if (abs(choice.value) == 1) break;
    }
    return move;
    // END SOLUTION
}

// Task 6. A guess at the outcome of an unfinished game of Connect Four, strictly between -1 and 1.
double evaluateConnectFour(boards::Position@ position) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    uint64 first = 0; // A bit for each square where that player has a stone.
    uint64 second = 0;
    for (int square = 0; square < columns * rows; square++) {
        const int owner = position.at(square % columns, square / columns);
        if (owner == 1) first |= uint64(1) << square;
        if (owner == -1) second |= uint64(1) << square;
    }
    double lead = 0;
    for (int i = lines.length() - 1; i >= 0; i--) {
        const uint64 line = lines[i];
        const bool hasFirst = (line & first) != 0;
        const bool hasSecond = (line & second) != 0;
        if (hasFirst == hasSecond) continue; // It is empty, or nobody can complete it.
        int stones = 0;
        for (uint64 rest = line & (first | second); rest != 0; rest &= rest - 1) stones++;
        lead += hasFirst ? worthOfStones[stones] : -worthOfStones[stones];
    }
    return lead / (abs(lead) + 50);
    // END SOLUTION
}

// Task 6. Your Connect Four player: a column, in at most `steps` steps.
int chooseMove(boards::Position@ position, int64 steps) {
    return deepen(position, steps, evaluateConnectFour);
}

// Task 7. As minimax, for games in which player 0, chance, also moves.
double expectiminimax(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    if (position.isOver || depth == 0) return valueAtSight(position, evaluate);
    array<int>@ moves = position.moves();
    const bool isChance = position.player == 0;
    double result = isChance ? 0.0 : worstFor(position.player);
    for (int i = 0; i < moves.length(); i++) {
        const double value = expectiminimax(position.after(moves[i]), depth - 1, evaluate);
        if (isChance) {
            result += position.chanceOf(moves[i]) * value;
        } else {
            result = betterFor(position.player, result, value);
        }
    }
    return result;
    // END SOLUTION
}
// BEGIN SOLUTION

const int longestGame = 128; // Moves: Othello with a pass after each.

// The value with no search.
double valueAtSight(boards::Position@ position, boards::Evaluation@ evaluate) {
    return position.isOver ? position.outcome : evaluate(position);
}

double worstFor(int player) {
    return -player * INF;
}

double betterFor(int player, double a, double b) {
    return player == 1 ? max(a, b) : min(a, b);
}

class Option {
    int move;
    double value;
    boards::Position@ result; // Kept, so that a move which was tried for ordering is not visited again.
}

// Fail-soft alpha-beta. A value that is not strictly between alpha and beta is only a bound on the true one.
class Search {
    int64 deadline = 0x7fffffffffffffff; // A reading of budget::stepsUsed(). Past it, results mean nothing.
    private boards::Evaluation@ evaluate;
    private bool ordersMoves;

    Search(boards::Evaluation@ evaluation, bool isOrdered) {
        @evaluate = evaluation;
        ordersMoves = isOrdered;
    }

    bool isOutOfSteps() const {
        return budget::stepsUsed() >= deadline;
    }

    double valueOf(boards::Position@ position, int depth, double alpha, double beta) {
        if (position.isOver || depth == 0) return valueAtSight(position, evaluate);
        return choose(position, depth, alpha, beta).value;
    }

    Option@ choose(boards::Position@ position, int depth, double alpha = -INF, double beta = INF) {
        const int player = position.player;
        array<int>@ moves = position.moves();
        // One move from the horizon, ordering would evaluate the very positions that it hopes to skip.
        array<Option@>@ ranked = ordersMoves && depth > 1 ? rank(position, moves) : null;
        Option best;
        best.value = worstFor(player);
        for (int i = 0; i < moves.length() && !isOutOfSteps(); i++) {
            boards::Position@ next = ranked is null ? position.after(moves[i]) : ranked[i].result;
            const double value = valueOf(next, depth - 1, alpha, beta);
            // An equal value may be a bound that hides a worse move.
            if (player * value > player * best.value) {
                best.value = value;
                best.move = ranked is null ? moves[i] : ranked[i].move;
            }
            if (player == 1) alpha = max(alpha, value);
            if (player == -1) beta = min(beta, value);
            if (alpha >= beta) break;
        }
        return best;
    }

    // The moves, starting with those that look best for the player who makes them.
    private array<Option@>@ rank(boards::Position@ position, const array<int>@ moves) {
        array<Option@> options;
        for (int i = 0; i < moves.length() && !isOutOfSteps(); i++) {
            Option option;
            option.move = moves[i];
            @option.result = position.after(moves[i]);
            option.value = position.player * valueAtSight(option.result, evaluate);
            options.insertLast(option);
        }
        options.sort(function(a, b) { return a.value > b.value; });
        return options;
    }
}

const int columns = 7;
const int rows = 6;

const array<double> worthOfStones = {0, 1, 4, 12}; // By how many one player has in a line.
const array<uint64> lines = listLines();           // The 69 ways to win, each with a bit for its four squares.

array<uint64> listLines() {
    const array<Cell> directions = {Cell(1, 0), Cell(0, 1), Cell(1, 1), Cell(1, -1)};
    array<uint64> found;
    for (int start = 0; start < columns * rows; start++) {
        for (int i = 0; i < directions.length(); i++) {
            const Cell step = directions[i];
            const Cell last(start % columns + 3 * step.x, start / columns + 3 * step.y);
            if (last.x >= columns || last.y < 0 || last.y >= rows) continue;
            uint64 line = 0;
            for (int along = 0; along < 4; along++) line |= uint64(1) << (start + along * (step.y * columns + step.x));
            found.insertLast(line);
        }
    }
    return found;
}
// END SOLUTION
