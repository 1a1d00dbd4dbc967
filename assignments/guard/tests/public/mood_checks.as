// Task 3, against the engine's own moods.

#include "common.as"

import Mood moodAfter(Mood mood, Mood event) from "submission";
import Mood faded(Mood mood, Mood temperament, double halfLife, double seconds) from "submission";

void drawAxis(double y, const string&in name, double yours, double right) {
    draw::line(Vec2(-1, y), Vec2(1, y), draw::gray);
    draw::label(Vec2(-1.7, y), name);
    draw::circle(Vec2(right, y), 0.07, draw::none, draw::blue, 3);
    if (isFinite(yours)) draw::circle(Vec2(clamp(yours, -1.3, 1.3), y), 0.04, draw::red);
}

void expectMood(const Mood&in actual, const pad::Mood&in engines, const string&in diagnosis, const string&in call) {
    const Mood expected = fromEngine(engines);
    if (isNear(actual, expected)) return;
    draw::focus(Vec2(-2.2, -1), Vec2(1.5, 1));
    draw::label(Vec2(0, 0.8), "From -1 to 1: yours is the dot, and belongs in the ring");
    drawAxis(0.4, "pleasure", actual.pleasure, expected.pleasure);
    drawAxis(0, "arousal", actual.arousal, expected.arousal);
    drawAxis(-0.4, "dominance", actual.dominance, expected.dominance);
    test::fail(diagnosis, call + " must be " + describe(expected, 4) + ", and yours is " + describe(actual, 4));
}

void checkEvent(const Mood&in mood, const Mood&in event, const string&in diagnosis) {
    expectMood(moodAfter(mood, event), toEngine(mood).after(toEngine(event)), diagnosis,
               "moodAfter(" + describe(mood, 4) + ", " + describe(event, 4) + ")");
}

void checkEvents(int count) {
    for (int i = 0; i < count; i++) checkEvent(randomMood(0.5), randomMood(0.5), "wrong-sum");
    checkEvent(Mood(0.8, -0.8, 0.8), Mood(0.5, -0.5, 0.5), "off-the-scale");
    checkEvent(Mood(-0.8, 0.8, -0.8), Mood(-0.5, 0.5, -0.5), "off-the-scale");
    for (int i = 0; i < count; i++) checkEvent(randomMood(1), randomMood(1), "off-the-scale");
}

void checkFade(const Mood&in temperament, double halfLife, double seconds, const string&in diagnosis) {
    const Mood mood = randomMood(1);
    expectMood(faded(mood, temperament, halfLife, seconds),
               toEngine(mood).faded(toEngine(temperament), halfLife, seconds), diagnosis,
               "faded(" + describe(mood, 4) + ", " + describe(temperament, 4) + ", " + number(halfLife, 4) + ", " +
                   number(seconds, 4) + ")");
}

// Each case adds one difficulty to the one before, so the first to fail names the cause.
void checkFades(int count) {
    for (int i = 0; i < count; i++) {
        const double halfLife = random::uniform(0.5, 10);
        checkFade(Mood(), halfLife, halfLife, "wrong-half-life");
        checkFade(randomMood(0.9), halfLife, halfLife, "forgets-temperament");
        checkFade(randomMood(0.9), halfLife, halfLife * random::uniform(2, 6), "fade-depends-on-ticks");
        checkFade(randomMood(0.9), halfLife, random::uniform(0.01, 0.1), "fade-depends-on-ticks");
        checkFade(randomMood(0.9), halfLife, 0, "fade-depends-on-ticks");
    }
}
