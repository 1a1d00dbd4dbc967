// A class for each state. This guard has mannerisms: it pauses to glance about at each point of its route, aims ahead
// of a running intruder, paces as it searches, and always rejoins its route at the first point.

#include "provided/types.as"

// Turns the picture so that the line of sight is the x axis, and finds where each wall meets it.
int crossings(const Vec2&in from, const Vec2&in to, const array<Wall>&in walls) {
    const double bearing = (to - from).angle();
    int count = 0;
    for (int i = 0; i < walls.length(); i++) {
        const Vec2 a = (walls[i].from - from).rotated(-bearing);
        const Vec2 b = (walls[i].to - from).rotated(-bearing);
        if ((a.y > 0) == (b.y > 0)) continue;
        const double x = lerp(a.x, b.x, a.y / (a.y - b.y));
        if (x > 0 && x < from.distanceTo(to)) count++;
    }
    return count;
}

bool canSee(Eyes eyes, Vec2 point, array<Wall> walls) {
    const Vec2 local = (point - eyes.position).rotated(-eyes.heading);
    return local.length() <= eyes.range && 2 * abs(local.angle()) <= eyes.fieldOfView &&
           crossings(eyes.position, point, walls) == 0;
}

double levelAt(Vec2 ear, Sound sound, array<Wall> walls) {
    const double distance = max(1.0, ear.distanceTo(sound.position));
    return sound.level + rules::lossPerDoubling * log(distance) / log(0.5) -
           rules::lossPerWall * crossings(ear, sound.position, walls);
}

Mood moodAfter(Mood mood, Mood event) {
    mood.pleasure = clamp(mood.pleasure + event.pleasure, -1.0, 1.0);
    mood.arousal = clamp(mood.arousal + event.arousal, -1.0, 1.0);
    mood.dominance = clamp(mood.dominance + event.dominance, -1.0, 1.0);
    return mood;
}

Mood faded(Mood mood, Mood temperament, double halfLife, double seconds) {
    const double share = 1 - pow(2, -seconds / halfLife);
    return moodAfter(mood, Mood(share * (temperament.pleasure - mood.pleasure),
                                share * (temperament.arousal - mood.arousal),
                                share * (temperament.dominance - mood.dominance)));
}

Briefing post;
Mood feeling;
bool wasSeen;
State@ current;

abstract class State {
    double age;

    // Fills in the orders, and returns the state for the next tick.
    State@ run(const Percepts&in percepts, Orders@ orders) { return this; }
}

class Patrol : State {
    private int point;
    private double pause;

    State@ run(const Percepts&in percepts, Orders@ orders) override {
        if (percepts.position.distanceTo(post.route[point]) < 0.01) {
            point = (point + 1) % post.route.length();
            pause = 1;
        }
        pause -= percepts.seconds;
        orders.destination = post.route[point];
        orders.speed = pause > 0 ? 0.0 : rules::walkSpeed(feeling);
        orders.turnRate = 3;
        return this;
    }
}

class Approach : State {
    Vec2 lead;

    Approach(const Vec2&in lead) { this.lead = lead; }

    State@ run(const Percepts&in percepts, Orders@ orders) override {
        orders.destination = lead;
        orders.speed = 1.05;
        if (percepts.position.distanceTo(lead) < 0.7) return Search(lead);
        if (age > rules::memorySeconds) return Patrol();
        return this;
    }
}

class Chase : State {
    private Vec2 lastSeen;

    Chase(const Vec2&in place) { lastSeen = place; }

    State@ run(const Percepts&in percepts, Orders@ orders) override {
        if (!percepts.seesIntruder) return Approach(lastSeen);
        const Vec2 velocity = (percepts.intruder - lastSeen) / percepts.seconds;
        lastSeen = percepts.intruder;
        orders.destination = lastSeen + velocity * 0.2;
        orders.speed = rules::runSpeed;
        return this;
    }
}

// It walks in a small circle, which turns its eyes all round.
class Search : State {
    private Vec2 center;

    Search(const Vec2&in center) { this.center = center; }

    State@ run(const Percepts&in percepts, Orders@ orders) override {
        orders.destination = center + polar(0.4, 3 * age);
        orders.speed = 1.5;
        if (age > rules::searchSeconds(feeling)) return Patrol();
        return this;
    }
}

class Flee : State {
    State@ run(const Percepts&in percepts, Orders@ orders) override {
        if (feeling.dominance > rules::calmAbove) return Patrol();
        orders.destination = post.refuge;
        orders.speed = rules::runSpeed;
        orders.callsForHelp = true;
        return this;
    }
}

void startShift(Briefing briefing) {
    post = briefing;
    feeling = briefing.temperament;
    wasSeen = false;
    @current = Patrol();
}

void interrupt(const Percepts&in percepts, bool hasHeard) {
    if (cast<Flee>(current) !is null) return;
    if (feeling.dominance < rules::afraidBelow) @current = Flee();
    else if (hasHeard && !percepts.seesIntruder) @current = Approach(percepts.sounds[0].position);
    else if (percepts.seesIntruder && cast<Chase>(current) is null) @current = Chase(percepts.intruder);
}

Orders think(Percepts percepts) {
    feeling = faded(feeling, post.temperament, rules::moodHalfLife, percepts.seconds);
    percepts.sounds.sort(function(a, b) { return a.level > b.level; });
    const bool hasHeard = !percepts.sounds.isEmpty() && percepts.sounds[0].level >= rules::hearingThreshold(feeling);
    Orders orders;
    orders.mood = feeling;
    if (hasHeard) orders.mood = moodAfter(orders.mood, rules::noiseEvent);
    if (percepts.isHit) orders.mood = moodAfter(orders.mood, rules::hitEvent);
    if (percepts.seesIntruder && !wasSeen) orders.mood = moodAfter(orders.mood, rules::sightingEvent);
    wasSeen = percepts.seesIntruder;
    feeling = orders.mood;
    interrupt(percepts, hasHeard);
    current.age += percepts.seconds;
    @current = current.run(percepts, orders);
    return orders;
}
