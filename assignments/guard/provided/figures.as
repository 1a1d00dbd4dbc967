// Pictures of the level and the people in it, for the tests' replays and the demo.

#include "body.as"

namespace figures {

void level(const Level@ level, const Briefing&in briefing) {
    draw::box(Vec2(), level.corner * 2, draw::white, draw::slate, 4);
    for (int i = 0; i < briefing.route.length(); i++) {
        draw::dashes(briefing.route[i], briefing.route[(i + 1) % briefing.route.length()], draw::sky);
    }
    for (int i = 0; i < briefing.route.length(); i++) {
        draw::circle(briefing.route[i], 0.42, draw::white, draw::sky);
        draw::label(briefing.route[i], "" + i, draw::slate, 14);
    }
    draw::box(briefing.refuge, Vec2(1.3, 1.3), draw::green.faded(0.25), draw::green);
    draw::label(briefing.refuge + Vec2(0, 0.65), "refuge", draw::green, 15, 12);
    for (int i = 0; i < level.blocks.length(); i++) draw::polygon(level.blocks[i], draw::slate);
}

void sight(const Level@ level, const Eyes&in eyes, bool seesIntruder) {
    const array<Vec2>@ area = sense::sightArea(level.walls, eyes.position, eyes.heading, eyes.fieldOfView, eyes.range);
    if (area.length() >= 3) draw::polygon(area, seesIntruder ? draw::red.faded(0.22) : draw::yellow.faded(0.45));
}

void person(const Vec2&in position, double heading, const draw::Color&in color) {
    draw::circle(position, 1.2 * bodyRadius, color, draw::white);
    draw::polygon({position + polar(0.4, heading), position + polar(0.3, heading + 2.55),
                   position + polar(0.3, heading - 2.55)}, draw::white);
}

// A state's name comes from a submission, so it may be anything.
string shortName(const string&in state) {
    return state.length() <= 14 ? state : "(long name)";
}

void guard(const Eyes&in eyes, const Orders&in orders) {
    person(eyes.position, eyes.heading, draw::blue);
    draw::label(eyes.position, orders.callsForHelp ? "Help!" : shortName(orders.state), draw::blue, 17, 26);
}

// Ripples that spread and fade over a second and a half.
void noise(const Vec2&in position, double age, double radius, const draw::Color&in color) {
    const double spread = age / 1.5;
    if (spread < 0 || spread >= 1) return;
    draw::circle(position, 0.12, color.faded(1 - spread));
    for (int ring = 1; ring <= 3; ring++) {
        draw::circle(position, radius * (0.25 + 0.75 * spread) * ring / 3, draw::none, color.faded(1 - spread), 3);
    }
}

void cross(const Vec2&in position, const string&in words, const draw::Color&in color) {
    draw::line(position - Vec2(0.3, 0.3), position + Vec2(0.3, 0.3), color, 4);
    draw::line(position - Vec2(0.3, -0.3), position + Vec2(0.3, -0.3), color, 4);
    draw::label(position, words, color, 15, -22);
}

}
