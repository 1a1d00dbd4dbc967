// The replay of a test: each monster's range, state and hits, and at the end the fault. It judges nothing.

#include "../../provided/game/activity.as"

const draw::Color faultColor = draw::red;
const draw::Color expectedColor = draw::green.mixed(draw::ink, 0.25);
const Vec2 replayMargin(3, 1.6); // Metres round a room.
const double stripSeconds = 6;   // Of a monster's past, shown under the room at a fault.

// What went wrong, in a few words, and what should have happened.
class Fault {
    const Guard@ guard; // Null if no one monster is to blame.
    string seen;
    string expected;
    bool hasDestination;
    Vec2 destination;   // Where the monster should have been heading.
    const SimObject@ victim;

    Fault(const Guard@ guard, const string&in seen, const string&in expected) {
        @this.guard = guard;
        this.seen = seen;
        this.expected = expected;
    }

    Fault@ toward(const Vec2&in place) {
        hasDestination = true;
        destination = place;
        return this;
    }

    Fault@ against(const SimObject@ hurt) {
        @victim = hurt;
        return this;
    }
}

class Hit {
    double time = sim::time();
    Vec2 place; // The victim's.
    double amount;
}

// What the replay remembers of one monster, oldest first.
class Past {
    array<Activity> activities; // One for each of the latest ticks.
    array<Hit@> hits;
}

class Replay {
    private const Room@ latestRoom;  // Where something last happened. The camera shows it and those in a row with it.
    private array<double> busyTimes; // When the submission ran although it should have been idle.

    void noteEvent(const Room@ room, const string&in what) {
        if (!draw::isWatched()) return;
        @latestRoom = room;
        draw::note(text::fixed(sim::time(), 1) + " s  " + what);
    }

    void noteHit(Guard@ guard, const SimObject@ victim, double amount) {
        if (!draw::isWatched()) return;
        Hit hit;
        hit.place = victim.position;
        hit.amount = amount;
        guard.past.hits.insertLast(hit);
    }

    void noteBusyTick() {
        if (draw::isWatched()) busyTimes.insertLast(sim::time());
    }

    // Call it before each tick.
    void drawTick() {
        if (!draw::isWatched()) return;
        if (sim::tick() == 0) showActivityLegend();
        draw::caption("A monster's circle is its attackRange, and the small square is its home.");
        for (int i = 0; i < guards.length(); i++) {
            array<Activity>@ activities = guards[i].past.activities;
            activities.insertLast(guards[i].activity);
            if (activities.length() > stripSeconds / sim::tickSeconds) activities.removeAt(0);
        }
        array<const Room@> row;
        const double rowY = latestRoom is null ? rooms[0].door.y : latestRoom.door.y;
        for (int i = 0; i < rooms.length(); i++) {
            if (rooms[i].door.y == rowY) row.insertLast(rooms[i]);
        }
        drawRooms(row);
        const Vec2 first = row[0].at(-replayMargin.x, row[0].width / 2 + replayMargin.y);
        draw::focus(first, row.last().at(row.last().depth + replayMargin.x, -row[0].width / 2 - replayMargin.y));
    }

    // The last frame.
    void drawFault(const Room@ room, const Fault@ fault) {
        if (!draw::isWatched()) return;
        showActivityLegend();
        draw::legend("expected", expectedColor);
        drawRooms({room});
        const Vec2 middle = room.self.position;
        const double line = room.depth / 14; // Metres for a line of words: a longer room is shown smaller.
        const Vec2 top = middle + Vec2(0, room.width / 2);
        Vec2 low = middle - Vec2(room.depth / 2 + replayMargin.x, room.width / 2 + 2.6 * line);
        Vec2 high = top + Vec2(room.depth / 2 + replayMargin.x, 2.2 * line);

        draw::beginLayer("fault", 3);
        draw::label(top + Vec2(0, 1.7 * line), "Yours: " + fault.seen, faultColor, 22);
        draw::label(top + Vec2(0, 0.8 * line), "Expected: " + fault.expected, expectedColor, 22);
        const Guard@ guard = fault.guard;
        if (guard !is null) {
            const Vec2 at = guard.body.position;
            if (fault.hasDestination) draw::arrow(at, fault.destination, expectedColor, 5);
            draw::circle(at, 0.95, draw::none, faultColor, 4);
            draw::readout("attackRange", metres(guard.kind.range));
            draw::readout("attackDamage", "" + guard.kind.damage);
            draw::readout("attackCooldown", seconds(guard.kind.cooldown));
            low = Vec2(min(low.x, at.x - 1), min(low.y, at.y - 1));
            high = Vec2(max(high.x, at.x + 1), max(high.y, at.y + 1));
        }
        if (isObject(fault.victim)) draw::circle(fault.victim.position, 0.75, draw::none, faultColor, 4);
        drawStrip(guard, middle - Vec2(room.depth / 2, room.width / 2 + 1.3 * line), room.depth, line);
        draw::endLayer();
        draw::focus(low, high);
    }

