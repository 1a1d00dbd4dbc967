// Figures for both the game and the tests' replays.

#include "target.as"

void drawTurret(const Vec2&in turret) {
    draw::box(turret, Vec2(0.8, 0.8), draw::ink);
    draw::legend("Turret", draw::ink);
}

void drawTarget(const Vec2&in position, bool isAlive = true) {
    const draw::Color color = isAlive ? draw::orange : draw::gray;
    draw::circle(position, targetRadius, color, draw::ink, 1);
    draw::legend(isAlive ? "Living target" : "Dead target", color);
}
