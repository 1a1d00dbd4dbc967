// Draws the room as each of the three machines has it, with the stopwatch underneath.

#include "stopwatch.as"

// In metres.
const Vec2 roomSize(10, 11);
const double panelSpacing = 11.4;

Vec2 panelCenter(int view) {
    return Vec2(panelSpacing * (view - server), 0);
}

void frameThePicture() {
    draw::focus(Vec2(-16.5, -12.6), Vec2(16.5, 7.4));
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

void drawScreen(const Seat@ own, const Seat@ other, bool isPredicting) {
    drawRoom(own.name + "'s screen", own.color);
    drawTruth(own, other);
    drawTruth(own, own);
    drawPlayer(other, own.viewOf(other));
    drawPlayer(own, own.viewOf(own));
    drawSteering(own.viewOf(own), own.steering);
    const double noticeable = 0.05;
    if (!isPredicting || own.client.correction < noticeable) return;
    draw::circle(own.viewOf(own), 0.7, draw::none, draw::red, 4);
    draw::label(own.viewOf(own), "corrected", draw::red, 18, -32);
}

void drawServer() {
    drawRoom("The server", draw::ink);
    drawPlayer(blue, blue.body.position);
    drawPlayer(orange, orange.body.position);
    drawSteering(blue.body.position, blue.body.moveDirection);
    drawSteering(orange.body.position, orange.body.moveDirection);
}

void drawStopwatch(const Stopwatch@ stopwatch) {
    const array<string> places = {"on Blue's screen", "on the server", "on Orange's screen"};
    const array<draw::Color> colors = {blue.color, draw::ink, orange.color};
    const double left = -9;
    const double longest = 21;
    const double metresPerTick = 0.75;
    const double scale = min(metresPerTick, longest / max(1, max(stopwatch.ticks[ownScreen],
                                                                 stopwatch.ticks[otherScreen])));
    draw::label(Vec2(0, -7.2), "Blue presses a key. How long until Blue starts to move?", draw::ink, 20);
    for (int view = 0; view < viewCount; view++) {
        const double y = -8.8 - 1.5 * view;
        const double length = max(0.1, stopwatch.ticks[view] * scale);
        const draw::Color color = colors[view].faded(stopwatch.hasMoved[view] ? 1 : 0.35);
        draw::label(Vec2(left - 3.8, y), places[view], colors[view], 20);
        draw::box(Vec2(left + longest / 2, y), Vec2(longest, 1), draw::mist);
        draw::box(Vec2(left + length / 2, y), Vec2(length, 1), color);
        if (!stopwatch.hasMoved[view]) continue;
        draw::label(Vec2(left + longest + 2.4, y), text::fixed(toMilliseconds(stopwatch.ticks[view]), 0) + " ms",
                    draw::ink, 22);
    }
}

void drawDownload() {
    draw::label(panelCenter(ownScreen), "Joining...", blue.color, 24);
    draw::label(panelCenter(otherScreen), "Joining...", orange.color, 24);
    drawServer();
}

void drawEverything(const Stopwatch@ stopwatch, bool isPredicting) {
    drawStopwatch(stopwatch);
    draw::origin(panelCenter(ownScreen));
    drawScreen(blue, orange, isPredicting);
    draw::origin(panelCenter(server));
    drawServer();
    draw::origin(panelCenter(otherScreen));
    drawScreen(orange, blue, isPredicting);
}
