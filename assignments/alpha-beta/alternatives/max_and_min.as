// A function for each player, which cuts off only when alpha is strictly above beta. Moves are ordered by a shallower
// search, ties go to the last move, and a cut-short round still counts for the moves that it finished. The evaluation
// ignores single stones, and likes the middle column.

class Searcher {
    boards::Evaluation@ evaluate;
    bool orders;
    double deadline = INF;
    bool isLate;

    Searcher(boards::Evaluation@ evaluate, bool orders) {
        @this.evaluate = evaluate;
        this.orders = orders;
    }

    double value(boards::Position@ position, int depth, double alpha = -INF, double beta = INF) {
        isLate = isLate || budget::stepsUsed() > deadline;
        if (isLate) return 0;
        if (position.isOver) return position.outcome;
        if (depth == 0) return evaluate(position);
        return position.player == 1 ? maxValue(position, depth, alpha, beta) : minValue(position, depth, alpha, beta);
    }

    private double maxValue(boards::Position@ position, int depth, double alpha, double beta) {
        array<int>@ moves = movesOf(position, depth);
        double best = -1e9;
        for (int i = 0; i < moves.length() && best <= beta && !isLate; i++) {
            best = max(best, value(position.after(moves[i]), depth - 1, max(alpha, best), beta));
        }
        return best;
    }

    private double minValue(boards::Position@ position, int depth, double alpha, double beta) {
        array<int>@ moves = movesOf(position, depth);
        double best = 1e9;
        for (int i = 0; i < moves.length() && best >= alpha && !isLate; i++) {
            best = min(best, value(position.after(moves[i]), depth - 1, alpha, min(beta, best)));
        }
        return best;
    }

    private array<int>@ movesOf(boards::Position@ position, int depth) {
        array<int>@ moves = position.moves();
        if (!orders || depth < 2) return moves;
        array<int> sorted;
        array<double> merits;
        for (int i = 0; i < moves.length(); i++) {
            const double merit = position.player * value(position.after(moves[i]), depth >= 4 ? 1 : 0);
            int place = 0;
            while (place < i && merits[place] >= merit) place++;
            merits.insertAt(place, merit);
            sorted.insertAt(place, moves[i]);
        }
        return sorted;
    }
}

double minimax(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    return alphaBeta(position, depth, evaluate);
}

double alphaBeta(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    return Searcher(evaluate, false).value(position, depth);
}

double orderedAlphaBeta(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    return Searcher(evaluate, true).value(position, depth);
}

// Every move gets its exact value, starting with `first`.
int bestFinished(Searcher@ searcher, boards::Position@ position, int depth, int first) {
    array<int>@ moves = position.moves();
    moves.removeAt(moves.find(first));
    moves.insertAt(0, first);
    int choice = first;
    double best = -INF;
    for (int i = 0; i < moves.length(); i++) {
        const double merit = position.player * searcher.value(position.after(moves[i]), depth - 1);
        if (searcher.isLate) break;
        if (merit < best) continue;
        best = merit;
        choice = moves[i];
    }
    return choice;
}

int bestMove(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    return bestFinished(Searcher(evaluate, false), position, depth, position.moves()[0]);
}

int deepen(boards::Position@ position, int64 steps, boards::Evaluation@ evaluate) {
    Searcher searcher(evaluate, false);
    searcher.deadline = budget::stepsUsed() + steps;
    int move = position.moves()[0];
    for (int depth = 1; !searcher.isLate; depth++) move = bestFinished(searcher, position, depth, move);
    return move;
}

int scoreRuns(boards::Position@ position, int dx, int dy) {
    int score = 0;
    for (int x = 0; x + 3 * dx < 7; x++) {
        for (int y = dy < 0 ? 3 : 0; y < (dy > 0 ? 3 : 6); y++) {
            int sum = 0;
            int stones = 0;
            for (int i = 0; i < 4; i++) {
                const int owner = position.at(x + i * dx, y + i * dy);
                sum += owner;
                stones += owner * owner;
            }
            if (stones >= 2 && sum * sum == stones * stones) score += sum / stones * (stones == 2 ? 2 : 5);
        }
    }
    return score;
}

double evaluateConnectFour(boards::Position@ position) {
    int score = scoreRuns(position, 1, 0) + scoreRuns(position, 0, 1) + scoreRuns(position, 1, 1) +
                scoreRuns(position, 1, -1);
    for (int y = 0; y < 6; y++) score += 3 * position.at(3, y);
    return score / 1000.0;
}

int chooseMove(boards::Position@ position, int64 steps) {
    return deepen(position, steps, evaluateConnectFour);
}

double expectiminimax(boards::Position@ position, int depth, boards::Evaluation@ evaluate) {
    if (position.isOver) return position.outcome;
    if (depth == 0) return evaluate(position);
    array<int>@ moves = position.moves();
    double result = 0;
    for (int i = 0; i < moves.length(); i++) {
        const double value = expectiminimax(position.after(moves[i]), depth - 1, evaluate);
        if (position.player == 0) result += position.chanceOf(moves[i]) * value;
        else if (i == 0 || position.player * (value - result) > 0) result = value;
    }
    return result;
}
