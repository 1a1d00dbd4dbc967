// A Connect Four board. All is drawn once, in layers, so that a move adds only a few figures to a recording.

const double stoneRadius = 0.41; // A square's side is 1.
const array<Cell> directions = {Cell(1, 0), Cell(0, 1), Cell(1, 1), Cell(1, -1)};

Vec2 centerOf(int x, int y) {
    return Vec2(x + 0.5, -y - 0.5);
}

void drawBoard(boards::Position@ board) {
    const Vec2 size(board.width, board.height);
    const draw::Color edge = draw::blue.mixed(draw::ink, 0.4);
    draw::focus(Vec2(-0.5, 0.4), Vec2(size.x + 0.5, -size.y - 0.5));
    draw::beginLayer("board", 1);
    draw::box(Vec2(size.x, -size.y) / 2, size + Vec2(0.3, 0.3), draw::blue, edge, 3);
    draw::box(Vec2(size.x / 2, -size.y - 0.25), Vec2(size.x + 0.8, 0.2), edge);
    for (int y = 0; y < board.height; y++) {
        for (int x = 0; x < board.width; x++) draw::circle(centerOf(x, y), stoneRadius, draw::paper, edge);
    }
    draw::endLayer();
}

// Adds the stone that has just been dropped in that column, and moves the mark to it.
void drawMove(boards::Position@ position, int column) {
    int row = 0;
    while (position.at(column, row) == 0) row++;
    const Vec2 center = centerOf(column, row);
    const draw::Color color = position.at(column, row) == 1 ? draw::red : draw::yellow;
    draw::beginLayer("stone " + position.ply, 2);
    draw::circle(center, stoneRadius, color, color.mixed(draw::ink, 0.4));
    draw::endLayer();

    draw::beginLayer("marks", 3);
    for (int i = 0; i < directions.length(); i++) markIfFour(position, Cell(column, row), directions[i]);
    draw::circle(center, 0.12, draw::ink);
    draw::endLayer();
}

// Highlights the line through a stone, if it is long enough to win.
void markIfFour(boards::Position@ position, const Cell&in stone, const Cell&in step) {
    const int first = -countAlike(position, stone, Cell(-step.x, -step.y));
    const int last = countAlike(position, stone, step);
    if (last - first + 1 < 4) return;
    array<Vec2> centers;
    for (int i = first; i <= last; i++) {
        centers.insertLast(centerOf(stone.x + i * step.x, stone.y + i * step.y));
        draw::circle(centers.last(), stoneRadius, draw::none, draw::white, 7);
    }
    draw::line(centers[0], centers.last(), draw::ink, 6);
}

// How many stones of its colour follow a stone in one direction.
int countAlike(boards::Position@ position, const Cell&in stone, const Cell&in step) {
    int count = 0;
    for (int x = stone.x + step.x, y = stone.y + step.y;; x += step.x, y += step.y) {
        const bool isOnBoard = x >= 0 && x < position.width && y >= 0 && y < position.height;
        if (!isOnBoard || position.at(x, y) != position.at(stone.x, stone.y)) break;
        count++;
    }
    return count;
}
