// Fail-hard negamax. It sorts at every level, the last included, and deepens with no ordering at all. An exception
// ends a round. The evaluation walks the board afresh for each player.

int64 deadline; // 0 for none.
int rootMove;

double glance(boards::Position@ position, boards::Evaluation@ evaluate) {
    return position.isOver ? position.outcome : evaluate(position);
}

double expectiminimax(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    if (position.isOver || depth <= 0) return glance(position, evaluate);
    array<int>@ moves = position.moves();
    array<double> values;
    double mean = 0;
    for (int i = moves.length() - 1; i >= 0; i--) {
        values.insertLast(expectiminimax(position.after(moves[i]), depth - 1, evaluate));
        if (position.player == 0) mean += values.last() * position.chanceOf(moves[i]);
    }
    values.sortAsc();
    return position.player == 0 ? mean : position.player == 1 ? values.last() : values[0];
}

double minimax(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    return expectiminimax(position, depth, evaluate);
}

array<int>@ sortedMoves(boards::Position@ position, boards::Evaluation@ evaluate) {
    array<int>@ moves = position.moves();
    PriorityQueue<int> waiting;
    for (int i = 0; i < moves.length(); i++) {
        waiting.push(moves[i], -position.player * glance(position.after(moves[i]), evaluate));
    }
    for (int i = 0; i < moves.length(); i++) moves[i] = waiting.pop();
    return moves;
}

// From the side of the player to move.
double negamax(boards::Position@ position, int depth, double alpha, double beta, boards::Evaluation@ evaluate,
               bool sorts, bool isRoot) {
    if (deadline > 0 && budget::stepsUsed() > deadline) throw("out of steps");
    if (position.isOver || depth <= 0) return position.player * glance(position, evaluate);
    array<int>@ moves = sorts ? sortedMoves(position, evaluate) : position.moves();
    for (int i = 0; i < moves.length(); i++) {
        const double value = -negamax(position.after(moves[i]), depth - 1, -beta, -alpha, evaluate, sorts, false);
        if (value >= beta) return beta;
        if (value <= alpha) continue;
        alpha = value;
        if (isRoot) rootMove = moves[i];
    }
    return alpha;
}

double alphaBeta(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    return position.player * negamax(position, depth, -INF, INF, evaluate, false, true);
}

double orderedAlphaBeta(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    return position.player * negamax(position, depth, -INF, INF, evaluate, true, true);
}

int bestMove(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    alphaBeta(position, depth, evaluate);
    return rootMove;
}

int deepen(boards::Position@ position, int64 steps, boards::Evaluation@ evaluate) {
    deadline = budget::stepsUsed() + steps * 3 / 4;
    int move = position.moves().last();
    try {
        for (int depth = 1; depth < 100; depth++) move = bestMove(position, depth, evaluate);
    } catch {
        // The round is abandoned, and `move` is from the one before.
    }
    deadline = 0;
    return move;
}

double scoreLine(boards::Position@ position, int player, int x, int y, int dx, int dy) {
    if (x + 3 * dx > 6 || y + 3 * dy < 0 || y + 3 * dy > 5) return 0;
    int stones = 0;
    for (int i = 0; i < 4; i++) {
        const int owner = position.at(x + i * dx, y + i * dy);
        if (owner == -player) return 0;
        if (owner == player) stones++;
    }
    return stones == 0 ? 0 : pow(10, stones - 1);
}

double scoreFor(boards::Position@ position, int player) {
    double score = 0;
    for (int x = 0; x < 7; x++) {
        for (int y = 0; y < 6; y++) {
            score += scoreLine(position, player, x, y, 1, 0) + scoreLine(position, player, x, y, 0, 1) +
                     scoreLine(position, player, x, y, 1, 1) + scoreLine(position, player, x, y, 1, -1);
        }
    }
    return score;
}

double evaluateConnectFour(boards::Position@ position) {
    return (scoreFor(position, 1) - scoreFor(position, -1)) / 10000;
}

int chooseMove(boards::Position@ position, int64 steps) {
    return deepen(position, steps, evaluateConnectFour);
}
