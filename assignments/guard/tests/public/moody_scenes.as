// Tasks 6 and 7. Each scene holds the guard to the mood that the engine works out from the same percepts.

#include "scenes.as"

const double fearMargin = 0.05; // Of dominance, on each side of a threshold, where either conduct is accepted.

void eventfulShift() {
    const array<double> ticks = {0.016, usualTick, 0.08};
    Stage@ stage = onPatrol(randomTemperament(), ticks[random::below(ticks.length())]);
    stage.checksMood = true;
    stage.tell("its mood was still its temperament, " + describe(stage.briefing.temperament));
    makeNoise(stage, pickLead(stage), faint());
    stage.wait(1);
    strike(stage);
    stage.wait(2);
    glimpse(stage, true); // Noises count even when it is too busy to go and look.
    const Vec2 place = pickLead(stage);
    makeNoise(stage, place, loud());
    makeNoise(stage, place, loud());
    stage.wait(6);
}

void strike(Stage@ stage) {
    stage.hit();
    stage.step();
    stage.tell("it was hit, which left its dominance at " + number(stage.mood.dominance));
}

void expectPace(Stage@ stage, double seconds) {
    const double end = stage.time + seconds;
    const double walkedBefore = stage.walked;
    while (stage.time < end) {
        stage.step();
        const double pace = rules::walkSpeed(fromEngine(stage.mood));
        if (stage.body.stride == 0 || isNear(stage.orders.speed, pace, 0.05)) continue;
        stage.fail("wrong-pace", "the guard should patrol at " + number(pace) + " m/s, as its arousal is " +
                                     number(stage.mood.arousal), stage.body.position);
    }
    if (stage.walked == walkedBefore) stage.fail("no-patrol", "the guard has stopped", stage.briefing.route[0]);
}

void paceFollowsArousal() {
    Mood temperament = randomTemperament();
    temperament.arousal = random::uniform(-0.9, 0.6);
    Stage@ stage = onPatrol(temperament);
    expectPace(stage, 3);
    strike(stage);
    expectPace(stage, 8);
}

// A drowsy guard misses a noise, and then notices one of the same level once a hit has woken it.
void hearingFollowsArousal() {
    Mood temperament = randomTemperament();
    temperament.arousal = random::uniform(-0.9, -0.4);
    Stage@ stage = onPatrol(temperament);
    const double decibels = rules::hearingThreshold(temperament) - 1;
    stage.tell("its threshold was " + number(rules::hearingThreshold(temperament), 1) + " dB");
    expectIgnores(stage, decibels, "wrong-threshold");
    const Vec2 place = pickLead(stage);
    strike(stage);
    stage.tell("its threshold was " + number(rules::hearingThreshold(fromEngine(stage.mood)), 1) + " dB");
    makeNoise(stage, place, decibels);
    expectGoesTo(stage, place, "the noise", "wrong-threshold");
}

void patienceFollowsPleasure() {
    for (int side = -1; side <= 1; side += 2) {
        Mood temperament = randomTemperament();
        temperament.pleasure = side * random::uniform(0.8, 0.9);
        Stage@ stage = onPatrol(temperament);
        const Vec2 place = lure(stage);
        const double due = rules::searchSeconds(fromEngine(stage.mood));
        const double stay = expectSearches(stage, place);
        if (stay >= due - 0.5 && stay <= due + 2.5) continue;
        stage.fail("wrong-patience", "the guard has stayed for " + number(stay, 1) + " s, where its mood called for " +
                                         "a search of " + number(due, 1) + " s", place);
    }
}

// Hits the guard until it is clearly afraid, and never so that it is left near the threshold.
void frighten(Stage@ stage) {
    while (stage.mood.dominance > rules::afraidBelow) {
        const double after = stage.mood.dominance + rules::hitEvent.dominance;
        if (abs(after - rules::afraidBelow) > 2 * fearMargin) {
            stage.mayCall = after < rules::afraidBelow;
            strike(stage);
        } else {
            stage.step();
        }
    }
}

// Until its dominance has risen to `until`, the guard must call for help, and run to the refuge or stay there.
void expectFlight(Stage@ stage, double until) {
    const Vec2 refuge = stage.briefing.refuge;
    const double way = stage.wayTo(refuge);
    const double start = stage.time;
    while (stage.mood.dominance < until) {
        stage.step();
        const double running = stage.time - start - reactionSeconds;
        if (running < 0) continue;
        const bool isOnCourse = stage.hasReached(refuge) || stage.wayTo(refuge) <= way + 1 - running * rules::runSpeed;
        if (isOnCourse && stage.orders.callsForHelp) continue;
        const string fault = isOnCourse ? "call for help" : "be at the refuge, or running there";
        const bool isRecovering = stage.mood.dominance > rules::afraidBelow - fearMargin && running > reactionSeconds;
        stage.fail(isRecovering ? "calms-too-soon" : "no-flight",
                   "the guard should " + fault + ", as its dominance is " + number(stage.mood.dominance), refuge);
    }
}

void expectRecovery(Stage@ stage, const string&in diagnosis) {
    expectFlight(stage, rules::calmAbove - fearMargin);
    while (stage.mood.dominance < rules::calmAbove + fearMargin) stage.step();
    stage.wait(reactionSeconds);
    if (stage.orders.callsForHelp) {
        stage.fail("stays-afraid", "the guard still calls for help, though its dominance is back to " +
                                       number(stage.mood.dominance), stage.briefing.route[0]);
    }
    stage.mayCall = false;
    expectPatrols(stage, diagnosis);
}

Mood timidTemperament() {
    Mood temperament = randomTemperament();
    temperament.dominance = random::uniform(0.12, 0.22);
    return temperament;
}

// One hit leaves a timid guard between the two thresholds, and two leave a bold one there. Neither is afraid yet.
void hitUntilAfraid() {
    for (int hits = 1; hits <= 2; hits++) {
        Mood temperament = timidTemperament();
        temperament.dominance -= (hits - 1) * rules::hitEvent.dominance;
        Stage@ stage = onPatrol(temperament);
        for (int i = 0; i < hits; i++) strike(stage);
        stage.wait(0.5);
        frighten(stage);
        expectRecovery(stage, "no-return");
    }
}

// Fear comes before the intruder in front of it and a noise on its way, and leaves it with no lead.
void fearComesFirst() {
    Stage@ stage = onPatrol(timidTemperament());
    springIntruder(stage, 0, 0);
    stage.wait(0.4);
    frighten(stage);
    expectFlight(stage, stage.mood.dominance + 0.1);
    makeNoise(stage, pickDecoy(stage, stage.briefing.refuge), loud());
    expectFlight(stage, rules::afraidBelow - fearMargin);
    vanish(stage);
    expectRecovery(stage, "lead-outlives-fear");
}
