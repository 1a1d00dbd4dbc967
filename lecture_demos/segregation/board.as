// Draws the town, and lets the mouse paint on it.

#include "common/dragging.as"
#include "model.as"

// By what a cell holds.
const array<draw::Color> kindColors = {draw::white, draw::blue, draw::orange};
const array<string> kindNames = {"Empty", "Elf", "Dwarf"};

// In metres, whatever the town's size. Its top left corner is the origin, and the palette is to its right.
const double boardSide = 50;
const Vec2 swatchSize(10, 4.4);

Vec2 centerOf(const Grid<int>&in town, const Cell&in cell) {
    return Vec2(cell.x + 0.5, -cell.y - 0.5) * (boardSide / town.width);
}

Cell cellAt(const Grid<int>&in town, const Vec2&in point) {
    const Vec2 scaled = point * (town.width / boardSide);
    return Cell(int(floor(scaled.x)), int(floor(-scaled.y)));
}

Vec2 swatchCenter(int kind) {
    return Vec2(60 + 12 * ((kind + 2) % 3), -boardSide + swatchSize.y / 2); // Empty comes last.
}

void drawCells(const Grid<int>&in town, const Vec2&in topLeft, double side) {
    Grid<draw::Color> colors(town.width, town.height);
    for (int y = 0; y < town.height; y++) {
        for (int x = 0; x < town.width; x++) colors[x, y] = kindColors[town[x, y]];
    }
    draw::cells(colors, topLeft, side / town.width);
    draw::box(topLeft + Vec2(side, -side) / 2, Vec2(side, side), draw::none, draw::slate);
}

void drawTown(const Grid<int>&in town, const array<Cell>&in unhappy) {
    drawCells(town, Vec2(), boardSide);
    const double dotRadius = 0.3 * boardSide / town.width;
    for (int i = 0; i < min(unhappy.length(), town.width * town.height); i++) {
        if (town.isInside(unhappy[i])) draw::circle(centerOf(town, unhappy[i]), dotRadius, draw::ink);
    }
}

class Brush : dragging::Target {
    int kind = elf;
    bool isDown;
    bool hasPainted;
    private Model@ model;
    private Vec2 last;

    Brush(Model@ model) { @this.model = model; }

    void click(const Vec2&in where) {
        grab(where);
        drop(where);
    }

    bool grab(const Vec2&in where) override {
        for (int each = nobody; each <= dwarf; each++) {
            const Vec2 offset = where - swatchCenter(each);
            if (abs(offset.x) <= swatchSize.x / 2 && abs(offset.y) <= swatchSize.y / 2) kind = each;
        }
        isDown = model.town.isInside(cellAt(model.town, where));
        last = where;
        if (isDown) drag(where);
        return isDown;
    }

    // The mouse may jump several cells between ticks, so fill in the line.
    void drag(const Vec2&in where) override {
        const int mostDabs = 1000;
        const int dabs = min(mostDabs, 1 + int(2 * last.distanceTo(where) * model.town.width / boardSide));
        for (int i = 1; i <= dabs; i++) dab(cellAt(model.town, lerp(last, where, double(i) / dabs)));
        last = where;
        hasPainted = true;
    }

    void drop(const Vec2&in where) override { isDown = false; }

    void drawPalette() const {
        for (int each = nobody; each <= dwarf; each++) {
            const Vec2 at = swatchCenter(each);
            draw::box(at, swatchSize, kindColors[each], each == kind ? draw::ink : draw::gray, each == kind ? 5 : 1);
            draw::label(at, kindNames[each], each == elf ? draw::white : draw::ink, 20);
        }
    }

    // One cell in a small town, and a square of them in a large one.
    private void dab(const Cell&in middle) {
        const int reach = model.town.width / 40;
        for (int y = middle.y - reach; y <= middle.y + reach; y++) {
            for (int x = middle.x - reach; x <= middle.x + reach; x++) {
                if (model.town.isInside(x, y)) model.town[x, y] = kind;
            }
        }
    }
}
