// Draws a character's island, centred on the origin, and says what is under a click.

#include "character.as"

const Vec2 mapSize(11.6, 7.2);
const draw::Color timber(0.55, 0.36, 0.2);

// What can be clicked, by its fact.
const array<string> things = {"key", "matches", "axe", "driftwood", "locked"};
const array<Vec2> thingPositions = {Vec2(-4.9, 0.1), Vec2(-3.6, 0.1), Vec2(1.55, 2.4), Vec2(5, -2.2), Vec2(0, 2.15)};
const double thingRadius = 0.56;

// Empty if there is none.
string thingAt(const Vec2&in point) {
    for (int i = 0; i < things.length(); i++) {
        if (point.distanceTo(thingPositions[i]) <= 1.2 * thingRadius) return things[i];
    }
    return "";
}

void drawMap(const Character@ character, const draw::Color&in color) {
    drawScenery();
    drawCamp(Vec2(-1.3, -2), character.hasFire());
    drawDoor(thingPositions.last(), island.isTrue(character.state, "locked"));
    for (int i = 0; i + 1 < things.length(); i++) drawSupply(character.state, things[i], thingPositions[i]);
    drawRoute(character, color);
    drawCharacter(character, color);
}

void drawScenery() {
    draw::box(Vec2(), mapSize, draw::white.mixed(draw::green, 0.13));
    draw::polygon({Vec2(1.4, -3.6), Vec2(2.6, -1.3), Vec2(5.8, -0.5), Vec2(5.8, -3.6)},
                  draw::white.mixed(draw::yellow, 0.45));
    drawHouse(Vec2(-4, 2.25), draw::red);
    drawHouse(Vec2(0, 2.25), draw::slate);
    for (int i = 0; i < 3; i++) {
        const Vec2 foot(3.3 + 0.8 * i, 2.1 - 0.2 * (i % 2));
        draw::polygon({foot + Vec2(-0.5, 0), foot + Vec2(0.5, 0), foot + Vec2(0, 1.3)}, draw::green, draw::white, 1);
    }
    const array<Vec2> nameOffsets = {Vec2(1.85, 1.65), Vec2(-0.95, -0.75), Vec2(0.3, -1.1), Vec2(0.75, -1.15),
                                     Vec2(-0.6, -1.45)};
    for (int i = 0; i < places.length(); i++) {
        draw::label(placePositions[i] + nameOffsets[i], places[i], draw::slate, 13);
    }
}

void drawHouse(const Vec2&in center, const draw::Color&in roof) {
    draw::box(center, Vec2(1.5, 1), draw::white, draw::slate, 1);
    draw::polygon({center + Vec2(-0.95, 0.5), center + Vec2(0.95, 0.5), center + Vec2(0, 1.15)}, roof);
}

void drawDoor(const Vec2&in center, bool isLocked) {
    draw::box(center, Vec2(0.6, 0.8), isLocked ? timber : draw::mist, draw::slate, 1);
    if (!isLocked) return;
    draw::circle(center + Vec2(0, 0.2), 0.22, draw::none, draw::ink, 3);
    draw::box(center - Vec2(0, 0.05), Vec2(0.7, 0.5), draw::yellow, draw::ink, 2);
}

void drawCamp(const Vec2&in hearth, bool isLit) {
    for (int i = 0; i < 9; i++) draw::circle(hearth + polar(0.55, 2 * PI * i / 9), 0.14, draw::gray);
    if (!isLit) return;
    const double height = 1.25 + 0.15 * sin(9 * sim::time());
    draw::circle(hearth, 1, draw::yellow.faded(0.4));
    drawFlame(hearth, height, draw::red);
    drawFlame(hearth, 0.6 * height, draw::yellow);
}

void drawFlame(const Vec2&in base, double height, const draw::Color&in color) {
    const double radius = 0.33 * height;
    draw::circle(base, radius, color);
    draw::polygon({base + polar(radius, 0.35), base + Vec2(0, height), base + polar(radius, PI - 0.35)}, color);
}

