// Checks for task 1.

#include "common.as"

import double timeToCollision(const Vec2&in offset, const Vec2&in closing, double reach) from "submission";

// The other stands still, and `self` moves at the closing velocity.
void drawApproach(const Vec2&in offset, const Vec2&in closing, double reach, double answer, double expected) {
    const double extent = offset.length() + 2 * reach;
    beginPane(0, "As the other sees it, with both radii on its disc", offset / 2, extent);
    draw::circle(offset, reach, draw::orange.faded(0.3), draw::orange);
    draw::dashes(Vec2(), closing.normalized() * extent, draw::slate);
    draw::arrow(Vec2(), closing.limited(extent), draw::sky, 3);
    draw::legend("self after your time", draw::red);
    draw::legend("self after the true time", draw::blue);
    if (isFinite(expected)) draw::circle(closing * expected, extent / 30, draw::blue);
    if (isFinite(answer) && abs(answer) < 100) draw::circle(closing * answer, extent / 45, draw::red);
}

string timeDiagnosis(const Vec2&in offset, const Vec2&in closing, double reach, double answer, double expected) {
    if (isNaN(answer)) return "not-a-number";
    if (offset.length() < reach) return "wrong-time-overlapping";
    if (answer < 0) return "collision-in-the-past";
    if (!isFinite(expected)) return "false-alarm";
    const bool touchesThen = isFinite(answer) && abs((offset - closing * answer).length() - reach) < formulaTolerance;
    return touchesThen && answer > expected ? "later-root" : "wrong-time";
}

void checkTime(const Vec2&in offset, const Vec2&in closing, double reach) {
    const string call = "timeToCollision(" + describe(offset) + ", " + describe(closing) + ", " + number(reach) + ")";
    test::picture(call);
    const double answer = timeToCollision(offset, closing, reach);
    const double expected = crowd::timeToCollision(offset, closing, reach);
    if (!isNaN(answer) && (isFinite(expected) ? abs(answer - expected) <= formulaTolerance : answer > 1e300)) return;
    if (draw::isWatched()) drawApproach(offset, closing, reach, answer, expected);
    test::fail(timeDiagnosis(offset, closing, reach, answer, expected),
               "the time is given as " + number(answer) + ", and should be " + number(expected));
}

// The closing velocity is turned from the offset by between those angles, either way. None only grazes.
void checkRandomTimes(int count, double leastTurn, double mostTurn, bool overlaps) {
    while (count > 0) {
        const double reach = random::uniform(0.6, 2);
        const Vec2 offset = random::direction() * reach * (overlaps ? random::uniform(0.3, 0.95)
                                                                    : random::uniform(1.1, 4));
        const double turn = random::uniform(leastTurn, mostTurn) * (random::chance(0.5) ? 1 : -1);
        const Vec2 closing = polar(random::uniform(0.3, 4), offset.angle() + turn);
        const bool grazes = abs(abs(offset.cross(closing.normalized())) - reach) < 0.02;
        if (grazes || abs(cos(turn)) < 0.05) continue;
        checkTime(offset, closing, reach);
        count--;
    }
}
