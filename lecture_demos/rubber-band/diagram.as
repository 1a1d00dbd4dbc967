// Draws one rival's feedback loop as boxes and arrows, with the numbers that are going round it.

#include "race.as"

const Vec2 stageSize(28, 9.5); // Metres.

Vec2 stageCenter(int stage) {
    return Vec2(-54 + 36 * stage, -29.5);
}

string signed(double number) {
    return (number >= 0 ? "+" : "−") + text::fixed(abs(number), 1);
}

void drawStage(int stage, const string&in name, const string&in value, const draw::Color&in color) {
    const Vec2 center = stageCenter(stage);
    draw::box(center, stageSize, draw::white, color, 3);
    draw::label(center, name, draw::slate, 16, 12);
    draw::label(center, value, draw::ink, 20, -11);
    const Vec2 edge(stageSize.x / 2, 0);
    if (stage > 0) draw::arrow(stageCenter(stage - 1) + edge, center - edge, color, 3);
}

void drawLoop(const Rival@ rival, const Settings&in settings, const draw::Color&in color) {
    string rule = "Gap × " + text::fixed(rival.direction * settings.strength, 2);
    if (rival.isAtLimit) rule = "At its limit";
    drawStage(0, "Gap: you − rival", signed(rival.trueGap) + " m", color);
    drawStage(1, "As seen " + text::fixed(settings.delay, 1) + " s late", signed(rival.seenGap) + " m", color);
    drawStage(2, rule, signed(rival.correction) + " m/s", color);
    drawStage(3, "Rival's speed", text::fixed(rival.speed(), 1) + " m/s", color);

    const Vec2 bottom(0, -stageSize.y / 2);
    const Vec2 below = bottom + Vec2(0, -3.2);
    draw::path({stageCenter(3) + bottom, stageCenter(3) + below, stageCenter(0) + below}, color, 3);
    draw::arrow(stageCenter(0) + below, stageCenter(0) + bottom, color, 3);
}
