// Draws the things with their switches, the news of each touch, and the table of who has heard.

#include "ledger.as"

const array<draw::Color> kindColors = {draw::green, draw::sky, draw::orange, draw::gray};
const array<string> switchNames = {"sends", "receives"};
const double newsSeconds = 2;

// In metres.
const Vec2 floorCenter(-6.1, 0.2);
const Vec2 floorSize(16.4, 14.2);
const Vec2 switchSize(3.5, 0.95);
const Vec2 tableCenter(9.1, 0.2);
const Vec2 tableSize(13.4, 14.2);
const Vec2 cellSize(2.56, 2.4);

void setUpPicture() {
    draw::title("Collisions: A hears of B when A receives and B sends");
    draw::focus(floorCenter - floorSize / 2, tableCenter + tableSize / 2);
    draw::beginLayer("floor", -1);
    draw::box(floorCenter, floorSize, draw::white, draw::mist);
    draw::endLayer();
}

draw::Color tintOf(int kind) {
    return draw::white.mixed(kindColors[kind], 0.5);
}

// Beside the thing, on the side where nothing runs into it.
Vec2 switchCenter(const Thing@ thing, int flag) {
    const double across = thing.radius + switchSize.x / 2 + 0.25;
    return thing.body.position + Vec2(thing.isMover ? -across : across, 0.55 - 1.1 * flag);
}

void drawSwitches(const Thing@ thing) {
    for (int flag = 0; flag < flagFields.length(); flag++) {
        const Vec2 center = switchCenter(thing, flag);
        const bool isOn = thing.body.getFlag(flagFields[flag]);
        const Vec2 box = center + Vec2(-1.28, 0);
        draw::box(center, switchSize, draw::white, isOn ? draw::slate : draw::mist, 1.5);
        draw::box(box, Vec2(0.55, 0.55), isOn ? draw::ink : draw::white, isOn ? draw::ink : draw::gray, 1.5);
        if (isOn) draw::path({box + Vec2(-0.17, 0), box + Vec2(-0.04, -0.14), box + Vec2(0.18, 0.15)}, draw::white);
        draw::label(center + Vec2(0.4, 0), switchNames[flag], isOn ? draw::ink : draw::gray, 16);
    }
}

void drawThing(const Thing@ thing) {
    const Kind kind = kindOf(thing.body);
    draw::circle(thing.body.position, thing.radius, tintOf(kind), kindColors[kind], 3);
    draw::label(thing.body.position, thing.body.name, draw::ink, 17);
}

void drawHearing(const Side@ side) {
    if (side.hasHeard) draw::circle(side.body.position, side.body.getNumber("radius"), draw::none, draw::blue, 7);
}

void drawNews(const Touch@ touch) {
    if (touch.age() > newsSeconds) return;
    drawHearing(touch.a);
    drawHearing(touch.b);
    const bool isHeard = touch.a.hasHeard || touch.b.hasHeard;
    const Vec2 banner = touch.where + Vec2(0, 1.6);
    const draw::Color color = isHeard ? draw::blue : draw::mist;
    draw::polygon({banner + Vec2(-0.4, -0.4), banner + Vec2(0, -1), banner + Vec2(0.4, -0.4)}, color);
    draw::box(banner, Vec2(4.8, 0.9), color);
    draw::label(banner, touch.verdict(), isHeard ? draw::white : draw::slate, 18);
}

// Row and column -1 hold the headings.
Vec2 cellCenter(int row, int column) {
    return tableCenter + Vec2((column - 1) * cellSize.x, (0.8 - row) * cellSize.y);
}

void drawHeading(const Vec2&in center, int kind) {
    draw::box(center, Vec2(cellSize.x - 0.1, 1), tintOf(kind));
    draw::label(center, kindNames[kind], draw::ink, 16);
}

void drawCell(const Vec2&in center, const Tally@ tally) {
    const bool isNews = sim::time() - tally.lastTime <= newsSeconds;
    const bool hears = tally.callbacks > 0;
    draw::Color fill = hears ? draw::blue : draw::mist;
    if (tally.touches == 0) fill = draw::paper;
    draw::box(center, cellSize - Vec2(0.16, 0.16), fill, isNews ? draw::ink : draw::none, 3);
    if (tally.touches == 0) {
        draw::label(center, "?", draw::gray, 26);
        return;
    }
    const draw::Color color = hears ? draw::white : draw::slate;
    draw::label(center, hears ? "yes" : "no", color, 24, 11);
    draw::label(center, tally.callbacks + " of " + tally.touches, color, 15, -15);
}

void drawTable() {
    draw::box(tableCenter, tableSize, draw::white, draw::mist);
    draw::label(tableCenter + Vec2(0, 6.2), "Does A get onCollision(B)?", draw::ink, 22);
    draw::label(lerp(cellCenter(0, 1), cellCenter(0, 2), 0.5) + Vec2(0, 2.95), "B's flags", draw::slate, 18);
    draw::label(cellCenter(0, -1) + Vec2(0, 1.3), "A's flags", draw::slate, 18);
    for (int kind = 0; kind < kindCount; kind++) {
        drawHeading(cellCenter(kind, -1), kind);
        drawHeading(cellCenter(0, kind) + Vec2(0, 1.85), kind);
        for (int other = 0; other < kindCount; other++) {
            drawCell(cellCenter(kind, other), ledger.tally(kind, other));
        }
    }
}

void drawPicture(const array<Thing@>&in things) {
    drawTable();
    for (int i = 0; i < things.length(); i++) drawSwitches(things[i]);
    for (int i = 0; i < things.length(); i++) drawThing(things[i]);
    for (int i = 0; i < ledger.recent.length(); i++) drawNews(ledger.recent[i]);
    draw::readout("Touches", text::grouped(ledger.touches));
    draw::readout("Callbacks", text::grouped(ledger.callbacks));
}
