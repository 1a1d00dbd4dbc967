// Pictures of boards and of what their moves are worth, for the tests' replays and the demo.

namespace figures {

draw::Color colorOf(int player) {
    return player > 0 ? draw::blue : draw::red;
}

// Square (0, 0) is at the top left, and each is 1 m wide.
Vec2 centerOf(int x, int y) {
    return Vec2(x + 0.5, -y - 0.5);
}

void mark(const Vec2&in center, int player, double width) {
    if (player < 0) draw::circle(center, 0.3, draw::none, colorOf(player), width);
    if (player <= 0) return;
    draw::line(center + Vec2(-0.27, -0.27), center + Vec2(0.27, 0.27), colorOf(player), width);
    draw::line(center + Vec2(-0.27, 0.27), center + Vec2(0.27, -0.27), colorOf(player), width);
}

void board(boards::Position@ position, double markWidth) {
    for (int y = 0; y < position.height; y++) {
        for (int x = 0; x < position.width; x++) {
            draw::box(centerOf(x, y), Vec2(1, 1), draw::white, draw::gray, 1);
            mark(centerOf(x, y), position.at(x, y), markWidth);
        }
    }
}

// Tinted with the colour of the player whom it favours.
void value(const Vec2&in center, double worth, double textSize) {
    const draw::Color tint = draw::mist.mixed(colorOf(worth > 0 ? 1 : -1), 0.45 * min(abs(worth), 1.0));
    draw::box(center, Vec2(0.94, 0.94), tint);
    draw::label(center, text::fixed(abs(worth) < 0.005 ? 0.0 : clamp(worth, -9.99, 9.99), 2), draw::ink, textSize);
}

}
