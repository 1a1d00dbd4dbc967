// Draws the squirrel's game beside its tree.

#include "meadow.as"

const draw::Color nutBrown(0.55, 0.33, 0.12);

void drawMeadow() {
    draw::box(Vec2(), meadowCorner * 2, draw::white.mixed(draw::green, 0.1), draw::gray, 1);
    for (int i = 0; i < bushes.length(); i++) {
        for (int lobe = 0; lobe < 6; lobe++) {
            draw::circle(bushes[i] + polar(0.55 * bushRadius, lobe * PI / 3), 0.6 * bushRadius,
                         draw::white.mixed(draw::green, 0.6));
        }
    }
    draw::circle(pond, 0.9, draw::sky);
    draw::circle(home, 0.8, draw::white.mixed(nutBrown, 0.3), nutBrown);
    draw::label(pond + Vec2(0, 0.9), "pond", draw::slate, 14, 10);
    draw::label(home + Vec2(0, 0.8), "home", draw::slate, 14, 10);
}

void drawSquirrel(const Game@ game) {
    draw::circle(game.position + Vec2(-0.36, 0.2), 0.28, draw::orange, draw::ink, 1);
    draw::circle(game.position, 0.26, draw::orange, draw::ink, 1);
    draw::circle(game.position + Vec2(0.24, 0.24), 0.17, draw::orange, draw::ink, 1);
    if (game.hasNut) draw::circle(game.position + Vec2(0.38, -0.05), 0.16, nutBrown);
}

// It spirals in during the warning.
void drawHawk(const Game@ game) {
    const double away = max(0.0, 1 - double(game.hawkTicks) / warningTicks);
    const double bearing = 0.12 * game.hawkTicks;
    array<Vec2> outline = {Vec2(0.5, 0), Vec2(0.15, 0.2), Vec2(-0.1, 1), Vec2(-0.2, 0.15), Vec2(-0.6, 0.2),
                           Vec2(-0.6, -0.2), Vec2(-0.2, -0.15), Vec2(-0.1, -1), Vec2(0.15, -0.2)};
    const Vec2 center = game.position * (1 - away) + polar(0.9 + 3 * away, bearing);
    for (int i = 0; i < outline.length(); i++) outline[i] = center + outline[i].rotated(bearing + PI / 2);
    draw::polygon(outline, away > 0 ? draw::slate : draw::red);
}

// `bareSize` is that of the diagram with an empty blackboard. Framing by it keeps the view still as keys come and go.
void drawGame(const Game@ game, const Vec2&in bareSize) {
    const double pixel = 0.03; // Metres, roughly, once the meadow and the tree are both in view.
    const Vec2 treeSize = game.tree.diagramSize * pixel;
    const Vec2 treeCorner(meadowCorner.x + 0.6, bareSize.y * pixel / 2 + 1);
    const double top = max(meadowCorner.y, treeCorner.y + 0.5) + 0.3;
    draw::focus(Vec2(-meadowCorner.x - 0.3, -top), Vec2(treeCorner.x + bareSize.x * pixel + 0.3, top));
    drawMeadow();
    for (int i = 0; i < game.spots.length(); i++) {
        draw::circle(game.spots[i].position, 0.2, game.spots[i].isStone ? draw::gray : nutBrown);
        if (i == game.chosen) draw::circle(game.spots[i].position, 0.45, draw::none, draw::blue);
    }
    for (int i = 0; i < game.stored; i++) draw::circle(home + polar(0.45, 2 * PI * i / nutCount), 0.16, nutBrown);
    drawSquirrel(game);
    if (game.hawkTicks >= 0) drawHawk(game);
    game.tree.draw(treeCorner, treeCorner + Vec2(treeSize.x, -treeSize.y));
    draw::readout("Time", text::fixed(game.tick * gameTick, 1) + " s");
    draw::readout("Stored", game.stored + " of " + nutCount);
    draw::readout("Thirst", 100 * game.thirstLevel / thirstyTicks + "%");
    draw::legend("Nut", nutBrown);
    draw::legend("Stone", draw::gray);
    draw::legend("Running; the chosen spot", draw::blue);
    draw::legend("Success", draw::green);
    draw::legend("Failure", draw::red);
}
