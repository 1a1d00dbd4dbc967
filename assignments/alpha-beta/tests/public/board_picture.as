// Boards and bars. Replays are drawn on a stage of 860 by 500, with (0, 0) at its top left.

const Vec2 stage(860, -500);
const draw::Color yourColor = draw::blue;
const draw::Color validColor = draw::green.mixed(draw::ink, 0.3);
const draw::Color faultColor = draw::red;

// Figures drawn until draw::endLayer replace the last ones, and stay even if the submission stops with an error.
void beginScene() {
    draw::focus(Vec2(), stage);
    draw::beginLayer("replay");
}

class BoardPicture {
    private boards::Position@ position;
    private Vec2 center;
    private double cell;

    BoardPicture(boards::Position@ position, const Vec2&in center, double side) {
        @this.position = position;
        this.center = center;
        cell = side / max(position.width, position.height);
    }

    void paint() {
        for (int y = 0; y < position.height; y++) {
            for (int x = 0; x < position.width; x++) {
                draw::box(placeOf(x, y), Vec2(cell, cell), draw::white, draw::gray, 1);
                paintSquare(x, y);
            }
        }
        for (int x = 0; x < position.width && position.game == "connect-four"; x++) {
            draw::label(placeOf(x, 0) + Vec2(0, cell / 2), "" + x, draw::slate, 16, 12);
        }
    }

    // Rings the stone that a legal move from `before` put down.
    void markMove(boards::Position@ before, int move, const draw::Color&in color) {
        boards::Position@ next = before.fresh().after(move);
        for (int y = 0; y < next.height; y++) {
            for (int x = 0; x < next.width; x++) {
                if (before.at(x, y) != 0 || next.at(x, y) == 0) continue;
                draw::box(placeOf(x, y), Vec2(cell, cell), draw::none, color, 5);
            }
        }
    }

    private void paintSquare(int x, int y) {
        const int owner = position.at(x, y);
        if (owner != 0) {
            draw::circle(placeOf(x, y), 0.4 * cell, owner == 1 ? draw::ink : draw::yellow, draw::ink, 1);
            draw::label(placeOf(x, y), owner == 1 ? "X" : "O", owner == 1 ? draw::white : draw::ink, 0.45 * cell);
        } else if (position.game == "tic-tac-toe" || position.game == "othello") {
            draw::label(placeOf(x, y), "" + (y * position.width + x), draw::gray, min(18.0, 0.4 * cell));
        }
    }

    private Vec2 placeOf(int x, int y) const {
        return center + Vec2(x + 0.5 - position.width / 2.0, position.height / 2.0 - y - 0.5) * cell;
    }
}

class Bar {
    string name;
    int64 amount;
    draw::Color color;

    Bar(const string&in name, int64 amount, const draw::Color&in color) {
        this.name = name;
        this.amount = amount;
        this.color = color;
    }
}

// In the right half of the stage. They grow at one speed as `progress` goes from 0 to 1.
void paintBars(const array<Bar@>@ bars, double progress) {
    double longest = 1;
    for (int i = 0; i < bars.length(); i++) longest = max(longest, double(bars[i].amount));
    for (int i = 0; i < bars.length(); i++) {
        const double amount = min(double(bars[i].amount), progress * longest);
        const double width = max(1.0, 440 * amount / longest);
        const double y = -130 - 90 * i;
        draw::box(Vec2(620, y), Vec2(440, 34), draw::mist);
        draw::box(Vec2(400 + width / 2, y), Vec2(width, 34), bars[i].color);
        draw::label(Vec2(620, y + 34), bars[i].name + ": " + text::grouped(int64(amount)), draw::ink, 20);
    }
}
