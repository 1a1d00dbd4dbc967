// Tasks 4 and 5. These scenes allow for any mood, so they can be passed before the guard has one.

#include "cues.as"

funcdef void Scene();

void play(Scene@ scene, int times) {
    for (int i = 0; i < times; i++) scene();
}

void lapAndAHalf() {
    Stage stage(randomTemperament());
    const array<Vec2>@ route = stage.briefing.route;
    for (int i = 1; i <= route.length() + 2; i++) {
        expectGoesTo(stage, route[i % route.length()], "point " + i % route.length(), "no-patrol");
    }
}

// Returns where.
Vec2 lure(Stage@ stage) {
    const Vec2 place = pickLead(stage);
    makeNoise(stage, place, loud());
    expectGoesTo(stage, place, "the noise", "ignores-noise");
    return place;
}

void oneNoise() {
    Stage@ stage = onPatrol();
    expectSearches(stage, lure(stage));
    expectPatrols(stage, "no-return");
}

void expectIgnores(Stage@ stage, double decibels, const string&in diagnosis) {
    const Vec2 before = stage.body.position;
    makeNoise(stage, pickLead(stage), decibels);
    const double end = stage.time + 12;
    while (stage.time < end) {
        stage.step();
        if (!isWithin(stage.body.position, innerCorner + Vec2(1, 1))) continue;
        stage.fail(diagnosis, "the guard has left its route, for a noise that was too faint to notice", before);
    }
}

void faintThenSeveral() {
    Stage@ stage = onPatrol();
    expectIgnores(stage, faint(), "hears-too-much");
    const Vec2 loudest = pickLead(stage);
    makeNoise(stage, loudest, random::uniform(55, 60));
    for (int i = 0; i < 3; i++) makeNoise(stage, pickDecoy(stage, loudest), random::uniform(42, 50));
    expectGoesTo(stage, loudest, "the loudest noise", "wrong-noise");
    expectSearches(stage, loudest);
}

// One noise on the way to another, and a third during the search. The newer are no louder.
void noiseAfterNoise() {
    Stage@ stage = onPatrol();
    makeNoise(stage, pickLead(stage), 60);
    stage.wait(1.5);
    Vec2 place;
    for (int i = 1; i <= 2; i++) {
        place = pickLead(stage);
        makeNoise(stage, place, 60 - 5 * i);
        expectGoesTo(stage, place, "the newest noise", "old-lead");
        if (i == 1) stage.wait(2);
    }
    expectSearches(stage, place);
    expectSearches(stage, lure(stage));
}

// The usual rate comes first, so that a failure at another is due to the rate.
void otherTickRates() {
    const array<double> ticks = {usualTick, 0.08, 0.01};
    for (int i = 0; i < ticks.length(); i++) {
        Stage@ stage = onPatrol(randomTemperament(), ticks[i]);
        if (i > 0) stage.soleCause = "counts-ticks";
        expectSearches(stage, lure(stage));
    }
}

void plainChase() {
    Stage@ stage = onPatrol();
    springIntruder(stage, 3.5, 2);
    const double deadline = stage.time + 5;
    while (stage.distanceTo(stage.intruder.position) > closeQuarters && stage.time < deadline) {
        stepChasing(stage, "no-chase");
        if (stage.secondsSeen > 0) continue;
        stage.fail("no-chase", "the guard has let an intruder on open ground slip out of its cone",
                   stage.intruder.position);
    }
    expectCatches(stage, max(0.0, deadline - stage.time), "no-chase");
}

// The intruder dashes across the guard's view, and is gone. A decoy may clatter for as long as it is in sight.
void glimpse(Stage@ stage, bool hasDecoy) {
    springIntruder(stage, 2.4, 3);
    const Vec2 decoy = pickDecoy(stage, stage.intruder.goal);
    if (hasDecoy) stage.tell("noises began at " + describe(decoy) + ", in every tick that it saw the intruder");
    const double end = stage.time + 0.8;
    while (stage.time < end) {
        if (hasDecoy && stage.seesIntruder()) stage.sound(decoy, loud());
        stepChasing(stage, hasDecoy ? "distracted" : "no-chase");
    }
    vanish(stage);
    expectGoesTo(stage, stage.lastSeen, "where it last saw the intruder", hasDecoy ? "distracted" : "loses-the-trail");
    expectSearches(stage, stage.lastSeen);
}

void lostFromSight() {
    Stage@ stage = onPatrol();
    glimpse(stage, false);
    expectPatrols(stage, "no-return");
}

void noiseDuringChase() {
    glimpse(onPatrol(), false);
    glimpse(onPatrol(), true);
}

// One intruder steps into view once a search is under way; another waits where a noise was made.
void seenWhileBusy() {
    Stage@ stage = onPatrol();
    lure(stage);
    stage.wait(1.2);
    const double start = stage.time;
    while (!stage.intruder.isPresent) {
        const Vec2 ahead = stage.body.position + polar(random::uniform(4, 6), stage.body.heading);
        if (stage.level.footing.isClear(stage.body.position, ahead)) showIntruder(stage, ahead, ahead, 0);
        else patrolOn(stage, start);
    }
    expectCatches(stage, 5, "too-busy-to-see");

    @stage = onPatrol();
    const Vec2 source = pickLead(stage);
    makeNoise(stage, source, loud());
    showIntruder(stage, source, source, 0);
    expectCatches(stage, 12, "too-busy-to-see");
}

// The noise comes from the middle of the locked store, which no guard can reach.
void lockedStore() {
    Stage@ stage = onPatrol();
    const array<Vec2>@ store = stage.level.blocks[0];
    const Vec2 place = lerp(store[0], store[2], 0.5) + randomPointWithin(Vec2(0.3, 0.3));
    const Vec2 door = stage.level.nearestFooting(place);
    const double start = stage.time;
    while (stage.wayTo(door) > 14) patrolOn(stage, start);
    makeNoise(stage, place, loud());
    const double heardAt = stage.time;
    expectGoesTo(stage, door, "the nearest place to the noise", "ignores-noise");
    while (stage.hasReached(door) && stage.time - heardAt <= rules::memorySeconds + 3) stage.step();
    const string age = "a lead that it cannot reach, and that is " + number(stage.time - heardAt, 1) + " s old";
    if (stage.hasReached(door)) stage.fail("never-forgets", "the guard still follows " + age, stage.briefing.route[0]);
    if (stage.time - heardAt < rules::memorySeconds - 1) stage.fail("forgets-early", "the guard has left " + age, door);
    expectPatrols(stage, "no-return");
}
