// The playing mode: whose turn it is, the pace of the game, and the words round it.

#include "common/ending.as"
#include "mode.as"
#include "picture.as"
#include "players.as"

const double secondsToLand = 0.5;
const double secondsPerMove = 1.1;
const int fewestStonesToSolve = 18; // Before that, the exact solver could hold up the window.

class Match : Mode {
    private string red; // Each is human, submission, native or random.
    private string yellow;
    private string opening;
    private Effort effort;
    private Game@ game;
    private Decision@ pending; // Shown for a moment before it is played.
    private Decision@ latest;  // The computer's, whose opinion stays up during a person's turn.
    private Opinion@ hint;
    private bool showsHints;
    private string perfectPlay;
    private double seconds; // Since the last move.

    Match(const string&in first, const string&in second, const string&in openingMoves) {
        red = first;
        yellow = second;
        opening = openingMoves;
        effort.read();
        frameScene(true);
        metrics::plot("The engine's estimate, for Red", {"estimate"});
        restart();
    }

    void onTick() override {
        effort.read();
        seconds += sim::tickSeconds;
        if (!isStopped() && kindOf(game.player()) != "human") {
            if (pending is null && seconds >= secondsToLand) think();
            if (!isStopped() && seconds >= secondsPerMove) play(pending.column);
        }
        if (draw::isWatched()) show();
        if (isStopped() && seconds >= secondsToLand) ending::quitIfUnattended();
    }

    void onClick(const Vec2&in where) override {
        playByHand(columnAt(where));
    }

    void onKey(const string&in key) override {
        if (key == "r") restart();
        else if (key == "u") takeBack();
        else if (key == "t") showsHints = !showsHints;
        else if (key.length() == 1) playByHand("1234567".findFirst(key));
    }

    private string kindOf(int player) const { return player == 1 ? red : yellow; }
    private bool hasFault() const { return pending !is null && !pending.fault.isEmpty(); }
    private bool isStopped() const { return game.isOver() || hasFault(); }
    private bool isHumansTurn() const { return !isStopped() && kindOf(game.player()) == "human"; }

    private void restart() {
        metrics::restartPlots();
        @game = Game();
        const string problem = game.playAll(opening);
        if (!problem.isEmpty()) param::refuse("--set moves=" + opening + ": " + problem);
        @latest = null;
        beginTurn(secondsToLand);
    }

    // Back to a person's last turn, or by one move if no person is playing.
    private void takeBack() {
        if (game.moves.length() == opening.length()) return;
        game.takeBack();
        if (kindOf(-game.player()) == "human" && game.moves.length() > opening.length()) game.takeBack();
        @latest = null;
        beginTurn(secondsToLand);
    }

    private void beginTurn(double secondsGone) {
        @pending = null;
        @hint = null;
        seconds = secondsGone;
        perfectPlay = game.isOver() ? "–" : "not yet known";
        if (draw::isWatched() && !game.isOver() && game.moves.length() >= fewestStonesToSolve) {
            perfectPlay = forecast(game, boards::solveConnectFour(game.position()));
        }
    }

    private void think() {
        @pending = decide(game, kindOf(game.player()), effort);
        @latest = pending;
        if (!hasFault()) return;
        metrics::record("outcome", pending.fault);
        metrics::endRow();
        print(pending.problem + (game.moves.isEmpty() ? "" : " To see it again: --set moves=" + game.digits()));
    }

    private void playByHand(int column) {
        if (isHumansTurn() && game.allows(column)) play(column);
    }

    private void play(int column) {
        metrics::record("move", game.moves.length() + 1);
        metrics::record("player", kindOf(game.player()));
        metrics::record("column", column + 1);
        metrics::record("visits", pending is null ? 0 : pending.visits);
        game.play(column);
        boards::Position@ position = game.position();
        metrics::record("estimate", position.isOver ? position.outcome : boards::estimate(position));
        if (position.isOver) {
            metrics::record("outcome", position.outcome == 0 ? "draw" : nameOf(int(position.outcome)).lower());
            print(result() + " after " + game.moves.length() + " moves: " + game.digits());
        }
        metrics::endRow();
        beginTurn(0);
    }

    private string result() const {
        const int winner = int(game.position().outcome);
        return winner == 0 ? "A draw" : nameOf(winner) + " (" + kindOf(winner) + ") wins";
    }

    private void show() {
        drawBoard(game, seconds);
        for (int player = -1; player <= 1; player += 2) drawSeat(player, whoIs(kindOf(player)), statusOf(player));
        if (showsHints && isHumansTurn()) {
            if (hint is null || hint.depth != effort.depth) @hint = Opinion(game, effort.depth, null);
            drawOpinion(hint, -1);
        } else if (latest !is null && latest.opinion !is null) {
            drawOpinion(latest.opinion, latest.column);
        } else if (isHumansTurn()) {
            draw::label(Vec2(columns / 2.0, barZero), "Click a column", draw::slate, 24);
        }
        draw::title(hasFault() ? "Connect Four: no good move" : "Connect Four");
        const bool hasHuman = red == "human" || yellow == "human";
        draw::caption(commentary() + "\n" + (hasHuman ? "Click a column, or press 1 to 7  ·  T: hints  ·  " : "") +
                      "U: take back  ·  R: new game");
        draw::readout("Positions searched", latest is null ? "–" : text::grouped(latest.visits));
        draw::readout("Perfect play", perfectPlay);
    }

    private string statusOf(int player) const {
        if (game.isOver()) return game.position().outcome == player ? "won" : "";
        if (game.player() != player) return "";
        return hasFault() ? "is stuck" : "to move";
    }

    private string commentary() const {
        if (latest !is null && !latest.problem.isEmpty()) return latest.problem;
        if (game.isOver()) return result() + " after " + game.moves.length() + " moves.";
        if (latest !is null && latest.opinion !is null && !(showsHints && isHumansTurn()) && !isFavorite(latest)) {
            return "chooseMove() passed over the tallest bar: it does its own search, as deep as its steps allow.";
        }
        return "A bar is the worst that can come of a column, as far as the search sees. Watch for a certain win.";
    }
}

bool isFavorite(const Decision@ decision) {
    const double merit = decision.opinion.byColumn[decision.column].merit();
    for (int column = 0; column < columns; column++) {
        const ColumnOpinion@ other = decision.opinion.byColumn[column];
        if (other.isLegal && other.merit() > merit) return false;
    }
    return true;
}

string whoIs(const string&in kind) {
    if (kind == "human") return "You";
    if (kind == "submission") return "chooseMove()";
    return kind == "native" ? "The engine" : "Random moves";
}
