// Judges evaluateConnectFour on single positions.
#include "replays.as"

import double evaluateConnectFour(boards::Position@ position) from "submission";

const int evaluationSteps = 2000;

// A board with a value under it.
Line@ valued(const string&in heading, const draw::Color&in color, boards::Position@ position, const string&in value) {
    Line line(heading, color, position);
    line.result = value;
    return line;
}

// The student's evaluation of an unfinished position, which is in range and was not too slow.
double checkedEvaluation(boards::Position@ position) {
    sim::limitSubmission(100 * evaluationSteps); // An endless loop need not use up the budget of a whole match.
    const int64 before = test::stepsUsed();
    const double value = evaluateConnectFour(position.fresh());
    const int64 used = test::stepsUsed() - before;
    if (isFinite(value) && abs(value) < 1 && used <= evaluationSteps) return value;

    test::picture(pictureOf(position));
    if (used > evaluationSteps) {
        array<Bar@> bars = {Bar("Steps that you took", used, faultColor), Bar("Allowed", evaluationSteps, validColor)};
        if (draw::isWatched()) playBars(position, bars, "One call of your evaluateConnectFour.");
        test::fail("slow-evaluation", "one evaluation took " + text::grouped(used) + " steps");
    }
    if (draw::isWatched()) {
        playLines(valued("Your evaluation", faultColor, position, show(value)),
                  valued("A valid one", validColor, position, show(boards::estimate(position))),
                  "A guess must be strictly between a loss, -1, and a win, 1.");
    }
    test::fail("out-of-range", "your evaluation of this position is " + show(value));
    return value;
}

// A game between a player who looks ahead and one who does not, stopped while `leader` is well ahead.
boards::Position@ lopsided(int leader, int stones) {
    boards::Position@ position = boards::connectFour();
    while (position.ply < stones) {
        @position = position.after(boards::chooseMove(position, position.player == leader ? 1 : 0));
        const bool isUnclear = position.ply == stones && leader * boards::estimate(position) < 0.2;
        if (position.isOver || isUnclear) @position = boards::connectFour();
    }
    return position;
}

void checkRange(int cases) {
    Set<double> values;
    boards::Position@ position;
    double value;
    for (int i = 0; i < cases; i++) {
        const int leader = i % 4 == 0 ? 1 : -1;
        @position = i % 2 == 0 ? lopsided(leader, random::between(6, 12)) : afterCarefulMoves(random::below(30));
        pose(Case(position, 0), "evaluateConnectFour");
        value = checkedEvaluation(position);
        values.insert(value);
    }
    const bool varies = values.length() > 1;
    if (draw::isWatched()) {
        playLines(valued("Your evaluation", varies ? yourColor : faultColor, position, show(value)),
                  valued("A valid one", validColor, position, show(boards::estimate(position))),
                  "The last of " + cases + " positions.");
    }
    test::expect(varies, "constant-evaluation",
                 "your evaluation is " + show(value) + " for all " + cases + " positions");
}

// Pairs of positions with the same player to move. Player 1 is well ahead in one, and player -1 in the other.
void checkSides() {
    const int pairs = 40;
    const int needed = 28;
    int rightPairs = 0;
    Line@ ahead;
    Line@ behind;
    for (int i = 0; i < pairs; i++) {
        boards::Position@ good = lopsided(1, 7 + i % 4);
        boards::Position@ bad = lopsided(-1, 7 + i % 4);
        pose(Case(good, 0), "evaluateConnectFour");
        const double high = checkedEvaluation(good);
        const double low = checkedEvaluation(bad);
        if (high > low) rightPairs++;
        if (high > low && ahead !is null) continue;
        const draw::Color color = high > low ? yourColor : faultColor;
        @ahead = valued("X is well ahead", color, good, "You say " + show(high));
        @behind = valued("O is well ahead", color, bad, "You say " + show(low));
        test::picture(good.text() + "X is ahead, and you say " + show(high) + ".\n\n" + bad.text() +
                      "O is ahead, and you say " + show(low) + ".");
    }
    if (draw::isWatched()) playLines(ahead, behind, "The left one should get the higher value, whoever is to move.");
    test::expectAtLeast(rightPairs, needed, "evaluation-side",
                        "the position where X is well ahead got the higher value in " + rightPairs + " of " + pairs +
                            " pairs, and " + needed + " are needed");
}
