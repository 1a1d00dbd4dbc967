// Draws the universe, and lets the mouse paint on it. A cell is a metre square, and rows count downwards.

#include "common/dragging.as"
#include "universe.as"

Vec2 centerOf(const Cell&in cell) {
    return Vec2(cell.x + 0.5, -cell.y - 0.5);
}

Cell cellAt(const Vec2&in point) {
    return Cell(int(floor(point.x)), int(floor(-point.y)));
}

void drawUniverse(const Universe@ universe) {
    const Vec2 size(0.9, 0.9);
    const array<Cell>@ previous = universe.before.values();
    for (int i = 0; i < previous.length(); i++) {
        if (!universe.alive.contains(previous[i])) draw::box(centerOf(previous[i]), size, draw::orange.faded(0.3));
    }
    const array<Cell>@ cells = universe.alive.values();
    for (int i = 0; i < cells.length(); i++) {
        draw::box(centerOf(cells[i]), size, universe.before.contains(cells[i]) ? draw::blue : draw::green);
    }
}

// A stroke that begins on a live cell erases; any other paints.
class Brush : dragging::Target {
    bool isDown;
    bool hasPainted;
    private Universe@ universe;
    private bool isErasing;
    private Vec2 last;

    Brush(Universe@ universe) { @this.universe = universe; }

    bool grab(const Vec2&in where) override {
        isDown = true;
        isErasing = universe.alive.contains(cellAt(where));
        last = where;
        drag(where);
        return true;
    }

    // The mouse may jump several cells between ticks, so fill in the line.
    void drag(const Vec2&in where) override {
        const int dabs = 1 + int(2 * last.distanceTo(where));
        for (int i = 1; i <= dabs; i++) {
            const Cell cell = cellAt(lerp(last, where, double(i) / dabs));
            if (isErasing) universe.alive.remove(cell);
            else universe.alive.insert(cell);
        }
        last = where;
        hasPainted = true;
    }

    void drop(const Vec2&in where) override { isDown = false; }
}
