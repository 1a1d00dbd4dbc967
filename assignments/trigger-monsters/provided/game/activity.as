// What a monster appears to be doing. It is judged from outside, so it suits any design. The tests' replays use it too.

const double flashSeconds = 0.6; // For which a hit stays on the screen.

enum Activity { asleep, chasing, attacking, goingHome, stranded }

const array<string> activityNames = {"asleep", "chasing", "attacking", "going home", "standing"};
const array<string> activityColorNames = {"gray", "orange", "red", "purple", "sky"};
const array<draw::Color> activityColors = {draw::gray, draw::orange, draw::red, draw::purple, draw::sky};

// From 0 at a hit, to 1 when the monster may hit again.
double recoveryOf(const AIPlayer@ body, double hitAt) {
    return min(1.0, (sim::time() - hitAt) / body.getNumber("attackCooldown"));
}

Activity activityOf(const AIPlayer@ body, Trigger@ room, const Vec2&in home, double hitAt) {
    if (room.occupants.isEmpty()) {
        if (body.isMoving) return body.moveDestination.distanceTo(home) <= 0.5 ? goingHome : chasing;
        return body.position.distanceTo(home) <= 0.5 ? asleep : stranded;
    }
    if (sim::time() - hitAt < flashSeconds || (!body.isMoving && recoveryOf(body, hitAt) < 1)) return attacking;
    return body.isMoving ? chasing : stranded;
}

// An arc from the top, which shrinks as the cooldown runs out.
void drawCooldown(const AIPlayer@ body, double hitAt) {
    const double share = 1 - recoveryOf(body, hitAt);
    if (share <= 0) return;
    const double radius = body.getNumber("radius") + 0.17;
    const int pieces = 24;
    array<Vec2> points;
    for (int i = 0; i <= pieces; i++) {
        points.insertLast(body.position + polar(radius, PI / 2 + 2 * PI * share * i / pieces));
    }
    draw::path(points, draw::ink, 2.5);
}

void showActivityLegend() {
    for (int i = 0; i < activityNames.length(); i++) draw::legend(activityNames[i], activityColors[i]);
    draw::legend("cooldown left", draw::ink);
}
