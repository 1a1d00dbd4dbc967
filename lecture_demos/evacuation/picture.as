// Draws the room, its people by the pressure on them, and a chart that compares the latest evacuations.

#include "common/ai/chart.as"
#include "room.as"

const double publishedFlow = 0.73; // Persons a second, at 0.8 m/s.
const double crushing = 1600;      // N/m: the published pressure that injures.
const Vec2 pageCorner(34, 17);
const Vec2 roomOnPage(0.8, 1);
const Vec2 chartOnPage(20.3, 8.9);
const Vec2 chartSize(12.4, 6.6);
const array<draw::Color> roundColors = {draw::blue, draw::green, draw::orange, draw::purple, draw::ink};

draw::Color colorOfPressure(double pressure) {
    if (pressure == 0) return draw::sky;
    if (pressure < crushing) return draw::yellow.mixed(draw::red, pressure / crushing);
    return draw::red.mixed(draw::Color(0.4, 0.02, 0.2), min(log(pressure / crushing) / log(10), 1.0));
}

void showLegend() {
    draw::legend("Not touching", colorOfPressure(0));
    draw::legend("Touching", draw::yellow);
    draw::legend(text::grouped(int(crushing)) + " N/m; darker is more", colorOfPressure(crushing));
    draw::legend("Injured, and in the way", draw::ink);
}

void showRoom(const Room@ room) {
    const Vec2 middle(roomSide / 2, roomSide / 2);
    draw::box(middle, middle * 2 + Vec2(0.4, 0.4), draw::slate);
    draw::box(middle, middle * 2, draw::white);
    draw::box(Vec2(roomSide, middle.y), Vec2(0.5, doorWidth), draw::white);
    const array<array<Vec2>> posts = doorPosts(room.doorway);
    for (int i = 0; i < posts.length(); i++) draw::polygon(posts[i], draw::slate);
    for (int i = 0; i < room.people.length(); i++) showPerson(room, room.people[i]);
}

void showPerson(const Room@ room, const Person@ person) {
    const Vec2 here = room.bodies.positionOf(person.agent);
    const draw::Color color = person.isInjured ? draw::ink : colorOfPressure(room.bodies.pressureOn(person.agent));
    const double opacity = clamp(1 - (here.x - room.doorway.x) / yardDepth, 0.0, 1.0);
    draw::circle(here, room.bodies.radiusOf(person.agent), color.faded(opacity), draw::slate.faded(opacity), 1);
    if (!person.isInjured) return;
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 arm = Vec2(1, side) * 0.12;
        draw::line(here - arm, here + arm, draw::white, 2);
    }
}

// One that is not part of the round is only an outline, to take hold of.
void showColumn(const Vec2&in place, bool isStanding) {
    draw::circle(place, columnRadius, isStanding ? draw::gray : draw::mist.faded(0.6), draw::slate, 2);
    if (!isStanding) draw::label(place - Vec2(0, columnRadius), "Column", draw::slate, 14, -12);
}

// The steeper a round's curve, the greater its flow.
void showRounds(const array<Room@>&in rounds) {
    const double secondsPerMark = 100;
    const int people = rounds.last().setup.people;
    double seconds = people / publishedFlow;
    for (int i = 0; i < rounds.length(); i++) seconds = max(seconds, rounds[i].time);
    seconds = ceil(seconds / secondsPerMark) * secondsPerMark;

    chart::Frame frame(chartOnPage, chartSize);
    frame.setRange(Vec2(), Vec2(seconds, people));
    frame.open("People out");
    for (int i = 0; i <= 2; i++) {
        frame.markY(people * i / 2, "" + people * i / 2);
        frame.markX(seconds * i / 2, text::fixed(seconds * i / 2, 0) + " s");
    }
    draw::dashes(frame.place(Vec2()), frame.place(Vec2(people / publishedFlow, people)), draw::slate, 2);
    showHeadings();
    for (int i = 0; i < rounds.length(); i++) {
        array<Vec2> curve = {Vec2()};
        for (int j = 0; j < rounds[i].escaped(); j++) curve.insertLast(Vec2(rounds[i].exitTimes[j], j + 1));
        curve.insertLast(Vec2(rounds[i].time, rounds[i].escaped()));
        frame.path(curve, roundColors[i]);
        showResult(i + 2, rounds[i], roundColors[i]);
    }
}

Vec2 rowStart(int row) {
    return chartOnPage + Vec2(-1, -1.9 - row);
}

void showRow(int row, const array<string>&in cells, const draw::Color&in color) {
    const array<double> centers = {4.3, 8.7, 10.7, 12.7};
    for (int i = 0; i < cells.length(); i++) draw::label(rowStart(row) + Vec2(centers[i], 0), cells[i], color, 15);
}

void showHeadings() {
    showRow(0, {"Wanted speed", "Flow", "Out", "Injured"}, draw::slate);
    draw::dashes(rowStart(1), rowStart(1) + Vec2(0.9, 0), draw::slate, 2);
    showRow(1, {"0.8 m/s, published", publishedFlow + "/s"}, draw::slate);
}

void showResult(int row, const Room@ room, const draw::Color&in color) {
    draw::line(rowStart(row), rowStart(row) + Vec2(0.9, 0), color, 4);
    const string name = text::fixed(room.setup.speed, 1) + (room.setup.hasColumn ? " m/s, column" : " m/s");
    const string injured = room.setup.injuringPressure == INF ? "off" : "" + room.injured;
    const string flow = room.steadyFlow() == 0 ? "–" : text::fixed(room.steadyFlow(), 2) + "/s";
    showRow(row, {name, flow, "" + room.escaped(), injured}, draw::ink);
}
