// Playing games, solved from the handout alone: separate cases for the two players, and fail-hard bounds.
//
// Every value is from the first player's side: player 1 wants it high, and player -1 wants it low.

// Whether a search stops here: the game is over, or this is the horizon.
bool isLeaf(boards::Position@ position, int depth) {
    return position.isOver || depth == 0;
}

// The value where a search stops. A real outcome comes before a guess.
double leafValue(boards::Position@ position, boards::Evaluation@ evaluate) {
    return position.isOver ? position.outcome : evaluate(position);
}

// Task 1. The value of the position, looking `depth` moves ahead.
double minimax(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    if (isLeaf(position, depth)) return leafValue(position, evaluate);

    bool wantsHigh = position.player == 1;
    double best = wantsHigh ? -INF : INF;
    array<int>@ moves = position.moves();
    for (int i = 0; i < moves.length(); i++) {
        double value = minimax(position.after(moves[i]), depth - 1, evaluate);
        best = wantsHigh ? max(best, value) : min(best, value);
    }
    return best;
}

// One alpha-beta search, for tasks 2 to 5. Its settings live here, so nothing is left over for the next search.
class Search {
    boards::Evaluation@ evaluate;
    bool ordersMoves = false;
    bool hasDeadline = false;
    int64 deadline = 0;       // A reading of budget::stepsUsed().
    bool wasCutShort = false; // Once this is true, the results mean nothing.

    Search(boards::Evaluation@ evaluation) {
        @evaluate = evaluation;
    }

    // The position's value if that is between alpha and beta, and otherwise only a bound on it.
    double valueOf(boards::Position@ position, int depth, double alpha, double beta) {
        if (hasDeadline && budget::stepsUsed() >= deadline) {
            wasCutShort = true;
            return 0;
        }
        if (isLeaf(position, depth)) return leafValue(position, evaluate);

        bool wantsHigh = position.player == 1;
        array<int>@ moves = ordersMoves && depth > 1 ? promisingFirst(position) : position.moves();
        for (int i = 0; i < moves.length() && !wasCutShort; i++) {
            double value = valueOf(position.after(moves[i]), depth - 1, alpha, beta);
            if (wantsHigh) alpha = max(alpha, value);
            else beta = min(beta, value);
            if (alpha >= beta) break; // The other player will never come here.
        }
        return wantsHigh ? alpha : beta;
    }

    // A move of the best value. A pruned move can seem to tie with it, so only a strictly better one replaces it.
    int bestMoveFrom(boards::Position@ position, int depth) {
        bool wantsHigh = position.player == 1;
        double alpha = -INF;
        double beta = INF;
        array<int>@ moves = position.moves();
        int best = moves[0];
        for (int i = 0; i < moves.length() && !wasCutShort; i++) {
            double value = valueOf(position.after(moves[i]), depth - 1, alpha, beta);
            if (wantsHigh && value > alpha) {
                alpha = value;
                best = moves[i];
            } else if (!wantsHigh && value < beta) {
                beta = value;
                best = moves[i];
            }
        }
        return best;
    }

    // The moves, from best to worst for the player to move, going by their values at depth 0.
    array<int>@ promisingFirst(boards::Position@ position) {
        PriorityQueue<int> waiting;
        array<int>@ moves = position.moves();
        for (int i = 0; i < moves.length(); i++) {
            // The least priority comes out first, so player 1's values are negated.
            waiting.push(moves[i], -position.player * leafValue(position.after(moves[i]), evaluate));
        }
        array<int> ordered;
        while (!waiting.isEmpty()) ordered.insertLast(waiting.pop());
        return ordered;
    }
}

// Task 2. The same value, skipping the moves that cannot change it.
double alphaBeta(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    Search search(evaluate);
    return search.valueOf(position, depth, -INF, INF);
}

// Task 3. A move that achieves that value. The game is not over, and depth is at least 1.
int bestMove(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    Search search(evaluate);
    return search.bestMoveFrom(position, depth);
}

// Task 4. The same value again, in fewer visits, by trying promising moves first.
double orderedAlphaBeta(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    Search search(evaluate);
    search.ordersMoves = true;
    return search.valueOf(position, depth, -INF, INF);
}

// The steps kept back for returning once the deadline has passed.
const int RESERVED_STEPS = 1000;

// Task 5. The best move that can be found in at most `steps` steps. The game is not over.
int deepen(boards::Position@ position, int64 steps, boards::Evaluation@ evaluate) {
    Search search(evaluate);
    search.hasDeadline = true;
    search.deadline = budget::stepsUsed() + steps - RESERVED_STEPS;

    int best = position.moves()[0];
    for (int depth = 1; !search.wasCutShort; depth++) {
        int move = search.bestMoveFrom(position, depth);
        if (!search.wasCutShort) best = move;
    }
    return best;
}

// What a line of four is worth to its only owner, by the number of stones in it.
const array<int> LINE_WORTH = {0, 1, 4, 12};

// Player 1's lead in the line of four that starts at (x, y) and goes in steps of (dx, dy).
int leadInLine(boards::Position@ position, int x, int y, int dx, int dy) {
    int first = 0;
    int second = 0;
    for (int i = 0; i < 4; i++) {
        int stone = position.at(x + i * dx, y + i * dy);
        if (stone == 1) first++;
        else if (stone == -1) second++;
    }
    if (first > 0 && second > 0) return 0;
    return LINE_WORTH[first] - LINE_WORTH[second];
}

// Task 6. A guess at the outcome of an unfinished game of Connect Four, strictly between -1 and 1.
double evaluateConnectFour(boards::Position@ position) {
    int lead = 0;
    for (int y = 0; y < position.height; y++) {
        for (int x = 0; x < position.width; x++) {
            bool fitsRight = x + 3 < position.width;
            bool fitsDown = y + 3 < position.height;
            if (fitsRight) lead += leadInLine(position, x, y, 1, 0);
            if (fitsDown) lead += leadInLine(position, x, y, 0, 1);
            if (fitsRight && fitsDown) lead += leadInLine(position, x, y, 1, 1);
            if (x >= 3 && fitsDown) lead += leadInLine(position, x, y, -1, 1);
        }
    }
    return lead / (abs(lead) + 50.0);
}

// Task 6. Your Connect Four player: a column, in at most `steps` steps.
int chooseMove(boards::Position@ position, int64 steps) {
    return deepen(position, steps, evaluateConnectFour);
}

// Task 7. As minimax, for games in which player 0, chance, also moves.
double expectiminimax(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    if (isLeaf(position, depth)) return leafValue(position, evaluate);

    int player = position.player;
    double result = 0;
    if (player == 1) result = -INF;
    if (player == -1) result = INF;

    array<int>@ moves = position.moves();
    for (int i = 0; i < moves.length(); i++) {
        double value = expectiminimax(position.after(moves[i]), depth - 1, evaluate);
        if (player == 1) result = max(result, value);
        else if (player == -1) result = min(result, value);
        else result += position.chanceOf(moves[i]) * value;
    }
    return result;
}
