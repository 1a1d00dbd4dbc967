// What every task's checks use: the tolerance, random parts of a case, and words for the messages.

#include "provided/figures.as"

const double formulaTolerance = 0.0001; // For the numbers that tasks 2 and 3 return.

double randomSign() {
    return random::chance(0.5) ? 1.0 : -1.0;
}

Mood randomMood(double extent) {
    return Mood(random::uniform(-extent, extent), random::uniform(-extent, extent), random::uniform(-extent, extent));
}

bool isNear(double actual, double expected, double tolerance = formulaTolerance) {
    return isFinite(actual) && abs(actual - expected) <= tolerance;
}

bool isNear(const Mood&in actual, const Mood&in expected, double tolerance = formulaTolerance) {
    return isNear(actual.pleasure, expected.pleasure, tolerance) &&
           isNear(actual.arousal, expected.arousal, tolerance) &&
           isNear(actual.dominance, expected.dominance, tolerance);
}

string number(double value, int decimals = 2) {
    return abs(value) > 1e6 ? "" + value : text::fixed(value, decimals);
}

string describe(const Vec2&in point) {
    return "(" + number(point.x) + ", " + number(point.y) + ")";
}

string describe(const Mood&in mood, int decimals = 2) {
    return "Mood(" + number(mood.pleasure, decimals) + ", " + number(mood.arousal, decimals) + ", " +
           number(mood.dominance, decimals) + ")";
}
