// The scenes that tests show: the student's result beside a valid one. Nothing here judges.
#include "tree_picture.as"
#include "words.as"

const Vec2 leftCenter(205, -255);
const Vec2 rightCenter(655, -255);

// The question, before the submission is called.
void pose(Case@ asked, const string&in call) {
    if (!draw::isWatched()) return;
    draw::clearPanel();
    draw::caption(turnOf(asked.position) + ". Your " + call + " has not returned.");
    beginScene();
    if (asked.position.width > 0) BoardPicture(asked.position, stage / 2, 380).paint();
    else TreePicture(asked).paint(Trace("The tree", draw::ink, {}), 0, 0, false);
    draw::endLayer();
}

// Two searches of one tree, visit by visit.
void playSearches(Case@ asked, Trace@ yours, Trace@ valid, const string&in caption) {
    TreePicture tree(asked);
    yours.visits = tree.shownOf(yours.visits);
    valid.visits = tree.shownOf(valid.visits);
    valid.showsValues = true;
    draw::caption(caption);
    draw::readout("Depth", "" + asked.depth);
    draw::readout("Triangle up", "player 1, max");
    draw::readout("Triangle down", "player -1, min");
    if (asked.position.player == 0) draw::readout("Circle", "chance");
    if (!tree.isWhole() && asked.hasMoves()) draw::note("Only the top is drawn.");
    draw::legend("Reached", reachedColor);
    if (!yours.faults.isEmpty()) draw::legend("The fault", faultColor);
    const int frames = max(yours.visits.length(), valid.visits.length());
    for (int frame = 0; frame <= frames; frame++) {
        beginScene();
        if (asked.position.width > 0) BoardPicture(asked.position, Vec2(145, -250), 280).paint();
        tree.paint(yours, 0, frame, frame == frames);
        tree.paint(valid, 1, frame, frame == frames);
        draw::endLayer();
        test::frame(min(0.4, 5.0 / max(frames, 1)));
    }
}

// Amounts of work, beside the position if it has a board.
void playBars(boards::Position@ position, const array<Bar@>@ bars, const string&in caption,
              const array<string>&in footnotes = array<string>()) {
    draw::caption(caption);
    const int frames = 20;
    for (int frame = 1; frame <= frames; frame++) {
        beginScene();
        if (position.width > 0) BoardPicture(position, Vec2(180, -220), 330).paint();
        else draw::label(Vec2(180, -220), "A tree too large to draw", draw::slate, 22);
        paintBars(bars, double(frame) / frames);
        for (int i = 0; i < footnotes.length(); i++) {
            draw::label(Vec2(stage.x / 2, -430 - 32 * i), footnotes[i], draw::ink, 18);
        }
        draw::endLayer();
        test::frame(0.08);
    }
}

// A game on one half of the stage.
class Line {
    string heading;
    draw::Color color;
    string result; // Shown at the end.
    array<boards::Position@> positions;
    int firstMove = -1; // Stays marked, if it is not -1.

    Line(const string&in heading, const draw::Color&in color, boards::Position@ start) {
        this.heading = heading;
        this.color = color;
        positions.insertLast(start.fresh());
    }

    void play(int move) {
        boards::Position@ next = positions.last().after(move);
        positions.insertLast(next);
    }

    // Plays the move, and then the best moves for both players as far as the horizon.
    void playOut(Case@ asked, int move) {
        firstMove = move;
        play(move);
        for (Case@ now = asked.after(move); now.hasMoves(); @now = now.after(move)) {
            move = clearestBestMove(now);
            play(move);
        }
        boards::Position@ end = positions.last();
        result = end.isOver ? resultOf(end) : "Worth " + show(asked.after(firstMove).value()) + " at the horizon";
    }

    void paint(const Vec2&in center, int frame, bool isFinished) {
        BoardPicture board(positions[min(frame, positions.length() - 1)], center, 370);
        board.paint();
        if (firstMove != -1) board.markMove(positions[0], firstMove, color);
        draw::label(Vec2(center.x, -25), heading, color, 22);
        if (isFinished) draw::label(Vec2(center.x, -470), result, color, 22);
    }
}

string resultOf(boards::Position@ end) {
    return end.outcome == 0 ? "A draw" : end.outcome > 0 ? "X wins" : "O wins";
}

// Ties go to the move that does best in shallower searches, so that a winner hurries and a loser resists.
int clearestBestMove(Case@ asked) {
    array<int>@ moves = asked.position.moves();
    array<double>@ merits = asked.moveValues();
    for (int depth = 1; depth < asked.depth; depth++) {
        array<double>@ values = Case(asked.position, depth, asked.guess).moveValues();
        for (int i = 0; i < moves.length(); i++) merits[i] += 1e-9 * values[i];
    }
    int best = 0;
    for (int i = 1; i < moves.length(); i++) {
        if (asked.position.player * (merits[i] - merits[best]) > 0) best = i;
    }
    return moves[best];
}

void playLines(Line@ left, Line@ right, const string&in caption) {
    draw::caption(caption);
    const int frames = max(left.positions.length(), right.positions.length());
    for (int frame = 0; frame < frames; frame++) {
        beginScene();
        left.paint(leftCenter, frame, frame == frames - 1);
        right.paint(rightCenter, frame, frame == frames - 1);
        draw::endLayer();
        test::frame(min(0.9, 10.0 / frames));
    }
}

// The student's move, which need not be legal, beside a best one.
void playMoves(Case@ asked, int move, bool isRight) {
    if (!draw::isWatched()) return;
    const bool isLegal = asked.position.moves().contains(move);
    const int best = clearestBestMove(asked);
    const string caption = turnOf(asked.position) + ". ";
    if (asked.position.width == 0) {
        Trace yours("Your move", yourColor, {});
        yours.answer = "move " + move;
        yours.showsValues = true;
        if (isLegal) yours.visits.insertLast(asked.after(move).position.key);
        if (!isRight) yours.faults.insertLast(isLegal ? yours.visits[0] : asked.position.key);
        Trace valid("A best move", validColor, {asked.after(best).position.key});
        valid.answer = "move " + best;
        playSearches(asked, yours, valid, caption + "Moves are numbered from 0, on the left.");
        return;
    }
    Line yours("Your move: " + move, isRight ? yourColor : faultColor, asked.position);
    yours.result = "That is not a legal move";
    if (isLegal) yours.playOut(asked, move);
    Line valid("A best move: " + best, validColor, asked.position);
    valid.playOut(asked, best);
    playLines(yours, valid, caption + "After the marked move, both players do their best.");
}
