// Tasks 1 and 2. Each case is built round the line from the guard to a point, so that none is a near miss.

#include "common.as"

import bool canSee(Eyes eyes, Vec2 point, array<Wall> walls) from "submission";
import double levelAt(Vec2 ear, Sound sound, array<Wall> walls) from "submission";

class Line {
    Vec2 guard;
    Vec2 point;
    array<Wall> walls;

    // Some lie exactly along an axis, where a slope is zero or infinite.
    Line(double length, bool isAlongAxis = false) {
        const array<Vec2> axes = {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)};
        guard = random::direction() * random::uniform(0, 5);
        point = guard + (isAlongAxis ? axes[random::below(4)] : random::direction()) * length;
    }

    double length() const { return guard.distanceTo(point); }
    double bearing() const { return (point - guard).angle(); }

    void addBlockingWall() {
        addAcross(random::uniform(0.4, length() - 0.4), -random::uniform(0.4, 3), random::uniform(0.4, 3));
    }

    // One that does not come between them: behind the guard, beyond the point, short of the line or alongside it.
    void addHarmlessWall() {
        const int kind = random::below(4);
        if (kind == 0) addAcross(-random::uniform(0.5, 3), -2, 2);
        if (kind == 1) addAcross(length() + random::uniform(0.5, 3), -2, 2);
        if (kind == 2) addAcross(random::uniform(0, length()), random::uniform(0.4, 1), random::uniform(2, 4));
        if (kind == 3) {
            const Vec2 aside = (point - guard).normalized().perpendicular() * (randomSign() * random::uniform(0.3, 2));
            add(guard + aside, point + aside);
        }
    }

    void draw(const string&in yours, const string&in right) const {
        const Vec2 middle = lerp(guard, point, 0.5);
        const Vec2 margin = Vec2(1, 1) * (length() / 2 + 4);
        draw::focus(middle - margin, middle + margin);
        for (int i = 0; i < walls.length(); i++) draw::line(walls[i].from, walls[i].to, draw::slate, 4);
        draw::dashes(guard, point, draw::gray);
        draw::circle(guard, 0.2, draw::blue);
        draw::circle(point, 0.2, draw::red);
        draw::label(point, "yours: " + yours, draw::red, 17, 22);
        draw::label(point, "right: " + right, draw::blue, 17, -22);
    }

    string describeWalls() const {
        array<string> parts;
        for (int i = 0; i < walls.length(); i++) {
            parts.insertLast(describe(walls[i].from) + " to " + describe(walls[i].to));
        }
        return walls.isEmpty() ? "There are no walls" : "The walls are " + text::join(parts, ", ");
    }

    // Its own line meets this one that far from the guard, and its ends are `first` and `second` metres from there.
    private void addAcross(double distance, double first, double second) {
        const Vec2 ahead = (point - guard).normalized();
        const Vec2 meeting = guard + ahead * distance;
        const Vec2 slant = ahead * (random::chance(0.3) ? 0.0 : random::uniform(-1.2, 1.2));
        const Vec2 along = (ahead.perpendicular() + slant).normalized() * randomSign();
        add(meeting + along * first, meeting + along * second);
    }

    private void add(const Vec2&in a, const Vec2&in b) {
        walls.insertAt(random::between(0, walls.length()), random::chance(0.5) ? Wall(a, b) : Wall(b, a));
    }
}

const Vec2 farCorner(50, 50); // Of a room that holds any case.

// The engine's walls have a thickness, so this one becomes a sliver.
geo::Walls@ toEngine(const Wall&in wall) {
    const Vec2 side = (wall.to - wall.from).normalized().perpendicular() * 0.01;
    const array<array<Vec2>> sliver = {{wall.from - side, wall.to - side, wall.to + side, wall.from + side}};
    return geo::Walls(sliver, farCorner * -1, farCorner);
}

