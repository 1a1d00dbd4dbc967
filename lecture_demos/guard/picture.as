// Draws the museum, and beside it the guard's states and mood.

#include "shift.as"

const double boardLeft = 10.8;
const double boardWidth = 14.4;
const double boardMiddle = boardLeft + boardWidth / 2;

void framePicture(const Shift@ shift) {
    draw::focus(Vec2(-10.2, -10.3), Vec2(boardLeft + boardWidth + 0.2, 10.3));
    draw::beginLayer("museum", -1);
    figures::level(shift.level, shift.briefing);
    draw::box(Vec2(boardMiddle, 2.9), Vec2(boardWidth, 14.2), draw::white, draw::mist);
    draw::box(Vec2(boardMiddle, -7.25), Vec2(boardWidth, 5.5), draw::white, draw::mist);
    draw::endLayer();
    draw::legend("The guard", draw::blue);
    draw::legend("The intruder", draw::red);
    draw::legend("In sight", draw::yellow);
    draw::legend("A noise", draw::orange);
    draw::legend("Temperament", draw::ink);
}

void drawMuseum(const Shift@ shift) {
    figures::sight(shift.level, shift.eyes, shift.percepts.seesIntruder);
    for (int i = 0; i < shift.noises.length(); i++) {
        const Sound@ sound = shift.noises[i].sound;
        figures::noise(sound.position, sim::time() - shift.noises[i].time, (sound.level - 25) / 15, draw::orange);
    }
    const double age = sim::time() - shift.seenAt;
    if (!shift.percepts.seesIntruder && age < rules::memorySeconds) {
        const draw::Color color = draw::ink.faded(1 - 0.7 * age / rules::memorySeconds);
        figures::cross(shift.lastSeen, "seen " + text::fixed(age, 0) + " s ago", color);
    }
    if (shift.orders.speed > 0) {
        draw::path(shift.level.way(shift.guard.position, shift.orders.destination).points(), draw::blue.faded(0.5), 3);
    }
    figures::noise(shift.guard.position, 4 * (sim::time() - shift.hitAt), 1.5, draw::red);
    figures::person(shift.intruder.position, shift.intruder.heading, draw::red);
    figures::guard(shift.eyes, shift.orders);
}

// A bar from the temperament, which is the upright mark, to the mood.
void drawAxis(int row, const string&in name, double value, double temperament, const draw::Color&in color) {
    const double half = 3.3; // Metres from 0 to 1.
    const Vec2 zero(boardMiddle + 1.05, -6.7 - 1.2 * row);
    const Vec2 resting = zero + Vec2(half * temperament, 0);
    const Vec2 now = zero + Vec2(half * clamp(value, -1.0, 1.0), 0);
    draw::label(Vec2(boardLeft + 2.4, zero.y), name, draw::ink, 16);
    draw::line(zero - Vec2(half, 0), zero + Vec2(half, 0), draw::mist, 10);
    draw::line(resting, now, color.faded(0.6), 10);
    draw::line(resting - Vec2(0, 0.42), resting + Vec2(0, 0.42), draw::ink, 3);
    draw::circle(now, 0.32, color, draw::white);
    draw::label(zero + Vec2(half + 1.45, 0), text::fixed(clamp(value, -9.0, 9.0), 2), draw::ink, 16);
}

void drawBoard(Shift@ shift, const string&in heading) {
    draw::label(Vec2(boardMiddle, 9.25), heading, draw::ink, 19);
    shift.mind.drawStates(Vec2(boardLeft + 0.3, -3.9), Vec2(boardLeft + boardWidth - 0.3, 8.5));
    const Mood mood = shift.orders.mood;
    const Mood temperament = shift.briefing.temperament;
    draw::label(Vec2(boardMiddle, -5.3), "Mood: " + toEngine(mood).name, draw::ink, 19);
    drawAxis(0, "pleasure", mood.pleasure, temperament.pleasure, draw::blue);
    drawAxis(1, "arousal", mood.arousal, temperament.arousal, draw::orange);
    drawAxis(2, "dominance", mood.dominance, temperament.dominance, draw::green);
}
