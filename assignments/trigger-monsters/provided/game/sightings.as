// Draws each monster's state, range, cooldown and hits.

#include "activity.as"

array<Sighting@> sightings;

class Sighting {
    AIPlayer@ body;
    Trigger@ room;
    Vec2 home;
    double hitAt = -INF;
    Vec2 hitPlace;
    double hitAmount;

    Activity get_activity() const property { return activityOf(body, room, home, hitAt); }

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
        drawCooldown(body, hitAt);

        const double age = (sim::time() - hitAt) / flashSeconds;
        if (age >= 1) return;
        const draw::Color flash = draw::red.faded(1 - age * age);
        const Vec2 forward = (hitPlace - body.position).normalized();
        draw::arrow(body.position + forward * radius, hitPlace - forward * 0.5, flash, 4);
        draw::label(hitPlace + Vec2(-1.85 * sign(forward.x), -0.5 - 0.6 * age), "-" + hitAmount, flash, 20);
    }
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
    showActivityLegend();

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