    private void drawRooms(const array<const Room@>&in shown) const {
        array<Guard@> pack;
        draw::beginLayer("floor", -1);
        for (int i = 0; i < shown.length(); i++) {
            const Room@ room = shown[i];
            const draw::Color floor = draw::white.mixed(draw::yellow, room.self.occupants.isEmpty() ? 0.0 : 0.2);
            draw::box(room.self.position, Vec2(room.depth, room.width), floor, draw::slate);
            draw::label(room.at(room.depth / 2, room.width / 2), room.self.group.name, draw::slate, 16, -14);
            array<Guard@> own = guardsOf(room);
            for (int j = 0; j < own.length(); j++) pack.insertLast(own[j]);
        }
        for (int i = 0; i < pack.length(); i++) drawUnder(pack[i]);
        draw::beginLayer("bodies", 2);
        for (int i = 0; i < visitors.length(); i++) {
            const Player@ player = visitors[i].self;
            if (isObject(player)) draw::label(player.position - Vec2(0, playerRadius), player.name, draw::ink, 16, -18);
        }
        for (int i = 0; i < pack.length(); i++) drawOver(pack[i]);
        draw::endLayer();
    }

    private void drawUnder(const Guard@ guard) const {
        const draw::Color color = activityColors[guard.activity];
        draw::circle(guard.body.position, guard.kind.range, color.faded(0.1), color.faded(0.6), 1.5);
        draw::box(guard.home, Vec2(0.5, 0.5), draw::none, draw::slate);
        if (guard.activity != asleep) draw::path(guard.trail, draw::gray.faded(0.6), 3);
        if (guard.body.isMoving) draw::dashes(guard.body.position, guard.body.moveDestination, color);
    }

    private void drawOver(const Guard@ guard) const {
        const Vec2 at = guard.body.position;
        draw::circle(at, guard.body.getNumber("radius"), activityColors[guard.activity], draw::white);
        draw::label(at, guard.letter, draw::ink, 16);
        drawCooldown(guard.body, guard.hitAt);
        if (guard.past.hits.isEmpty()) return;
        const Hit@ hit = guard.past.hits.last();
        const double age = (sim::time() - hit.time) / flashSeconds;
        if (age >= 1) return;
        const draw::Color flash = draw::red.faded(1 - age * age);
        draw::arrow(at + (hit.place - at).limited(0.5), hit.place, flash, 4);
        draw::label(hit.place + Vec2(0, playerRadius), "hit for " + hit.amount, flash, 18, 24 + 16 * age);
    }

    // Time runs from `left` to now, `length` metres to the right.
    private void drawStrip(const Guard@ guard, const Vec2&in left, double length, double line) const {
        if (guard is null && busyTimes.isEmpty()) return;
        const Vec2 now = left + Vec2(length, 0);
        const Vec2 second(length / stripSeconds, 0);
        const Vec2 tickSize(second.x * sim::tickSeconds, 0.45 * line);
        draw::line(left, now, draw::gray);
        draw::label(left - Vec2(1.5, 0), stripSeconds + " s ago", draw::slate, 16);
        draw::label(now + Vec2(1.2, 0), "now", draw::slate, 16);
        for (int i = 0; i < busyTimes.length(); i++) {
            draw::box(now - second * (sim::time() - busyTimes[i]), tickSize, faultColor, faultColor);
        }
        const string key = guard is null ? "Each mark is a tick on which your code ran"
                                         : "The states of " + guard.name + ", with its hits and cooldowns above";
        draw::label(lerp(left, now, 0.5) - Vec2(0, 0.8 * line), key, draw::slate, 16);
        if (guard is null) return;

        const array<Activity>@ activities = guard.past.activities;
        for (int i = 0; i < activities.length(); i++) {
            const draw::Color color = activityColors[activities[i]];
            draw::box(now - Vec2(tickSize.x * (activities.length() - i - 0.5), 0), tickSize, color, color, 1);
        }
        for (int i = 0; i < guard.past.hits.length(); i++) {
            const double age = sim::time() - guard.past.hits[i].time;
            if (age > stripSeconds) continue;
            const Vec2 at = now - second * age + Vec2(0, 0.6 * line);
            draw::line(at, at + second * min(guard.kind.cooldown, age + 0.8), draw::ink, 3);
            draw::circle(at, 0.2 * line, draw::red, draw::white);
        }
    }
}

Replay replay;
