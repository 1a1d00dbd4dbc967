// What is behind the screens: a navigation mesh that shades from blue to green.

namespace backdrop {

const double spacing = 3; // Metres. The camera shows 18 from top to bottom.
const int columns = 24;
const int rows = 8;
const draw::Color night(0.05, 0.07, 0.12);

void paint() {
    camera::setBackground(night);
    camera::lookAt(Vec2(0, 0));
    draw::beginLayer("LobbyBackdrop");
    array<Vec2>@ below = cornersOfRow(0);
    for (int row = 1; row <= rows; row++) {
        array<Vec2>@ above = cornersOfRow(row);
        for (int i = 0; i < columns; i++) {
            paintTriangle(below[i], below[i + 1], above[i]);
            paintTriangle(below[i + 1], above[i + 1], above[i]);
        }
        @below = above;
    }
    draw::endLayer();
}

array<Vec2>@ cornersOfRow(int row) {
    array<Vec2> corners;
    for (int column = 0; column <= columns; column++) {
        const Vec2 place(column - columns / 2.0, row - rows / 2.0);
        corners.insertLast((place + random::direction() * 0.3) * spacing);
    }
    return corners;
}

// The middle of the screen stays dark, and the colour grows towards two opposite corners.
void paintTriangle(const Vec2&in a, const Vec2&in b, const Vec2&in c) {
    const Vec2 middle = (a + b + c) / 3;
    const double along = clamp((middle.x - middle.y) / 24, -1.0, 1.0);
    const draw::Color hue = draw::blue.mixed(draw::green, (along + 1) / 2);
    const draw::Color fill = night.mixed(hue, 0.04 + 0.34 * along * along + random::uniform(0, 0.07));
    draw::polygon({a, b, c}, fill, fill.mixed(draw::sky, 0.08), 1);
}

}
