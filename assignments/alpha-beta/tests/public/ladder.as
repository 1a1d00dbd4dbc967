// Matches of Connect Four between the student's evaluation and the engine's players. The test does the looking ahead,
// so that the score depends on what the evaluation knows, and not on its speed or on the student's search.
//
// The targets come from 1,000 games on each rung for each of three evaluations that score lines of four: the solution's
// and the alternatives'. The weakest on each rung took 89%, 76% and 69% of the points. At those rates the binomial
// chance of missing a target in 300 games is under 1 in 3,000,000, and at two standard errors less, under 1 in 18,000.
// Over 200 games, an evaluation that is always 0 took 56%, 29% and 38%, which is below each floor.
#include "evaluation_checks.as"

const int mostGames = 300;
const double decisiveLead = 5; // Games ahead of the target, at which a match ends early, as a pass.

class Rung {
    string name;
    int depth;
    bool isBlind;  // It sees only wins and losses. Otherwise it has the engine's evaluation.
    double floor;  // The share of the points where credit starts.
    double target; // And where it is full.

    Rung(const string&in name, int depth, bool isBlind, double floor, double target) {
        this.name = name;
        this.depth = depth;
        this.isBlind = isBlind;
        this.floor = floor;
        this.target = target;
    }

    int choose(boards::Position@ position) const {
        return isBlind ? boards::chooseMove(position, depth, blind) : boards::chooseMove(position, depth);
    }
}

const Rung novice("the novice", 2, true, 0.6, 0.75);
const Rung tactician("the tactician", 4, true, 0.35, 0.62);
const Rung strategist("the strategist", 1, false, 0.4, 0.55);

// Wins at once if it can, and avoids losing at once. Otherwise it goes by the evaluation, at random among equals.
int moveBy(boards::Evaluation@ evaluate, boards::Position@ position) {
    array<int>@ moves = position.moves();
    array<double>@ outcomes = boards::moveValues(position, 2, blind);
    array<int> favorites;
    double best = -INF;
    for (int i = 0; i < moves.length(); i++) {
        boards::Position@ next = position.after(moves[i]);
        const double merit = position.player * (next.isOver || outcomes[i] != 0 ? outcomes[i] : evaluate(next));
        if (merit > best) favorites.clear();
        best = max(best, merit);
        if (merit == best) favorites.insertLast(moves[i]);
    }
    return favorites[random::below(favorites.length())];
}

// Returns the points that `side` earned: 1 for a win, and a half for a draw. The first two moves are random.
double playGame(Line@ game, boards::Evaluation@ evaluate, int side, const Rung@ rung) {
    for (boards::Position@ now = game.positions[0]; !now.isOver; @now = game.positions.last()) {
        game.play(now.ply < 2 ? random::below(7) : now.player == side ? moveBy(evaluate, now) : rung.choose(now));
    }
    game.heading += side == 1 ? ", as X" : ", as O";
    game.result = resultOf(game.positions.last());
    return (1 + side * game.positions.last().outcome) / 2;
}

// A game that the engine's evaluation wins. It draws random numbers, so it must wait until the match has been decided.
Line@ modelGame(const Rung@ rung) {
    Line@ game;
    do {
        @game = Line("A good evaluation", validColor, boards::connectFour());
    } while (playGame(game, boards::estimate, 1, rung) < 1);
    return game;
}

void climb(const Rung@ rung) {
    checkRange(cases: 20); // An evaluation that knows nothing must not earn points by luck.
    double points = 0;
    int games = 0;
    Line@ shown; // The latest loss, if there is one.
    while (games < mostGames && points < rung.target * games + decisiveLead) {
        Line game("Your evaluation", yourColor, boards::connectFour());
        const double earned = playGame(game, checkedEvaluation, games++ % 2 == 0 ? 1 : -1, rung);
        points += earned;
        if (earned == 0 || shown is null) @shown = game;
    }
    const double share = points / games;
    const string score = "you took " + text::fixed(100 * share, 1) + "% of the points in " + games + " games against " +
                         rung.name + ", and full marks need " + text::fixed(100 * rung.target, 0) + "%";
    test::picture(shown.positions.last().text() + shown.heading + ". " + shown.result + ".");
    if (share < rung.target) shown.color = faultColor;
    if (draw::isWatched()) playLines(shown, modelGame(rung), "In this match " + score + ".");
    test::credit((share - rung.floor) / (rung.target - rung.floor), "weak-evaluation", score);
}
