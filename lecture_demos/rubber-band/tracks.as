// Draws the three races, each from a camera that follows your car, and lets the mouse pull a rival about.

#include "common/dragging.as"
#include "race.as"

// In the order of the lines of a plot.
const array<draw::Color> rivalColors = {draw::blue, draw::orange, draw::green};
const array<string> headings = {"Negative feedback: whoever trails is helped", "No feedback: the rival ignores you",
                                "Positive feedback: whoever leads is helped"};

// In metres.
const Vec2 roadSize(140, 13);
const double laneOffset = 3.1;
const double farthestShown = 64; // A rival beyond this waits at the edge of the picture.

Vec2 roadCenter(int track) {
    return Vec2(0, 25 - 20 * track);
}

Vec2 rivalCenter(const Race@ race, int track) {
    return roadCenter(track) + Vec2(clamp(-race.gapTo(race.rivals[track]), -farthestShown, farthestShown), -laneOffset);
}

string describeGap(double gap) {
    return "You " + (gap >= 0 ? "lead" : "trail") + " by " + text::fixed(abs(gap), 1) + " m";
}

void drawCarPart(const Vec2&in center, double angle, array<Vec2> corners, const draw::Color&in color) {
    for (int i = 0; i < corners.length(); i++) corners[i] = center + corners[i].rotated(angle);
    draw::polygon(corners, color);
}

void drawCar(const Vec2&in center, double angle, const draw::Color&in color) {
    for (int axle = -1; axle <= 1; axle += 2) {
        const double x = 2.2 * axle;
        drawCarPart(center, angle, {Vec2(x - 0.8, -2.1), Vec2(x + 0.8, -2.1), Vec2(x + 0.8, 2.1), Vec2(x - 0.8, 2.1)},
                    draw::slate);
    }
    drawCarPart(center, angle, {Vec2(-3.9, -1.6), Vec2(1.5, -1.5), Vec2(4.2, -0.8), Vec2(4.2, 0.8), Vec2(1.5, 1.5),
                                Vec2(-3.9, 1.6)}, color);
    drawCarPart(center, angle, {Vec2(-0.4, -1.1), Vec2(1.1, -0.8), Vec2(1.1, 0.8), Vec2(-0.4, 1.1)}, draw::white);
}

void drawRoad(const Vec2&in center, double distance) {
    const double half = roadSize.x / 2;
    const double dashSpacing = 16;
    draw::box(center, roadSize, draw::mist, draw::gray);
    for (double x = -half - distance % dashSpacing; x < half; x += dashSpacing) {
        const double from = max(x, -half);
        const double to = min(x + dashSpacing / 2, half);
        if (from < to) draw::line(center + Vec2(from, 0), center + Vec2(to, 0), draw::white, 3);
    }
    const int rows = 8;
    const double square = roadSize.y / rows;
    const double finish = raceLength - distance;
    if (finish + 2 * square > half) return;
    for (int i = 0; i < 2 * rows; i++) {
        const Vec2 at(finish + (i / rows + 0.5) * square, (i % rows + 0.5) * square - roadSize.y / 2);
        draw::box(center + at, Vec2(square, square), (i + i / rows) % 2 == 0 ? draw::ink : draw::white);
    }
}

// A spring between the cars, thicker the harder it works.
void drawBand(const Vec2&in from, const Vec2&in to, double correction, const draw::Color&in color) {
    const int bends = 16;
    const Vec2 aside = (to - from).normalized().perpendicular() * 0.8;
    array<Vec2> points = {from};
    for (int i = 1; i < bends; i++) points.insertLast(lerp(from, to, double(i) / bends) + aside * (i % 2 * 2 - 1));
    points.insertLast(to);
    draw::path(points, color, 1.5 + abs(correction) / 6);
}

void drawTrack(const Race@ race, int track) {
    const Rival@ rival = race.rivals[track];
    const double gap = race.gapTo(rival);
    const Vec2 center = roadCenter(track);
    const Vec2 yours = center + Vec2(0, laneOffset);
    const Vec2 theirs = rivalCenter(race, track);
    const bool isInView = abs(gap) <= farthestShown;
    drawRoad(center, race.distance);
    draw::label(center + Vec2(-34, 9), headings[track], rivalColors[track], 19);
    draw::label(center + Vec2(52, 9), describeGap(gap), draw::ink, 19);
    if (rival.direction != 0) drawBand(yours, theirs, rival.correction, rivalColors[track]);
    drawCar(yours, 0.4 * race.spinTicksLeft, draw::ink);
    drawCar(theirs, 0, isInView ? rivalColors[track] : draw::mist.mixed(rivalColors[track], 0.4));
    // The words go on the side that the spring leaves free.
    const double ahead = gap >= 0 ? 1 : -1;
    draw::label(yours + Vec2(15 * ahead, 0), "You, " + text::fixed(race.speed, 0) + " m/s", draw::ink, 17);
    const bool isNearEdge = abs(gap) > farthestShown - 20;
    const Vec2 tag = isNearEdge ? Vec2(7 * ahead, 2 * laneOffset) : Vec2(-15.5 * ahead, 0);
    draw::label(theirs + tag, (isInView ? "Rival, " : "Far off, ") + text::fixed(rival.speed(), 0) + " m/s", draw::ink,
                17);
}

class RivalHandle : dragging::Target {
    Race@ race;
    int track; // The one that was last pressed.

    bool grab(const Vec2&in where) override {
        for (int i = 0; i < race.rivals.length(); i++) {
            if (abs(where.y - roadCenter(i).y) > roadSize.y / 2 || abs(where.x) > roadSize.x / 2) continue;
            track = i;
            drag(where);
            return true;
        }
        return false;
    }

    void drag(const Vec2&in where) override {
        race.rivals[track].isHeld = true;
        race.rivals[track].distance = race.distance + clamp(where.x, -farthestShown, farthestShown);
    }

    void drop(const Vec2&in where) override { race.rivals[track].isHeld = false; }
}
