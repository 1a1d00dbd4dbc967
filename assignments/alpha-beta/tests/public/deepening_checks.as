// Judges deepen and chooseMove. Nothing says how deep they went, so they get puzzles that a shallow search fails.
#include "move_checks.as"

import int deepen(boards::Position@ position, int64 steps, boards::Evaluation@ evaluate) from "submission";
import int chooseMove(boards::Position@ position, int64 steps) from "submission";

enum Chooser { Deepen, ChooseMove }

const int fewestSteps = 5000;
const int playerSteps = 200000; // For chooseMove: enough for depth 2 with the slowest evaluation that is allowed.
const double forgivenOverrun = 0.1;
const array<int> stepsForDepth = {0, fewestSteps, 8000, 20000, 50000, 120000};

// A legal move, chosen within the steps.
int askForMove(Chooser chooser, Case@ asked, int64 steps) {
    const string call = chooser == Deepen ? "deepen" : "chooseMove";
    test::picture(pictureOf(asked.position) + ". You have " + text::grouped(steps) + " steps.");
    pose(asked, call);
    const int64 before = test::stepsUsed();
    boards::Position@ position = asked.position.fresh();
    const int move = chooser == Deepen ? deepen(position, steps, boards::estimate) : chooseMove(position, steps);
    const int64 used = test::stepsUsed() - before;
    if (used > steps * (1 + forgivenOverrun)) {
        array<Bar@> bars = {Bar("Steps that you took", used, faultColor), Bar("Steps given", steps, validColor)};
        if (draw::isWatched()) playBars(position, bars, "Your " + call + " did not stop in time.");
        test::fail("over-budget", "your " + call + " took " + text::grouped(used) + " steps, and was given " +
                                      text::grouped(steps));
    }
    expectLegal(asked, move, call);
    return move;
}

// Any legal move will do, from the opening to the last empty square.
void checkLimits(int cases) {
    for (int i = 1; i <= cases; i++) {
        const Game game = i % 3 == 0 ? ConnectFour : i % 3 == 1 ? Othello : TicTacToe;
        Case asked(randomCase(game, random::between(1, 9)).position, 1);
        const int move = askForMove(Deepen, asked, random::between(fewestSteps, 4 * fewestSteps));
        if (i == cases) playMoves(asked, move, isRight: true);
    }
}

// Connect Four. At an odd depth there is a win to find, and at an even one a loss to avoid.
class Puzzle {
    Case@ asked;

    Puzzle(int depth) {
        while (asked is null) {
            // With this many stones down, the exact solver is quick.
            boards::Position@ position = afterCarefulMoves(18);
            while (asked is null && !position.isOver) {
                if (isClearCut(Case(position, depth))) @asked = Case(position, depth);
                @position = position.after(boards::chooseMove(position, 2, blind));
            }
        }
    }

    // A deeper search may find a slower win, or see that every move loses, so a move that is best in truth counts too.
    bool isSolvedBy(int move) {
        if (isGood(asked, asked.after(move).value())) return true;
        return outcomeOf(asked.after(move).position) == outcomeOf(asked.position);
    }

    string complaintAbout(int move) {
        const string within = " within " + asked.depth + (asked.depth == 1 ? " move" : " moves");
        return "column " + move + (asked.depth % 2 == 1 ? " throws away a win" : " loses") + within +
               ", counting both players'; column " + clearestBestMove(asked) + " does not";
    }

    private bool isGood(Case@ candidate, double value) {
        const int player = candidate.position.player;
        return candidate.depth % 2 == 1 ? value == player : value != -player;
    }

    private bool isClearCut(Case@ candidate) {
        array<int>@ moves = candidate.position.moves();
        if (!isGood(candidate, candidate.value()) || isGood(candidate, candidate.after(moves[0]).value())) return false;
        boards::Position@ counted = candidate.position.fresh();
        array<double>@ values = boards::moveValues(counted, candidate.depth);
        for (int depth = 1; depth < candidate.depth; depth++) {
            const int shallowChoice = boards::chooseMove(candidate.position, depth);
            if (isGood(candidate, values[moves.find(shallowChoice)])) return false;
            boards::moveValues(counted, depth);
        }
        // All of the rounds fit at 30 steps a visit, even with no ordering and no bound passed between the first moves.
        return 30 * counted.visitCount() <= stepsForDepth[candidate.depth];
    }

    // With perfect play.
    private double outcomeOf(boards::Position@ position) {
        if (position.isOver) return position.outcome;
        const int score = boards::solveConnectFour(position);
        return score == 0 ? 0 : score > 0 ? position.player : -position.player;
    }
}

int checkPuzzle(Chooser chooser, Puzzle@ puzzle, int steps) {
    const int move = askForMove(chooser, puzzle.asked, steps);
    if (puzzle.isSolvedBy(move)) return move;

    // More steps never hurt a search that trusts only finished rounds.
    int enough = 0;
    for (int fewer = steps * 4 / 5; fewer >= fewestSteps && enough == 0 && chooser == Deepen; fewer = fewer * 4 / 5) {
        if (puzzle.isSolvedBy(askForMove(chooser, puzzle.asked, fewer))) enough = fewer;
    }
    test::picture(pictureOf(puzzle.asked));
    playMoves(puzzle.asked, move, isRight: false);
    const string complaint = "with " + text::grouped(steps) + " steps, your " + puzzle.complaintAbout(move);
    test::expect(enough == 0, "unfinished-round",
                 complaint + ". With only " + text::grouped(enough) + " you are right");
    test::fail("misses-tactic", complaint);
    return move;
}

void checkPuzzles(Chooser chooser, int depth, int cases) {
    for (int i = 1; i <= cases; i++) {
        Puzzle puzzle(depth);
        const int move = checkPuzzle(chooser, puzzle, chooser == Deepen ? stepsForDepth[depth] : playerSteps);
        if (i == cases) playMoves(puzzle.asked, move, isRight: true);
    }
}

// Each puzzle is asked again and again, so that the steps run out at many different points of a round.
void checkInterruptions(int cases) {
    for (int i = 1; i <= cases; i++) {
        Puzzle puzzle(2);
        int move;
        for (int steps = stepsForDepth[2]; steps < 20000; steps += random::between(1000, 5000)) {
            move = checkPuzzle(Deepen, puzzle, steps);
        }
        if (i == cases) playMoves(puzzle.asked, move, isRight: true);
    }
}