void expectSight(const Line@ line, const Eyes&in eyes, const string&in diagnosis) {
    const geo::Walls room(array<array<Vec2>>(), farCorner * -1, farCorner);
    bool expected = sense::sees(room, eyes.position, eyes.heading, eyes.fieldOfView, eyes.range, line.point);
    for (int i = 0; i < line.walls.length(); i++) {
        expected = expected && toEngine(line.walls[i]).isClear(eyes.position, line.point);
    }
    if (canSee(eyes, line.point, line.walls) == expected) return;
    draw::polygon(sense::sightArea(room, eyes.position, eyes.heading, eyes.fieldOfView, eyes.range),
                  draw::yellow.faded(0.45));
    line.draw(expected ? "unseen" : "seen", expected ? "seen" : "unseen");
    test::fail(diagnosis, "canSee must be " + expected + " from " + describe(eyes.position) + " to " +
                              describe(line.point) + ". The point is " + number(line.length()) +
                              " m away, and the range is " + number(eyes.range) + ". Its bearing is " +
                              number(line.bearing()) + ", the heading " + number(eyes.heading) +
                              " and the field of view " + number(eyes.fieldOfView) + ". " + line.describeWalls());
}

// A point inside the cone, one too far, and one too far round. With `wraps`, heading and bearing are laps apart.
void checkCones(int count, bool wraps) {
    for (int i = 0; i < count; i++) {
        const Line line(random::uniform(1, 10));
        const double half = random::uniform(0.3, 2.5);
        const double side = randomSign();
        const double facing = line.bearing() + (wraps ? 2 * PI * randomSign() * random::between(1, 2) : 0.0);
        const double inside = facing + side * random::uniform(0, half - 0.05);
        const double outside = facing + side * (half + random::uniform(0.05, 0.3));
        const double farEnough = line.length() + random::uniform(0.1, 3);
        expectSight(line, Eyes(line.guard, inside, 2 * half, farEnough), wraps ? "not-wrapped" : "wrong-cone");
        expectSight(line, Eyes(line.guard, inside, 2 * half, line.length() - random::uniform(0.1, 0.5)), "wrong-range");
        expectSight(line, Eyes(line.guard, outside, 2 * half, farEnough), "wrong-cone");
    }
}

void checkOcclusion(int count, int harmlessWalls) {
    for (int i = 0; i < count; i++) {
        Line line(random::uniform(2, 10), i % 3 == 2);
        const Eyes eyes(line.guard, line.bearing(), 2, line.length() + 2);
        expectSight(line, eyes, "wrong-cone");
        for (int k = 0; k < harmlessWalls; k++) line.addHarmlessWall();
        expectSight(line, eyes, "phantom-wall");
        for (int k = 0; k <= i % 2; k++) line.addBlockingWall();
        expectSight(line, eyes, "sees-through-walls");
    }
}

// The sound is made loud enough to arrive at a chosen level.
void expectLevel(const Line@ line, double loss, const string&in diagnosis) {
    const double expected = random::uniform(-10, 50);
    const Sound sound(line.point, expected + loss);
    const double actual = levelAt(line.guard, sound, line.walls);
    if (isNear(actual, expected)) return;
    line.draw(number(actual) + " dB", number(expected) + " dB");
    test::fail(diagnosis, "a sound of " + number(sound.level, 4) + " dB at " + describe(line.point) + " is " +
                              number(line.length(), 4) + " m from an ear at " + describe(line.guard) +
                              ". It must arrive at " + number(expected, 4) + " dB, and levelAt gives " +
                              number(actual, 4) + ". " + line.describeWalls());
}

void checkDistances(int count) {
    for (int i = 0; i < count; i++) {
        const double doublings = i == 0 ? 3.0 : random::uniform(0.1, 5);
        expectLevel(Line(pow(2, doublings)), doublings * rules::lossPerDoubling, "wrong-falloff");
    }
    expectLevel(Line(random::uniform(0.1, 0.9)), 0, "louder-up-close");
    expectLevel(Line(0), 0, "louder-up-close");
}

void checkMuffling(int count) {
    for (int i = 0; i < count; i++) {
        const double doublings = random::uniform(1, 4);
        Line line(pow(2, doublings), i % 3 == 2);
        double loss = doublings * rules::lossPerDoubling;
        expectLevel(line, loss, "wrong-falloff");
        for (int k = 0; k < 3; k++) {
            line.addBlockingWall();
            line.addHarmlessWall();
            loss += rules::lossPerWall;
            expectLevel(line, loss, "wrong-muffling");
        }
    }
}
