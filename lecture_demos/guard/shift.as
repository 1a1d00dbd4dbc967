// The world of the demo: two bodies, and the noises that they make. The guard's mind gets percepts and nothing else.

#include "watchman.as"

const double sprintSpeed = 5.5;  // Of the intruder, in m/s.
const double sneakSpeed = 2.5;   // Any faster, and its footsteps sound.
const double footstepLevel = 40; // Decibels.
const double footstepSeconds = 0.4;
const double pebbleLevel = 65;
const double armsLength = 2;
const int64 mostSteps = 1000000; // For one tick, so that an endless loop does not freeze the window.

class Noise {
    Sound sound;
    double time;
}

class Shift {
    Level@ level = buildMuseum();
    Briefing briefing = museumBriefing();
    Mind@ mind;
    Body@ guard;
    Body@ intruder;
    Eyes eyes;
    Orders orders;
    Percepts percepts;   // The latest.
    array<Noise> noises; // Those of the last few seconds.
    Vec2 lastSeen;
    double seenAt = -INF;
    double hitAt = -INF;
    double heardLevel; // Of the latest noise.
    int hits;
    string problem; // With the guard's code. The guard then stands still.
    private AIPlayer@ player;
    private array<Sound> ringing; // Made since the guard last listened.
    private bool isHit;
    private double footstepAt;

    Shift(bool isNative, const Mood&in temperament) {
        briefing.temperament = temperament;
        @guard = Body(level, briefing.route[0], 0);
        @intruder = Body(level, Vec2(6.3, 6), PI);
        if (isNative) {
            sim::create("datablock AIPlayerData(WatchmanData) { class = \"Watchman\"; hidden = true; };");
            @player = cast<AIPlayer>(sim::create("new AIPlayer(Guard) { dataBlock = WatchmanData; };"));
            @mind = cast<Watchman>(player.behavior);
        } else {
            @mind = SubmittedMind();
            sim::limitSubmission(mostSteps);
        }
        try {
            mind.begin(level, briefing);
        } catch {
            problem = getExceptionInfo();
        }
    }

    double gap() const { return guard.position.distanceTo(intruder.position); }

    void makeNoise(const Vec2&in place, double decibels) {
        Noise noise;
        noise.sound = Sound(level.nearestFooting(place), decibels);
        noise.time = sim::time();
        noises.insertLast(noise);
        ringing.insertLast(noise.sound);
    }

    // It misses unless the guard is near, with no wall between.
    void strike() {
        if (gap() > armsLength || !level.walls.isClear(intruder.position, guard.position)) return;
        isHit = true;
        hitAt = sim::time();
        hits++;
    }

    void moveIntruder(const Vec2&in destination, double speed) {
        Orders wish;
        wish.destination = destination;
        wish.speed = speed;
        intruder.obey(wish, sim::tickSeconds);
        if (intruder.stride <= sneakSpeed * sim::tickSeconds || sim::time() < footstepAt) return;
        makeNoise(intruder.position, footstepLevel);
        footstepAt = sim::time() + footstepSeconds;
    }

    void moveGuard() {
        while (!noises.isEmpty() && noises[0].time < sim::time() - 2) noises.removeAt(0);
        if (player is null) sim::limitSubmission(mostSteps);
        aimEyes();
        if (problem.isEmpty()) consultMind();
        if (problem.isEmpty()) guard.obey(orders, sim::tickSeconds);
        aimEyes();
        if (player !is null) player.setPosition(guard.position);
        ringing.clear();
        isHit = false;
    }

    private void aimEyes() {
        eyes.position = guard.position;
        eyes.heading = guard.heading;
    }

    private void consultMind() {
        try {
            perceive();
            const Orders latest = mind.decide(percepts);
            problem = flawIn(latest);
            if (problem.isEmpty()) orders = latest;
        } catch {
            problem = getExceptionInfo();
        }
    }

    private void perceive() {
        percepts = Percepts();
        percepts.seconds = sim::tickSeconds;
        percepts.position = guard.position;
        percepts.heading = guard.heading;
        percepts.isHit = isHit;
        percepts.seesIntruder = mind.sees(eyes, intruder.position);
        if (percepts.seesIntruder) {
            percepts.intruder = intruder.position;
            lastSeen = intruder.position;
            seenAt = sim::time();
        }
        for (int i = 0; i < ringing.length(); i++) {
            heardLevel = mind.hears(guard.position, ringing[i]);
            percepts.sounds.insertLast(Sound(ringing[i].position, heardLevel));
        }
    }
}
