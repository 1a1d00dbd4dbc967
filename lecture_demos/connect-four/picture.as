// Draws the board, a metre a square with its bottom left corner at the origin, and the opinion over it.

#include "opinion.as"

const double stoneRadius = 0.41;
const double barZero = rows + 0.95; // The height of an even game.
const double barReach = 0.7;
const draw::Color lossColor = draw::purple.mixed(draw::ink, 0.2);
const Vec2 sceneCorner(columns + 3.2, rows + 1.6);

draw::Color colorOf(int player) {
    return player == 1 ? draw::red : draw::yellow;
}

void frameScene(bool hasBars) {
    draw::focus(Vec2(-3.2, -0.25), hasBars ? sceneCorner : Vec2(sceneCorner.x, rows + 0.3));
    draw::beginLayer("backdrop", -1);
    draw::box(Vec2(columns, rows) / 2, sceneCorner * 6, draw::white);
    draw::endLayer();
}

// -1 beside the board.
int columnAt(const Vec2&in where) {
    return where.x >= 0 && where.x < columns ? int(where.x) : -1;
}

Vec2 centerOf(const Cell&in square) {
    return Vec2(square.x + 0.5, rows - square.y - 0.5);
}

void drawStone(const Vec2&in center, int player) {
    const draw::Color color = colorOf(player);
    draw::circle(center, stoneRadius, color, color.mixed(draw::ink, 0.35));
    draw::circle(center, stoneRadius * 0.68, draw::none, color.mixed(draw::ink, 0.15));
}

// The last stone has been falling for `seconds`.
void drawBoard(const Game@ game, double seconds) {
    boards::Position@ position = game.position();
    Cell last(-1, 0);
    if (!game.moves.isEmpty()) {
        last.x = game.moves[game.moves.length() - 1];
        while (position.at(last.x, last.y) == 0) last.y++;
    }
    draw::box(Vec2(columns, rows) / 2, Vec2(columns + 0.2, rows + 0.2), draw::blue);
    for (int x = 0; x < columns; x++) {
        draw::label(Vec2(x + 0.5, -0.38), "" + (x + 1), draw::slate, 20);
        for (int y = 0; y < rows; y++) {
            const Cell square(x, y);
            if (position.at(x, y) == 0 || square == last) draw::circle(centerOf(square), stoneRadius, draw::white);
            else drawStone(centerOf(square), position.at(x, y));
        }
    }
    if (last.x < 0) return;
    const double gravity = 60;
    const Vec2 rest = centerOf(last);
    const double height = max(rest.y, rows - 0.5 - gravity * seconds * seconds / 2);
    drawStone(Vec2(rest.x, height), -game.player());
    draw::circle(Vec2(rest.x, height), 0.09, draw::ink);
    if (game.isOver() && height == rest.y) drawFours(position, last);
}

int pieceAt(boards::Position@ position, const Cell&in square) {
    const bool isOnBoard = square.x >= 0 && square.x < columns && square.y >= 0 && square.y < rows;
    return isOnBoard ? position.at(square.x, square.y) : 0;
}

void drawFours(boards::Position@ position, const Cell&in last) {
    const array<Cell> directions = {Cell(1, 0), Cell(0, 1), Cell(1, 1), Cell(1, -1)};
    const int winner = pieceAt(position, last);
    for (int i = 0; i < directions.length(); i++) {
        Cell from = last;
        Cell to = last;
        while (pieceAt(position, from - directions[i]) == winner) from = from - directions[i];
        while (pieceAt(position, to + directions[i]) == winner) to = to + directions[i];
        if (max(abs(to.x - from.x), abs(to.y - from.y)) >= 3) draw::line(centerOf(from), centerOf(to), draw::ink, 9);
    }
}

// `chosen` is the column that was played on it, or -1.
void drawOpinion(const Opinion@ opinion, int chosen) {
    if (chosen >= 0) {
        draw::box(Vec2(chosen + 0.5, barZero + 0.1), Vec2(0.98, 1.8), draw::sky.mixed(draw::white, 0.75));
    }
    for (int column = 0; column < columns; column++) {
        if (opinion.byColumn[column].isLegal) drawBar(column, opinion.byColumn[column]);
    }
    draw::line(Vec2(-0.1, barZero), Vec2(columns + 0.1, barZero), draw::slate);
    draw::label(Vec2(-1.8, barZero + 0.25), nameOf(opinion.player) + "'s choices,", draw::ink, 20);
    draw::label(Vec2(-1.8, barZero - 0.25), opinion.depth + (opinion.depth == 1 ? " move deep" : " moves deep"),
                draw::ink, 20);
    draw::label(Vec2(columns + 1.6, barZero + 0.35), "good for " + nameOf(opinion.player), draw::green, 18);
    draw::label(Vec2(columns + 1.6, barZero - 0.35), "bad for " + nameOf(opinion.player), lossColor, 18);
}

void drawBar(int column, const ColumnOpinion@ opinion) {
    // Most guesses are near zero, and a square root spreads them out.
    const double height = sign(opinion.value) * sqrt(abs(opinion.value)) * barReach;
    const double x = column + 0.5;
    const draw::Color color = height > 0 ? draw::green : lossColor;
    if (height != 0) {
        draw::box(Vec2(x, barZero + height / 2), Vec2(0.62, abs(height)),
                  opinion.decidedIn > 0 ? color : color.mixed(draw::white, 0.35));
    }
    const double above = barZero + max(height, 0.0);
    if (opinion.decidedIn == 0) {
        const string signText = opinion.value > 0 ? "+" : opinion.value < 0 ? "−" : "";
        draw::label(Vec2(x, above), signText + text::fixed(100 * abs(opinion.value), 0), draw::ink, 19, 13);
    } else {
        const double top = height > 0 ? barZero - 0.2 : barZero + 0.55;
        draw::label(Vec2(x, top), height > 0 ? "wins" : "loses", draw::ink, 17);
        draw::label(Vec2(x, top - 0.32), "in " + opinion.decidedIn, draw::ink, 17);
    }
}

// Red sits on the left, and Yellow on the right.
void drawSeat(int player, const string&in who, const string&in status) {
    const Vec2 center(columns / 2.0 - player * (columns / 2.0 + 1.8), 3.6);
    if (!status.isEmpty()) draw::circle(center, stoneRadius + 0.14, draw::none, draw::ink, 4);
    drawStone(center, player);
    draw::label(center - Vec2(0, 1), who, draw::ink, 20);
    draw::label(center - Vec2(0, 1.5), status, draw::slate, 20);
}
