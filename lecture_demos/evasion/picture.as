// Draws the predator's sight and range, the waypoints, who runs where by which rule, and one character's fact.

#include "world.as"

const draw::Color lit = draw::white.mixed(draw::yellow, 0.3);
const draw::Color shade = draw::white.mixed(draw::slate, 0.14);
const draw::Color safe = draw::white.mixed(draw::green, 0.55);
const int mostArrows = 20; // With more characters than this, their arrows would hide them.

draw::Color colorOf(const string&in rule) {
    return rule == "take-cover" ? draw::blue : draw::purple;
}

// Characters who share a waypoint stand on one spot, so each is drawn a little aside.
Vec2 drawnAt(const World@ world, int character) {
    const double goldenAngle = 2.39996;
    return world.characters[character].position + polar(0.8 + 0.06 * (character % 7), goldenAngle * character);
}

// As far as the eye sees that way, within the field and the reach.
Vec2 endOfRay(const World@ world, double angle, double reach) {
    const Vec2 eye = world.predator.position;
    const Vec2 way = polar(1, angle);
    if (way.x != 0) reach = min(reach, ((way.x > 0 ? fieldSize.x : 0.0) - eye.x) / way.x);
    if (way.y != 0) reach = min(reach, ((way.y > 0 ? fieldSize.y : 0.0) - eye.y) / way.y);
    for (int i = 0; i < world.walls.length(); i++) {
        const Wall@ wall = world.walls[i];
        if (!wall.blocks(eye, eye + way * reach)) continue;
        reach = (wall.from - eye).cross(wall.to - wall.from) / way.cross(wall.to - wall.from);
    }
    return eye + way * reach;
}

array<Vec2>@ outlineOfSight(const World@ world, double reach) {
    const int rays = 180;
    const double graze = 1e-4; // Radians to either side of a wall's end, for a sharp shadow.
    array<double> angles;
    for (int i = 0; i < rays; i++) angles.insertLast(PI * (2.0 * i / rays - 1));
    for (int i = 0; i < 4 * world.walls.length(); i++) {
        const Vec2 end = i % 4 < 2 ? world.walls[i / 4].from : world.walls[i / 4].to;
        angles.insertLast((end - world.predator.position).angle() + (i % 2 == 0 ? graze : -graze));
    }
    angles.sortAsc();
    array<Vec2> outline;
    for (int i = 0; i < angles.length(); i++) outline.insertLast(endOfRay(world, angles[i], reach));
    return outline;
}

void showLevel(const World@ world) {
    draw::box(fieldSize / 2, fieldSize, shade);
    draw::polygon(outlineOfSight(world, fieldSize.length()), lit);
    draw::polygon(outlineOfSight(world, world.range), draw::red.faded(0.25));
    draw::circle(world.predator.position, world.range, draw::none, draw::red.faded(0.6), 1.5);
    draw::box(fieldSize / 2, fieldSize, draw::none, draw::slate, 2);
    for (int i = 0; i < world.walls.length(); i++) draw::line(world.walls[i].from, world.walls[i].to, draw::ink, 7);
    for (int i = 0; i < world.waypoints.length(); i++) {
        const Waypoint@ waypoint = world.waypoints[i];
        const bool isSafe = !waypoint.isInSight && !waypoint.isInRange;
        draw::box(waypoint.position, Vec2(0.95, 0.95), isSafe ? safe : draw::white, draw::slate, 1);
        draw::label(waypoint.position, waypoint.name, draw::ink, 14);
    }
}

void showCharacters(const World@ world, int featured) {
    for (int i = 0; i < world.characters.length(); i++) {
        const Walker@ character = world.characters[i];
        const Vec2 here = drawnAt(world, i);
        const draw::Color color = character.isMoving ? colorOf(character.rule) : draw::slate;
        if (character.isMoving && (i == featured || world.characters.length() <= mostArrows)) {
            const Vec2 goal = character.last.position;
            draw::arrow(here, goal - (goal - here).limited(0.7), color, 2.5);
            draw::label(goal + Vec2(0, character.rule == "take-cover" ? 1.4 : -1.4), character.rule, color, 16);
        }
        draw::circle(here, 0.32, color, draw::white, 1.5);
    }
    draw::circle(drawnAt(world, featured), 0.5, draw::none, draw::ink, 2.5);
    draw::circle(world.predator.position, 0.6, draw::red, draw::ink, 2);
}

void showFact(const string&in words) {
    const Vec2 middle(fieldSize.x / 2, -1.2);
    draw::box(middle, Vec2(fieldSize.x, 1.6), draw::white, draw::slate, 1);
    draw::label(middle, words, draw::ink, 16);
}

void showLegend() {
    draw::legend("The predator", draw::red);
    draw::legend("In sight", lit);
    draw::legend("In sight and in range", lit.mixed(draw::red, 0.25));
    draw::legend("A safe waypoint", safe);
    draw::legend("Rule 1: take-cover", colorOf("take-cover"));
    draw::legend("Rule 2: run-anywhere", colorOf("run-anywhere"));
}
