// Draws each kind of figure and each part of the overlay that a recording can hold.

void main() {
    draw::title("Every figure");
    draw::caption("A ball rolls to the right.");
    draw::legend("The ball", draw::red);
    draw::note("Started");
    draw::focus(Vec2(-1, -1), Vec2(9, 5));
    metrics::plot("Travel", {"x"});
}

void onTick() {
    const double x = sim::tick() * 0.5;
    draw::line(Vec2(0, 0), Vec2(8, 0));
    draw::arrow(Vec2(0, 1), Vec2(2, 1), draw::blue, 3);
    draw::dashes(Vec2(0, 2), Vec2(2, 2), draw::gray);
    draw::polygon({Vec2(4, 1), Vec2(6, 1), Vec2(5, 3)}, draw::green, draw::ink);
    draw::label(Vec2(5, 4), "Château", draw::purple, 20, 4);
    Grid<draw::Color> board(2, 2, draw::white);
    board[Cell(1, 0)] = draw::ink;
    draw::cells(board, Vec2(7, 3), 0.5);
    draw::circle(Vec2(x, 0.25), 0.25, draw::red);
    draw::readout("x", "" + x);
    metrics::record("x", x);
    metrics::endRow();
    if (x >= 2) sim::quit();
}
