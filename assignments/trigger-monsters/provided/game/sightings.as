// Draws what each monster appears to be doing. It judges from outside, as the tests do, so it suits any design.

const double flashSeconds = 0.6; // For which a hit stays on the screen.

enum Activity { asleep, chasing, attacking, goingHome, stranded }

const array<string> activityNames = {"asleep", "chasing", "attacking", "going home", "standing"};
const array<string> activityColorNames = {"gray", "orange", "red", "purple", "sky"};
const array<draw::Color> activityColors = {draw::gray, draw::orange, draw::red, draw::purple, draw::sky};

array<Sighting@> sightings;

class Sighting {
    AIPlayer@ body;
    Trigger@ room;
    Vec2 home;
    double hitAt = -INF;
    Vec2 hitPlace;
    double hitAmount;

    // From 0 at a hit, to 1 when the monster may hit again.
    double get_recovery() const property { return min(1.0, (sim::time() - hitAt) / body.getNumber("attackCooldown")); }

    Activity get_activity() const property {
        if (room.occupants.isEmpty()) {
            if (body.isMoving) return body.moveDestination.distanceTo(home) <= 0.5 ? goingHome : chasing;
            return body.position.distanceTo(home) <= 0.5 ? asleep : stranded;
        }
        if (sim::time() - hitAt < flashSeconds || (!body.isMoving && recovery < 1)) return attacking;
        return body.isMoving ? chasing : stranded;
    }

    void drawOnFloor() const {
        const draw::Color color = activityColors[activity];
        draw::circle(home, 0.2, draw::none, draw::gray, 1.5);
        if (activity == asleep) return;
        if (body.isMoving) draw::dashes(body.position, body.moveDestination, color);
        if (activity == goingHome) return;
        draw::circle(body.position, body.getNumber("attackRange"), color.faded(0.1), color.faded(0.55), 1.5);
    }

    void drawOnTop() const {
        const double radius = body.getNumber("radius");
        const draw::Color color = activityColors[activity];
        body.setField("color", activityColorNames[activity]);
        draw::label(body.position + Vec2(0, radius), body.dataBlock, color.mixed(draw::ink, 0.4), 14, 14);
        if (recovery < 1) drawArc(body.position, radius + 0.17, 1 - recovery);

        const double age = (sim::time() - hitAt) / flashSeconds;
        if (age >= 1) return;
        const draw::Color flash = draw::red.faded(1 - age * age);
        const Vec2 forward = (hitPlace - body.position).normalized();
        draw::arrow(body.position + forward * radius, hitPlace - forward * 0.5, flash, 4);
        draw::label(hitPlace + Vec2(-1.85 * sign(forward.x), -0.5 - 0.6 * age), "-" + hitAmount, flash, 20);
    }
}

// That share of a circle, from the top.
void drawArc(const Vec2&in center, double radius, double share) {
    const int pieces = 24;
    array<Vec2> points;
    for (int i = 0; i <= pieces; i++) points.insertLast(center + polar(radius, PI / 2 + 2 * PI * share * i / pieces));
    draw::path(points, draw::ink, 2.5);
}

void watchMonsters() {
    array<SimObject@>@ monsters = sim::findAll("AIPlayer");
    for (int i = 0; i < monsters.length(); i++) {
        Sighting sighting;
        @sighting.body = cast<AIPlayer>(monsters[i]);
        @sighting.room = cast<Trigger>(monsters[i].group.members[0]);
        sighting.home = monsters[i].position;
        sightings.insertLast(sighting);
    }
    for (int i = 0; i < activityNames.length(); i++) draw::legend(activityNames[i], activityColors[i]);
    draw::legend("cooldown left", draw::ink);

    draw::beginLayer("room names", -2);
    array<SimObject@>@ rooms = sim::findAll("Trigger");
    for (int i = 0; i < rooms.length(); i++) {
        const Vec2 middle = rooms[i].position;
        draw::label(middle + Vec2(0, 3.7 * sign(middle.y)), rooms[i].group.name.upper(), draw::gray, 20);
    }
    draw::endLayer();
}

void reportHit(const SimObject@ source, const Player@ victim, double amount) {
    for (int i = 0; i < sightings.length(); i++) {
        if (sightings[i].body !is source) continue;
        sightings[i].hitAt = sim::time();
        sightings[i].hitPlace = victim.position;
        sightings[i].hitAmount = amount;
        draw::note(source.dataBlock + " hits " + victim.dataBlock + ": " + amount + " from " +
                   text::fixed(source.distanceTo(victim), 1) + " m");
        return;
    }
    draw::note(victim.dataBlock + " is hit, but the source is not a monster");
}

void drawMonsters() {
    int awake = 0;
    draw::beginLayer("floor", -1);
    for (int i = 0; i < sightings.length(); i++) {
        sightings[i].drawOnFloor();
        sightings[i].room.setField("color", sightings[i].room.occupants.isEmpty() ? "gray" : "yellow");
        if (sightings[i].activity != asleep) awake++;
    }
    draw::endLayer();
    for (int i = 0; i < sightings.length(); i++) sightings[i].drawOnTop();
    draw::readout("Monsters awake", awake + " of " + sightings.length());
}
