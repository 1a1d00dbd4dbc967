// Dresses the town: ground under the solid houses, and roofs and lamps over them.

#include "streets.as"

const draw::Color grassColor = draw::white.mixed(draw::green, 0.35);
const draw::Color roadColor = draw::white.mixed(draw::slate, 0.42);
const draw::Color cutOffColor = draw::white.mixed(draw::purple, 0.6);

void drawScenery(const Streets@ streets) {
    const Grid<int>@ plots = streets.layout.plots;
    Grid<draw::Color> ground(plots.width, plots.height, grassColor);
    draw::legend("Elves", draw::blue);
    draw::legend("Dwarves", draw::orange);
    draw::beginLayer("roofs", 1);
    array<Cell>@ cells = allCells(plots);
    for (int i = 0; i < cells.length(); i++) {
        const Cell cell = cells[i];
        if (plots[cell] == nobody) drawFlowers(cell);
        if (plots[cell] != road) continue;
        ground[cell] = streets.leadsToGate[cell] ? roadColor : cutOffColor;
        if (!streets.leadsToGate[cell]) draw::legend("Road with no way to the gate", cutOffColor);
    }
    for (int i = 0; i < streets.houses.length(); i++) drawRoof(streets.houses[i]);
    draw::beginLayer("ground", -2);
    draw::cells(ground, Vec2(), plotSide);
    draw::box(streets.entrance(), Vec2(plotSide, plotSide), roadColor);
    draw::endLayer();
    drawLamps(streets);
}

// They vary with the plot, since drawing must not use random numbers.
void drawFlowers(const Cell&in plot) {
    for (int i = 0; i < 3; i++) {
        const Vec2 at = centerOf(plot) + polar(0.7 + 0.25 * i, 2.3 * i + 1.7 * plot.x + 2.9 * plot.y);
        draw::circle(at, 0.25, draw::green.faded(0.6));
    }
}

// Round for elves and square for dwarves, so that the quarters can be told apart without colour.
void drawRoof(const House@ house) {
    const Vec2 at = centerOf(house.plot);
    if (house.kind == elf) {
        draw::circle(at, 1.05, draw::blue.mixed(draw::sky, 0.55));
        draw::circle(at, 0.4, draw::sky.mixed(draw::white, 0.4));
    } else {
        const bool facesSideways = house.hasDoor && house.doorstep.y == house.plot.y;
        const Vec2 slope = facesSideways ? Vec2(1.6, 3.2) : Vec2(3.2, 1.6);
        draw::box(at + (facesSideways ? Vec2(0.8, 0) : Vec2(0, -0.8)), slope, draw::orange.mixed(draw::ink, 0.2));
    }
    if (house.hasDoor) return;
    draw::line(at - Vec2(1, 1), at + Vec2(1, 1), draw::ink, 3);
    draw::line(at - Vec2(1, -1), at + Vec2(1, -1), draw::ink, 3);
}

void drawLamps(const Streets@ streets) {
    draw::beginLayer("lamps", 2);
    for (int i = 0; i < streets.houses.length(); i++) {
        const House@ house = streets.houses[i];
        if (!house.hasDoor) continue;
        const Vec2 lamp = lerp(centerOf(house.plot), centerOf(house.doorstep), 0.42);
        if (house.isLit) draw::circle(lamp, 1.2, draw::yellow.faded(0.5));
        draw::circle(lamp, 0.42, house.isLit ? draw::yellow : draw::ink, draw::ink, 1);
    }
    draw::endLayer();
}

void drawRoute(const Vec2&in from, array<Vec2> route) {
    draw::beginLayer("route", -1);
    route.insertAt(0, from);
    if (route.length() > 1) draw::path(route, draw::white, 4);
    draw::endLayer();
}

void frame(const Streets@ streets, const Vec2&in walker, bool isClose) {
    const Vec2 closeReach = Vec2(6.5, 4) * plotSide;
    if (isClose) draw::focus(walker - closeReach, walker + closeReach);
    else draw::focus(Vec2(-plotSide, 0), Vec2(streets.size().x, -streets.size().y));
}
