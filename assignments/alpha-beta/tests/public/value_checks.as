// Judges the searches that return a value, and finds the smallest position where one goes wrong.
#include "replays.as"

import double minimax(boards::Position@ position, int depth, boards::Evaluation@ evaluate) from "submission";
import double alphaBeta(boards::Position@ position, int depth, boards::Evaluation@ evaluate) from "submission";
import double orderedAlphaBeta(boards::Position@ position, int depth, boards::Evaluation@ evaluate) from "submission";
import double expectiminimax(boards::Position@ position, int depth, boards::Evaluation@ evaluate) from "submission";

enum Algorithm { Minimax, AlphaBeta, OrderedAlphaBeta, Expectiminimax }

const array<string> algorithmNames = {"minimax", "alphaBeta", "orderedAlphaBeta", "expectiminimax"};

bool isNear(double a, double b) {
    return isFinite(a) && abs(a - b) <= 1e-6;
}

// One call of the submission.
class Answer {
    Case@ asked;
    boards::Position@ counted; // The copy that the submission was given, which has counted its visits.
    private Algorithm algorithm;
    private double actual;
    private double expected;

    Answer(Algorithm algorithm, Case@ asked) {
        this.algorithm = algorithm;
        @this.asked = asked;
        @counted = asked.position.fresh();
        expected = asked.value();
        test::picture(headingOf(asked));
        pose(asked, algorithmNames[algorithm]);
        if (algorithm == Minimax) actual = minimax(counted, asked.depth, asked.evaluation());
        if (algorithm == AlphaBeta) actual = alphaBeta(counted, asked.depth, asked.evaluation());
        if (algorithm == OrderedAlphaBeta) actual = orderedAlphaBeta(counted, asked.depth, asked.evaluation());
        if (algorithm == Expectiminimax) actual = expectiminimax(counted, asked.depth, asked.evaluation());
    }

    // A wrong value is followed down, to a position that is wrong although all of its moves are valued rightly.
    void check() {
        if (isNear(actual, expected)) return;
        if (asked.hasMoves()) {
            if (counted.visitCount() == 0 && actual == 0) fail("no-search", "It tried no move.");
            array<int>@ moves = asked.position.moves();
            for (int i = 0; i < moves.length(); i++) Answer(algorithm, asked.after(moves[i])).check();
            fail(diagnoseChoice(), "Asked about the position after any one move, it is right.");
        }
        const string diagnosis = asked.position.isOver ? "ignores-outcome" : "wrong-depth";
        fail(isNear(actual, -expected) ? "wrong-side" : diagnosis,
             asked.position.isOver ? "That is the outcome of this finished game." : "That is what evaluate gives.");
    }

    void replay() {
        if (!draw::isWatched()) return;
        Trace yours("Your " + algorithmNames[algorithm], yourColor, counted.visits());
        yours.answer = "returns " + show(actual);
        if (!isNear(actual, expected)) yours.faults.insertLast(asked.position.key);
        Trace valid("A valid search", validColor, asked.searched(prunes()).visits());
        valid.answer = "returns " + show(expected);
        playSearches(asked, yours, valid, turnOf(asked.position) + ". The numbers at the nodes are true values.");
    }

    private bool prunes() {
        return algorithm == AlphaBeta || algorithm == OrderedAlphaBeta;
    }

    // For a position whose moves were valued rightly, but combined wrongly.
    private string diagnoseChoice() {
        if (counted.visitCount() == 0) return "wrong-depth";
        array<double>@ values = asked.moveValues();
        values.sortAsc();
        if (asked.position.player == 0) {
            double sum = 0;
            for (int i = 0; i < values.length(); i++) sum += values[i];
            return isNear(actual, sum / values.length()) ? "even-odds" : "wrong-average";
        }
        const bool isSentinel = !isFinite(actual) || actual == 0 || abs(actual) == 1;
        const bool isTooGood = asked.position.player * (actual - expected) > 0;
        if (isSentinel && isTooGood) return "bad-start";
        if (prunes() && asked.depth > 1) return "unsound-pruning";
        const double worst = asked.position.player == 1 ? values[0] : values.last();
        return isNear(actual, worst) || isNear(actual, -expected) ? "wrong-side" : "wrong-value";
    }

    private void fail(const string&in diagnosis, const string&in detail) {
        test::picture(pictureOf(asked));
        replay();
        test::fail(diagnosis, "your " + algorithmNames[algorithm] + " returns " + show(actual) + " at depth " +
                                  asked.depth + ", and the value is " + show(expected) + ". " + detail);
    }
}

void checkValues(Algorithm algorithm, Game game, int size, int cases) {
    Answer@ answer;
    for (int i = 0; i < cases; i++) {
        @answer = Answer(algorithm, randomCase(game, size));
        answer.check();
    }
    answer.replay();
}

// Depth 0, and games that are over at every depth, the last level of a search included.
void checkStopping(Algorithm algorithm) {
    Answer@ answer;
    for (int i = 0; i < 8; i++) {
        boards::Position@ position = boards::connectFour();
        boards::Position@ before;
        while (!position.isOver) {
            @before = position;
            @position = position.after(boards::chooseMove(position, 0));
        }
        for (int depth = 0; depth <= 2; depth++) {
            Answer(algorithm, Case(position, depth)).check();
            @answer = Answer(algorithm, Case(before, depth));
            answer.check();
        }
    }
    answer.replay();
}
