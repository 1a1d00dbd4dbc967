// Checks for tasks 4 and 5. A learner passes at the first exam that it is good enough for, so luck only costs it games.

#include "common.as"
#include "provided/exam.as"
#include "provided/figures.as"

import Learner@ makeTableLearner() from "submission";
import Learner@ makeNetworkLearner(int squareCount) from "submission";

const int gamesBetweenExams = 1000;

string exactPercent(double share) {
    return text::fixed(100 * share, share < 0.001 ? 4 : 2) + "%";
}

class Course {
    private Referee@ referee;
    private Learner@ learner;
    private array<Vec2> curve; // Games played, and the chance of losing.

    Course(Learner@ learner, int margin) {
        test::expect(learner !is null, "no-learner", "the learner is null");
        @this.learner = learner;
        @referee = Referee(margin);
    }

    void train(int games) {
        for (int game = 0; game < games; game++) {
            const string problem = referee.host(learner);
            if (!problem.isEmpty()) test::fail("broken-match", problem);
        }
    }

    double examine() { return chanceOfLosing(referee, Valuation(this.checkedValue)); }

    void require(double allowedChance, int games, const string&in diagnosis) {
        for (int played = gamesBetweenExams; played <= games; played += gamesBetweenExams) {
            train(gamesBetweenExams);
            curve.insertLast(Vec2(played, examine()));
            if (curve.last().y <= allowedChance) return;
        }
        const string defeat = showDefeat();
        if (draw::isWatched()) drawCurve(allowedChance);
        test::fail(diagnosis, "its chance of losing to a random player is " + exactPercent(curve[0].y) + " after " +
                                  gamesBetweenExams + " games and " + exactPercent(curve.last().y) + " after " + games +
                                  ", and must fall to " + chart::percent(allowedChance) + "; " + defeat);
    }

    private double checkedValue(Node@ node) {
        const double value = learner.valueOf(referee.show(node));
        if (isFinite(value) && (!node.board.isOver || isNear(value, node.board.outcome))) return value;
        test::picture(node.board.text());
        draw::focus(Vec2(-1, 1), Vec2(4, -4));
        figures::board(node.board, 6);
        test::expect(isFinite(value), "not-a-number", "valueOf gives " + value);
        test::fail("ignores-outcome", "valueOf gives " + value + " for a game that ended in " + node.board.outcome);
        return 0;
    }

    // A game on the side where it is weaker, with the squares in their real places.
    private string showDefeat() {
        Exam asX(referee, Valuation(this.checkedValue), 1);
        Exam asO(referee, Valuation(this.checkedValue), -1);
        const int side = asX.chanceOfLosing(referee.start) > asO.chanceOfLosing(referee.start) ? 1 : -1;
        array<Node@>@ line = side > 0 ? asX.worstLine() : asO.worstLine();
        array<string> rows(3);
        chart::setPage(Vec2(32, 19));
        for (int i = 0; i < line.length(); i++) {
            boards::Position@ board = line[i].board;
            for (int square = 0; square < boardSquares; square++) {
                const int owner = board.at(square % 3, square / 3);
                rows[square / 3] += (owner > 0 ? "X" : owner < 0 ? "O" : ".") + (square % 3 == 2 ? "  " : "");
            }
            draw::origin(Vec2(1.5 + 6 * (i % 5), 18 - 5.3 * (i / 5)), 1.6);
            figures::board(board, 4);
            for (int option = 0; board.player == side && option < line[i].moves.length(); option++) {
                const int move = line[i].moves[option];
                figures::value(figures::centerOf(move % 3, move / 3), checkedValue(referee.after(line[i], option)), 12);
            }
        }
        draw::origin(Vec2());
        test::picture(rows[0] + "\n" + rows[1] + "\n" + rows[2]);
        return "the picture shows its worst game as " + (side > 0 ? "X" : "O");
    }

    private void drawCurve(double allowedChance) {
        chart::Frame frame(Vec2(3, 1.5), Vec2(27, 4.5));
        frame.setRange(Vec2(0, 0), Vec2(curve.last().x, 0.3));
        frame.open("Its chance of losing, by games played");
        frame.markY(0.3, "30%");
        frame.markY(allowedChance, chart::percent(allowedChance));
        frame.markX(curve.last().x, "" + curve.last().x);
        frame.path(curve, draw::orange);
    }
}

void checkRules(Learner@ learner, int margin) {
    Course course(learner, margin);
    course.train(20);
    course.examine();
}

void checkUnbeatenTable() {
    Course(makeTableLearner(), 0).require(0, 150000, "can-be-beaten");
}

void checkNetwork() {
    Course(makeNetworkLearner(boardSquares + marginSquares), marginSquares).require(0.1, 100000, "weak-network");
}
