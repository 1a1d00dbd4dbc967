// Where the boss's weak points are, and how they look. The server and the client both use this.

enum Sense { SIGHT, HEARING, TREMOR }

// By Sense. A bearing is in radians to the left of straight ahead.
const array<string> ORGANS = {"eyes", "ear", "tail"};
const array<string> SENSE_NAMES = {"sight", "hearing", "feel for tremors"};
const array<double> ORGAN_BEARINGS = {0, PI / 2, PI};

Vec2 placeOfOrgan(int sense, const Vec2&in center, double angle, double radius) {
    return center + polar(radius, angle + ORGAN_BEARINGS[sense]);
}

// `health` is from 0 to 1. The glow shrinks with it, and a broken one is crossed out.
void drawOrgan(const Vec2&in place, double health) {
    const double radius = 0.42;
    draw::circle(place, radius, draw::ink.faded(0.8), health > 0 ? draw::white : draw::gray, 2);
    if (health > 0) {
        draw::circle(place, radius * 1.6, draw::sky.faded(0.3));
        draw::circle(place, radius * lerp(0.3, 0.9, health), draw::yellow.mixed(draw::sky, health));
        return;
    }
    for (int i = 0; i < 2; i++) {
        const Vec2 arm = polar(radius, PI / 4 + i * PI / 2);
        draw::line(place - arm, place + arm, draw::red, 3);
    }
}
