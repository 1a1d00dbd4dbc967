// Plays a scene, a tick at a time: works out what the guard perceives, asks it for orders, and moves its body.
// The intruder and the level stay here. The submission gets a copy of its percepts and nothing else.

#include "yard.as"

import void startShift(Briefing briefing) from "submission";
import Orders think(Percepts percepts) from "submission";

const double usualTick = 0.032;
const double fieldOfView = 2;
const double sightRange = 8;
const double secondsPerFrame = 0.1; // Of a replay.
const int longestReplay = 300;      // Frames.

class Intruder {
    bool isPresent;
    Vec2 position;
    Vec2 goal; // It goes straight there.
    double speed;
}

class Moment {
    double time;
    Eyes eyes;
    bool seesIntruder;
    Intruder intruder;
    Orders orders;
}

class Noise {
    double time;
    Sound sound;
}

class Stage {
    Level@ level;
    Briefing briefing;
    Body@ body;
    Intruder intruder;
    Orders orders; // The latest.
    double tick;
    double time;
    double walked;      // Metres, in all.
    double secondsSeen; // Without a break; 0 while the intruder is out of sight.
    Vec2 lastSeen;
    pad::Mood mood;   // What the guard should feel.
    bool checksMood;  // Only from task 6 on.
    bool mayCall;     // For help.
    string story;     // What has happened so far, for a message.
    string soleCause; // If it is set, the diagnosis of any failure.
    private Percepts coming;
    private bool isStartled;
    private array<Moment> moments;
    private array<Noise> noises;

    Stage(const Mood&in temperament, double tick = usualTick) {
        this.tick = tick;
        @level = randomLevel();
        briefing = randomBriefing(temperament);
        @body = Body(level, briefing.route[0], (briefing.route[1] - briefing.route[0]).angle());
        mood = toEngine(temperament);
        startShift(briefing);
    }

    double distanceTo(const Vec2&in place) const { return body.position.distanceTo(place); }
    double wayTo(const Vec2&in place) const { return level.way(body.position, place).length; }
    bool hasReached(const Vec2&in place) const { return distanceTo(place) <= rules::reach + formulaTolerance; }

    bool seesIntruder() const {
        return intruder.isPresent &&
               sense::sees(level.walls, body.position, body.heading, fieldOfView, sightRange, intruder.position);
    }

    void tell(const string&in event) { story += " At " + number(time, 1) + " s " + event + "."; }

    // It reaches the guard in the next tick. Scenes keep its level well clear of the threshold.
    void sound(const Vec2&in place, double decibels) {
        coming.sounds.insertAt(random::between(0, coming.sounds.length()), Sound(place, decibels));
        isStartled = isStartled || decibels > rules::hearingThreshold(fromEngine(mood));
        noises.resize(noises.length() + 1);
        noises.last().time = time;
        noises.last().sound = Sound(place, decibels);
    }

    void hit() { coming.isHit = true; }

    void step() {
        perceive();
        orders = think(coming);
        const string flaw = flawIn(orders);
        if (!flaw.isEmpty()) fail("impossible-orders", flaw, body.position);
        body.obey(orders, tick);
        if (intruder.isPresent) intruder.position += (intruder.goal - intruder.position).limited(intruder.speed * tick);
        walked += body.stride;
        time += tick;
        if (time >= moments.length() * secondsPerFrame) remember();
        if (orders.callsForHelp && !mayCall) {
            fail("false-alarm", "the guard calls for help, with a dominance of " + number(mood.dominance),
                 body.position);
        }
        if (checksMood && !isNear(orders.mood, fromEngine(mood), 0.05)) {
            fail("wrong-mood", "orders.mood is " + describe(orders.mood) + ", and should be " +
                                   describe(fromEngine(mood)), body.position);
        }
        coming.sounds.clear();
        coming.isHit = false;
        isStartled = false;
    }

    void wait(double seconds) {
        const double end = time + seconds;
        while (time < end) step();
    }

    // Ends the test, with a replay. `place` is where the guard ought to be.
    void fail(const string&in diagnosis, const string&in words, const Vec2&in place) {
        remember();
        test::picture(sketch(place));
        if (draw::isWatched()) replay(place);
        test::fail(soleCause.isEmpty() ? diagnosis : soleCause,
                   "at " + number(time, 1) + " s " + words + ". It is at " + describe(body.position) + " in state \"" +
                       figures::shortName(orders.state) + "\", ordered to " + describe(orders.destination) + " at " +
                       number(orders.speed) + " m/s. Ticks last " + tick + " s." + story);
    }

    private void perceive() {
        coming.seconds = tick;
        coming.position = body.position;
        coming.heading = body.heading;
        coming.seesIntruder = seesIntruder();
        coming.intruder = coming.seesIntruder ? intruder.position : Vec2();
        if (coming.seesIntruder) lastSeen = intruder.position;
        secondsSeen = coming.seesIntruder ? secondsSeen + tick : 0.0;
        mood = mood.faded(toEngine(briefing.temperament), rules::moodHalfLife, tick);
        if (isStartled) mood = mood.after(toEngine(rules::noiseEvent));
        if (secondsSeen == tick) mood = mood.after(toEngine(rules::sightingEvent));
        if (coming.isHit) mood = mood.after(toEngine(rules::hitEvent));
    }

    private void remember() {
        Moment moment;
        moment.time = time;
        moment.eyes = Eyes(body.position, body.heading, fieldOfView, sightRange);
        moment.seesIntruder = secondsSeen > 0;
        moment.intruder = intruder;
        moment.orders = orders;
        moment.orders.state = figures::shortName(orders.state);
        moments.insertLast(moment);
    }

    private string sketch(const Vec2&in place) const {
        Sketch sketch(level);
        for (int i = 0; i < moments.length(); i++) sketch.mark(moments[i].eyes.position, ".");
        for (int i = 0; i < briefing.route.length(); i++) sketch.mark(briefing.route[i], "" + i);
        sketch.mark(briefing.refuge, "R");
        for (int i = 0; i < noises.length(); i++) sketch.mark(noises[i].sound.position, "n");
        sketch.mark(place, "X");
        if (intruder.isPresent) sketch.mark(intruder.position, "I");
        sketch.mark(body.position, "G");
        return sketch.lines() + "G guard  . its trail  X where it should be  I intruder  n noise  R refuge  0-5 route";
    }

    private void replay(const Vec2&in place) const {
        draw::focus(level.corner * -1.05, level.corner * 1.05);
        draw::beginLayer("level", -1);
        figures::level(level, briefing);
        draw::endLayer();
        array<Vec2> trail;
        for (int i = max(0, moments.length() - longestReplay); i < moments.length(); i++) {
            trail.insertLast(moments[i].eyes.position);
            draw::path(trail, draw::blue.faded(0.5));
            drawMoment(moments[i]);
            if (i + 1 < moments.length()) test::frame(secondsPerFrame);
        }
        if (place == body.position) return;
        level.way(body.position, place).draw(draw::green);
        figures::cross(place, "it should be here", draw::green);
    }

    private void drawMoment(const Moment&in moment) const {
        figures::sight(level, moment.eyes, moment.seesIntruder);
        for (int i = 0; i < noises.length(); i++) {
            figures::noise(noises[i].sound.position, moment.time - noises[i].time, noises[i].sound.level / 25,
                           draw::orange);
        }
        if (moment.intruder.isPresent) draw::circle(moment.intruder.position, bodyRadius, draw::red);
        figures::guard(moment.eyes, moment.orders);
    }
}
