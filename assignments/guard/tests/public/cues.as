// Finds clear-cut places for a noise or an intruder, wherever the guard happens to be, and brings them on.

#include "conduct.as"

const double longestWait = 90; // Seconds of patrol: more than a lap, and every lap passes many good places.

// Above and below the threshold of every mood.
double loud() { return random::uniform(45, 60); }
double faint() { return random::uniform(5, 15); }

bool isRoomy(const Level@ level, const Vec2&in place) {
    return level.walls.isOpen(place) && level.walls.nearest(place).distanceTo(place) > 1;
}

// Near enough to reach and search before it is stale, and far enough to show whether the guard sets out for it.
bool isGoodLead(const Stage@ stage, const Vec2&in place) {
    return stage.distanceTo(place) > 4 && isRoomy(stage.level, place) && stage.wayTo(place) < 10;
}

void patrolOn(Stage@ stage, double start) {
    stage.step();
    if (stage.time - start <= longestWait) return;
    stage.fail("no-patrol", "the guard is not walking its route", stage.briefing.route[1]);
}

// The scene goes on until there is one.
Vec2 pickLead(Stage@ stage) {
    const double start = stage.time;
    for (int tries = 1; true; tries++) {
        const Vec2 place = randomPointWithin(innerCorner);
        if (isGoodLead(stage, place)) return place;
        if (tries % 200 == 0) patrolOn(stage, start);
    }
    return Vec2();
}

// Any open place that is well away from that one.
Vec2 pickDecoy(const Stage@ stage, const Vec2&in lead) {
    Vec2 place = lead;
    while (place.distanceTo(lead) < 6 || !isRoomy(stage.level, place)) place = randomPointWithin(innerCorner);
    return place;
}

void makeNoise(Stage@ stage, const Vec2&in place, double decibels) {
    stage.sound(place, decibels);
    stage.tell("it heard " + number(decibels, 0) + " dB from " + describe(place));
}

// A new scene, a little way into the patrol.
Stage@ onPatrol(const Mood&in temperament = randomTemperament(), double tick = usualTick) {
    Stage stage(temperament, tick);
    stage.wait(random::uniform(2, 8));
    if (stage.walked == 0) stage.fail("no-patrol", "the guard has not begun its patrol", stage.briefing.route[1]);
    return stage;
}

// Whether an intruder who goes from one to the other stays in plain view of a guard who gives chase.
bool isPlainRun(const Stage@ stage, const Vec2&in from, const Vec2&in to) {
    if (!isWithin(to, innerCorner) || !isRoomy(stage.level, to) || !stage.level.footing.isClear(from, to)) return false;
    if (stage.distanceTo(to) < 5.5 || stage.distanceTo(to) > sightRange) return false;
    for (int i = 0; i <= 8; i++) {
        if (!stage.level.footing.isClear(stage.body.position, lerp(from, to, i / 8.0))) return false;
    }
    return true;
}

bool isAboutToTurn(const Stage@ stage) {
    for (int i = 0; i < stage.briefing.route.length(); i++) {
        if (stage.distanceTo(stage.briefing.route[i]) < 2) return true;
    }
    return false;
}

void showIntruder(Stage@ stage, const Vec2&in from, const Vec2&in to, double speed) {
    stage.intruder.isPresent = true;
    stage.intruder.position = from;
    stage.intruder.goal = to;
    stage.intruder.speed = speed;
    stage.tell("an intruder appeared at " + describe(from));
}

// The patrol goes on until an intruder can appear ahead of the guard, and cross that many metres of its view.
void springIntruder(Stage@ stage, double metres, double speed) {
    const double start = stage.time;
    for (int tries = 1; true; tries++) {
        const Vec2 from =
            stage.body.position + polar(random::uniform(5.5, 7), stage.body.heading + random::uniform(-0.6, 0.6));
        const Vec2 to = from + random::direction() * metres;
        if (!isAboutToTurn(stage) && isPlainRun(stage, from, to)) {
            showIntruder(stage, from, to, speed);
            return;
        }
        if (tries % 10 == 0) patrolOn(stage, start);
    }
}

void vanish(Stage@ stage) {
    stage.intruder.isPresent = false;
    stage.tell("the intruder vanished");
}
