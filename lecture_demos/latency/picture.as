// Draws the room as each of the three machines has it, with the stopwatch underneath.

#include "stopwatch.as"

// In metres.
const Vec2 roomSize(10, 11);
const double panelSpacing = 11.4;

Vec2 panelCenter(int view) {
    return Vec2(panelSpacing * (view - server), 0);
}

void frameThePicture() {
    draw::focus(Vec2(-16.2, -9.6), Vec2(16.2, 6.8));
}

void drawRoom(const string&in heading, const draw::Color&in color) {
    draw::label(Vec2(0, 6.6), heading, color, 24);
    draw::box(Vec2(), roomSize, draw::white);
    array<SimObject@>@ walls = sim::findAll("Wall");
    for (int i = 0; i < walls.length(); i++) draw::box(walls[i].position, walls[i].getVec2("scale"), draw::slate);
}

void drawPlayer(const Seat@ player, const Vec2&in position) {
    draw::circle(position, player.body.getNumber("radius"), player.color, draw::white);
}

void drawTruth(const Seat@ screen, const Seat@ player) {
    draw::line(player.body.position, screen.viewOf(player), player.color.faded(0.45), 2);
    draw::circle(player.body.position, player.body.getNumber("radius"), player.color.faded(0.1),
                 player.color.faded(0.6), 2);
}

void drawSteering(const Vec2&in position, const Vec2&in direction) {
    if (direction != Vec2()) draw::arrow(position, position + direction * 1.2, draw::ink, 3);
}

void drawScreen(const Seat@ own, const Seat@ other) {
    drawRoom(own.name + "'s screen", own.color);
    drawTruth(own, other);
    drawTruth(own, own);
    drawPlayer(other, own.viewOf(other));
    drawPlayer(own, own.viewOf(own));
    drawSteering(own.viewOf(own), own.steering);
    const double noticeable = 0.05;
    if (own.correction() < noticeable) return;
    draw::circle(own.viewOf(own), 0.7, draw::none, draw::green, 4);
    draw::label(own.viewOf(own), "corrected", draw::green, 18, 30);
}

void drawServer() {
    drawRoom("The server", draw::ink);
    drawPlayer(blue, blue.body.position);
    drawPlayer(orange, orange.body.position);
    drawSteering(blue.body.position, blue.body.moveDirection);
    drawSteering(orange.body.position, orange.body.moveDirection);
}

// Each view's wait goes under its panel, on one scale.
void drawStopwatch(const Stopwatch@ stopwatch) {
    const array<draw::Color> colors = {blue.color, draw::ink, orange.color};
    int fullScale = 16; // Ticks.
    for (int view = 0; view < viewCount; view++) fullScale = max(fullScale, stopwatch.ticks[view]);
    draw::label(Vec2(0, -6.9), "From Blue's key press until Blue starts to move:", draw::ink, 20);
    for (int view = 0; view < viewCount; view++) {
        const Vec2 center = panelCenter(view) + Vec2(0, -8.2);
        const double length = max(0.1, roomSize.x * stopwatch.ticks[view] / fullScale);
        const bool hasMoved = stopwatch.hasMoved[view];
        draw::box(center, Vec2(roomSize.x, 0.8), draw::mist);
        draw::box(center + Vec2((length - roomSize.x) / 2, 0), Vec2(length, 0.8),
                  colors[view].faded(hasMoved ? 1.0 : 0.35));
        const string wait = text::fixed(toMilliseconds(stopwatch.ticks[view]), 0) + " ms";
        draw::label(center + Vec2(0, -1.2), hasMoved ? wait : "...", colors[view], 26);
    }
}

void drawDownload() {
    draw::label(panelCenter(ownScreen), "Joining...", blue.color, 24);
    draw::label(panelCenter(otherScreen), "Joining...", orange.color, 24);
    drawServer();
}

void drawEverything(const Stopwatch@ stopwatch) {
    drawStopwatch(stopwatch);
    draw::origin(panelCenter(ownScreen));
    drawScreen(blue, orange);
    draw::origin(panelCenter(server));
    drawServer();
    draw::origin(panelCenter(otherScreen));
    drawScreen(orange, blue);
}
