// Who chooses a move: a person, the assignment's code, the engine's search, or chance.

#include "opinion.as"

import int chooseMove(boards::Position@ position, int64 steps) from "submission";
import double evaluateConnectFour(boards::Position@ position) from "submission";

// The sliders that act from the next move.
class Effort {
    int depth;
    int steps;

    void read() {
        depth = param::integer("depth", 5, 1, 7);
        if (sim::hasSubmission()) steps = param::integer("steps", 200000, 10000, 3000000);
    }
}

class Decision {
    int column = -1;
    Opinion@ opinion; // Null from a player that does not search.
    int64 visits;
    string fault;   // Empty, illegal or error.
    string problem; // In words. With no fault, only the opinion suffered.
}

// `kind` is submission, native or random.
Decision@ decide(const Game@ game, const string&in kind, const Effort@ effort) {
    Decision decision;
    if (kind == "submission") {
        askSubmission(game, effort, decision);
    } else if (kind == "native") {
        @decision.opinion = Opinion(game, effort.depth, null);
        decision.column = decision.opinion.favorite();
        decision.visits = decision.opinion.visits;
    } else {
        decision.column = boards::chooseMove(game.position(), 0);
    }
    return decision;
}

void askSubmission(const Game@ game, const Effort@ effort, Decision@ decision) {
    boards::Position@ position = game.position();
    // Ends an endless loop, with its line, before it freezes the window.
    sim::limitSubmission(int64(10) * effort.steps + 10000000);
    try {
        decision.column = chooseMove(position, effort.steps);
    } catch {
        decision.fault = "error";
        decision.problem = "chooseMove() stopped: " + getExceptionInfo();
    }
    // With no picture to keep up, let the error happen again uncaught, which reports its file and line.
    if (decision.fault == "error" && !draw::isWatched()) chooseMove(game.position(), effort.steps);
    decision.visits = position.visitCount();
    if (decision.fault.isEmpty() && !game.allows(decision.column)) {
        decision.fault = "illegal";
        const bool isFull = decision.column >= 0 && decision.column < columns;
        decision.problem = "chooseMove() returned " + decision.column +
                           (isFull ? ", and that column, counting from 0, is full." : ", and a column is from 0 to 6.");
    }
    if (decision.fault.isEmpty() && draw::isWatched()) addOpinion(game, effort, decision);
}

// chooseMove returns only a column, so the bars are the engine's search with the submission's evaluation.
void addOpinion(const Game@ game, const Effort@ effort, Decision@ decision) {
    try {
        @decision.opinion = Opinion(game, effort.depth, checkedEvaluation);
    } catch {
        decision.problem = "No bars: " + getExceptionInfo();
    }
}

double checkedEvaluation(boards::Position@ position) {
    sim::limitSubmission(1000000);
    const double guess = evaluateConnectFour(position);
    if (!(abs(guess) < 1)) throw("evaluateConnectFour() returned " + guess + ", not strictly between -1 and 1");
    return guess;
}