void drawSupply(planning::State state, const string&in thing, const Vec2&in at) {
    const bool isHeld = thing != "driftwood" && island.isTrue(state, "has " + thing);
    draw::circle(at, thingRadius, draw::white.faded(isHeld ? 0.4 : 1.0), draw::gray, 1);
    if (!isHeld) drawIcon(thing, at);
    if (island.isTrue(state, thing)) return;
    draw::circle(at, thingRadius, draw::white.faded(0.5), draw::red, 3);
    draw::line(at + polar(thingRadius, -PI / 4), at - polar(thingRadius, -PI / 4), draw::red, 3);
}

void drawIcon(const string&in thing, const Vec2&in at) {
    if (thing == "key") {
        draw::circle(at - Vec2(0.22, 0), 0.15, draw::none, draw::orange, 3);
        draw::path({at - Vec2(0.07, 0), at + Vec2(0.36, 0), at + Vec2(0.36, -0.2)}, draw::orange, 3);
    } else if (thing == "matches") {
        for (int side = -1; side <= 1; side += 2) {
            draw::line(at + Vec2(0.07 * side, -0.36), at + Vec2(0.17 * side, 0.2), timber, 2);
            draw::circle(at + Vec2(0.17 * side, 0.22), 0.11, draw::red);
        }
    } else if (thing == "axe") {
        draw::line(at + Vec2(-0.25, -0.36), at + Vec2(0.06, 0.36), timber, 3);
        draw::polygon({at + Vec2(-0.1, 0.33), at + Vec2(-0.17, 0.15), at + Vec2(0.22, -0.15), at + Vec2(0.4, 0.25)},
                      draw::slate);
    } else {
        draw::line(at + Vec2(-0.36, -0.2), at + Vec2(0.36, 0.14), timber, 5);
        draw::line(at + Vec2(-0.32, 0.2), at + Vec2(0.34, -0.2), timber.mixed(draw::white, 0.3), 4);
    }
}

Vec2 positionOf(const Character@ character) {
    const Vec2 from = placePositions[placeIn(character.state)];
    if (character.action is null) return from;
    return lerp(from, placePositions[placeIn(character.expectedState())], character.progress / character.action.cost);
}

void drawRoute(const Character@ character, const draw::Color&in color) {
    planning::State state = character.expectedState();
    drawLeg(positionOf(character), placePositions[placeIn(state)], color);
    for (int i = 0; character.plan !is null && i < character.plan.steps.length(); i++) {
        const Vec2 from = placePositions[placeIn(state)];
        state = character.plan.steps[i].after(state);
        drawLeg(from, placePositions[placeIn(state)], color);
    }
}

// It keeps to the right, so that the ways there and back both show.
void drawLeg(const Vec2&in from, const Vec2&in to, const draw::Color&in color) {
    if (from.distanceTo(to) < 1) return;
    const Vec2 along = (to - from).normalized();
    const Vec2 aside = along.perpendicular() * -0.16;
    draw::arrow(from + along * 0.3 + aside, to - along * 0.3 + aside, color, 2.5);
}

void drawCharacter(const Character@ character, const draw::Color&in color) {
    const Vec2 at = positionOf(character);
    draw::circle(at, 0.4, color, draw::white, 2);
    if (character.action !is null && !isWalk(character.action)) {
        const double turned = 2 * PI * character.progress / character.action.cost;
        array<Vec2> dial;
        for (int i = 0; i <= 24; i++) dial.insertLast(at + polar(0.56, PI / 2 - turned * i / 24));
        draw::path(dial, draw::ink, 3);
    }
    const array<string> loads = {"key", "matches", "axe", "wood"};
    Vec2 slot(-5.2, -3);
    for (int i = 0; i < loads.length(); i++) {
        if (!island.isTrue(character.state, "has " + loads[i])) continue;
        draw::box(slot, Vec2(0.9, 0.9), draw::white, color, 2);
        drawIcon(loads[i], slot);
        slot.x += 1;
    }
}
