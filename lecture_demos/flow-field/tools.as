// What the mouse does: it drags a goal, or else paints.

#include "common/ai/chart.as"
#include "common/dragging.as"
#include "ground.as"

const array<string> brushNames = {"wall", "mud", "grass"};
const array<Surface> brushSurfaces = {wall, mud, grass};

class Goals : dragging::Target {
    array<Vec2> places = {Vec2(44.5, 20.5), Vec2(44.5, 6.5), Vec2(30.5, 12.5)};
    bool hasMoved;
    private int held;

    Goals(int count) { places.resize(count); }

    bool grab(const Vec2&in where) override {
        for (held = 0; held < places.length(); held++) {
            if (places[held].distanceTo(where) <= 1.2) return true;
        }
        return false;
    }

    void drag(const Vec2&in where) override {
        const Vec2 place = centerOf(squareAt(Vec2(clamp(where.x, 0, columns - 0.5), clamp(where.y, 0, rows - 0.5))));
        if (place != places[held]) hasMoved = true;
        places[held] = place;
    }
}

class Brush : dragging::Target {
    int kind; // An index into brushNames.
    private Ground@ ground;
    private Vec2 last;

    Brush(Ground@ painted) { @ground = painted; }

    bool grab(const Vec2&in where) override {
        if (where.x < 0 || where.y < 0 || where.x > columns || where.y > rows) return false;
        last = where;
        dab(where);
        return true;
    }

    // A quick stroke skips squares, so it is filled in.
    void drag(const Vec2&in where) override {
        const Vec2 stroke = (where - last).limited(groundSize.length());
        const int dabs = 1 + int(2 * stroke.length());
        for (int i = 1; i <= dabs; i++) dab(last + stroke * i / dabs);
        last = where;
    }

    void click(const Vec2&in where) {
        for (int i = 0; i < brushNames.length(); i++) {
            if (button(i).contains(where)) param::choose("brush", brushNames[i]);
        }
        grab(where);
    }

    void showButtons() const {
        for (int i = 0; i < brushNames.length(); i++) button(i).show(i == kind ? draw::yellow : draw::white);
    }

    private void dab(const Vec2&in where) {
        const Surface surface = brushSurfaces[kind];
        ground.fillDisc(centerOf(squareAt(where)), surface == wall ? 0.5 : 1.5, surface);
    }

    private chart::Button@ button(int index) const {
        return chart::Button(Vec2(3 + 6.5 * index, rows + 1.6), Vec2(6, 1.8), "Paint " + brushNames[index]);
    }
}
