// Draws the yard, and the guard's mind beside it.

#include "turn.as"

const Vec2 boardCenter(12.35, 0);
const Vec2 boardSize(14.5, 13.4);

draw::Color colorOf(bool isReactive) {
    return isReactive ? draw::ink : draw::purple;
}

void drawFlame(const Vec2&in base, double height, double sway, const draw::Color&in color) {
    array<Vec2> outline;
    const int corners = 24;
    for (int i = 0; i < corners; i++) {
        const double angle = 2 * PI * i / corners;
        const double rise = (1 + cos(angle)) / 2;
        outline.insertLast(base + Vec2(0.42 * sin(angle) * sin(angle / 2) + sway * rise * rise, rise) * height);
    }
    draw::polygon(outline, color);
}

void drawFire() {
    const int dashes = 36;
    for (int i = 0; i < dashes; i++) {
        draw::line(fire.position + polar(alarmRadius, 2 * PI * i / dashes),
                   fire.position + polar(alarmRadius, 2 * PI * (i + 0.55) / dashes), draw::orange);
    }
    draw::circle(fire.position, fireRadius, draw::white.mixed(draw::red, 0.25), draw::red);
    const double sway = 0.1 * sin(7 * sim::time());
    drawFlame(fire.position + Vec2(0, -0.7), 1.5, sway, draw::red);
    drawFlame(fire.position + Vec2(0, -0.65), 1, -sway, draw::orange);
    drawFlame(fire.position + Vec2(0, -0.6), 0.55, sway, draw::yellow);
}

// The world draws the guard and the walls on top of this.
void drawYard(const array<Turn@>&in turns, const Guard@ guard) {
    draw::beginLayer("yard", -1);
    draw::box(Vec2(), yardCorner * 2, draw::white);
    for (int i = 0; i < posts.length(); i++) {
        draw::circle(posts[i], 0.5, draw::mist, draw::slate);
        draw::label(posts[i] + Vec2(0, 0.9 * sign(posts[i].y)), "post " + i, draw::slate);
    }
    drawFire();
    for (int i = 0; i < turns.length(); i++) {
        if (turns[i] is null || turns[i].trail.length() < 2) continue;
        draw::path(turns[i].trail, colorOf(turns[i].isReactive), turns[i].isReactive ? 3 : 8);
    }
    draw::endLayer();
    if (guard.fireDistance() < fireRadius) draw::label(guard.self.position, "Ouch!", draw::ink, 22, 30);
}

void drawMind(const Turn@ turn, const Guard@ guard) {
    const Vec2 half = boardSize / 2;
    draw::box(boardCenter, boardSize, draw::white, draw::mist);
    const string heading = turn.isReactive ? "Reactive: ask again in every tick" : "Memory: resume what was running";
    draw::box(boardCenter + Vec2(0, half.y - 0.6), Vec2(boardSize.x, 1.2), colorOf(turn.isReactive).faded(0.2));
    draw::label(boardCenter + Vec2(0, half.y - 0.6), heading, draw::ink, 20);
    draw::label(boardCenter - Vec2(0, half.y - 0.55), "? selector     → sequence     * with memory", draw::slate);
    if (guard.mind is null) return;
    guard.mind.show(boardCenter + Vec2(0.4 - half.x, half.y - 1.5), boardCenter + Vec2(half.x - 0.4, 1.2 - half.y));
    draw::label(boardCenter + Vec2(0.9, -3.5), "← the blackboard", draw::slate, nodeText);
}
