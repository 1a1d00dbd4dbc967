// The learning curves on the left, and the board on the right.

#include "common/ai/chart.as"
#include "exhibition.as"
#include "provided/figures.as"

const Vec2 pageCorner(32, 19);
const Vec2 boardTopLeft(19.3, 15.6);
const double boardWidth = 12;

// For tic-tac-toe a square root, which spreads out the last few defeats.
double heightOf(double score, bool isConnectFour) {
    return isConnectFour ? score : sqrt(score);
}

void drawCurves(School@ school, Pupil@ watched) {
    const bool isConnectFour = school.settings.isConnectFour;
    const int games = school.settings.games;
    array<double> marks = {0, 0.01, 0.05, 0.1, 0.2, 0.3};
    if (isConnectFour) marks = {0.5, 0.6, 0.7, 0.8, 0.9, 1};
    chart::Frame frame(Vec2(2.4, 2.4), Vec2(15.2, 14.6));
    frame.setRange(Vec2(0, marks[0] - 0.015), Vec2(games, heightOf(marks.last(), isConnectFour) + 0.015));
    frame.open(isConnectFour ? "Games won against a random player" : "Chance of losing to a random player");
    for (int i = 0; i < marks.length(); i++) frame.markY(heightOf(marks[i], isConnectFour), chart::percent(marks[i]));
    for (int quarter = 0; quarter <= 4; quarter++) frame.markX(games * quarter / 4, "" + games * quarter / 4);
    draw::label(frame.place(Vec2(games / 2, -1)), "Games of self-play", draw::slate, 15, -34);
    for (int i = 0; i < school.pupils.length(); i++) {
        Pupil@ pupil = school.pupils[i];
        array<Vec2> points = pupil.curve;
        for (int j = 0; j < points.length(); j++) points[j].y = heightOf(points[j].y, isConnectFour);
        frame.path(points, pupil.color, pupil is watched ? 5.0 : 2.5);
        draw::circle(frame.place(points.last()), 0.2, pupil.color);
    }
}

// The square or the column under a point, or -1 off the board.
int moveAt(boards::Position@ position, const Vec2&in point) {
    const Vec2 inSquares = (point - boardTopLeft) * (position.width / boardWidth);
    if (inSquares.x < 0 || inSquares.x >= position.width) return -1;
    if (inSquares.y > 0 || -inSquares.y >= position.height) return -1;
    return int(inSquares.x) + (position.game == "connect-four" ? 0 : position.width * int(-inSquares.y));
}

// Where the move's mark would go.
Vec2 landingOf(boards::Position@ position, int move) {
    if (position.game != "connect-four") return figures::centerOf(move % position.width, move / position.width);
    int row = position.height - 1;
    while (position.at(move, row) != 0) row--;
    return figures::centerOf(move, row);
}

string statusOf(Exhibition@ game, Pupil@ pupil) {
    boards::Position@ position = game.position;
    if (position.isOver && position.outcome == 0) return "A draw";
    if (position.isOver && position.outcome == game.pupilSide) return pupil.title + " wins";
    if (position.isOver) return game.hasHuman ? "You win" : "The careless player wins";
    const string aim = position.player > 0 ? ": X wants the highest" : ": O wants the lowest";
    if (position.player == game.pupilSide) return "Its move" + aim;
    return (game.hasHuman ? "Your move" : "A careless move") + aim;
}

void drawBoard(Exhibition@ game, Pupil@ pupil) {
    boards::Position@ position = game.position;
    const double squareSize = boardWidth / position.width;
    const bool isRoomy = position.width == 3;
    const Vec2 top = boardTopLeft + Vec2(boardWidth / 2, 0);
    draw::label(top + Vec2(0, 1.4), "Playing: " + pupil.title, draw::ink, 16, 14);
    draw::label(top, "Each move's learnt value to X", draw::slate, 14, 16);
    draw::label(top - Vec2(0, squareSize * position.height), statusOf(game, pupil), draw::ink, 16, -22);
    draw::origin(boardTopLeft, squareSize);
    figures::board(position, isRoomy ? 9 : 5);
    const array<int> moves = position.moves();
    const array<int> best = favorites(game.values, position.player);
    for (int i = 0; i < moves.length(); i++) {
        const Vec2 center = landingOf(position, moves[i]);
        figures::value(center, game.values[i], isRoomy ? 24 : 13);
        if (i == best[0]) draw::box(center, Vec2(0.94, 0.94), draw::none, draw::ink, 3);
    }
    draw::origin(Vec2());
}
