// The guard. README.md describes each task, and `fulcrum check` tests it.
//
// Units are metres, seconds and radians. provided/types.as declares the types, and the figures in rules::.

#include "provided/types.as"

// BEGIN SOLUTION
// Whether a and b are on opposite sides of the endless line through `from` and `to`.
bool straddles(const Vec2&in a, const Vec2&in b, const Vec2&in from, const Vec2&in to) {
    const Vec2 along = to - from;
    return along.cross(a - from) * along.cross(b - from) < 0;
}

int wallsBetween(const Vec2&in a, const Vec2&in b, const array<Wall>&in walls) {
    int count = 0;
    for (int i = 0; i < walls.length(); i++) {
        if (straddles(a, b, walls[i].from, walls[i].to) && straddles(walls[i].from, walls[i].to, a, b)) count++;
    }
    return count;
}

// END SOLUTION
// Task 1. Whether the point is in range, in the cone, and not behind a wall.
bool canSee(Eyes eyes, Vec2 point, array<Wall> walls) {
    // BEGIN SOLUTION
    // STARTER: return false;
    const Vec2 toPoint = point - eyes.position;
    if (toPoint.length() > eyes.range) return false;
    if (abs(wrapAngle(toPoint.angle() - eyes.heading)) > eyes.fieldOfView / 2) return false;
    return wallsBetween(eyes.position, point, walls) == 0;
    // END SOLUTION
}

// Task 2. The level of the sound at the ear, in decibels.
double levelAt(Vec2 ear, Sound sound, array<Wall> walls) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    const double doublings = log(max(1.0, ear.distanceTo(sound.position))) / log(2);
    const int muffling = wallsBetween(ear, sound.position, walls);
    return sound.level - rules::lossPerDoubling * doublings - rules::lossPerWall * muffling;
    // END SOLUTION
}

// Task 3. The mood just after an event.
Mood moodAfter(Mood mood, Mood event) {
    // BEGIN SOLUTION
    // STARTER: return Mood(0, 0, 0);
    return Mood(clamp(mood.pleasure + event.pleasure, -1.0, 1.0), clamp(mood.arousal + event.arousal, -1.0, 1.0),
                clamp(mood.dominance + event.dominance, -1.0, 1.0));
    // END SOLUTION
}

// Task 3. The mood after that many seconds in which nothing happens.
Mood faded(Mood mood, Mood temperament, double halfLife, double seconds) {
    // BEGIN SOLUTION
    // STARTER: return Mood(0, 0, 0);
    const double kept = pow(0.5, seconds / halfLife);
    return Mood(lerp(temperament.pleasure, mood.pleasure, kept), lerp(temperament.arousal, mood.arousal, kept),
                lerp(temperament.dominance, mood.dominance, kept));
    // END SOLUTION
}

// BEGIN SOLUTION
enum State { patrol, investigate, chase, search, flee }
const array<string> stateNames = {"Patrol", "Investigate", "Chase", "Search", "Flee"};

const double arrivalRadius = 0.3; // Well inside rules::reach.
const double searchTurnRate = 2;  // All round, even in the shortest search.

// END SOLUTION
// Tasks 4 to 7. A new one is made for each shift, so its members are all that it remembers.
class Guard {
    Briefing briefing;
    // BEGIN SOLUTION
    // STARTER: // Add your state, memory and mood here.
    private State state = patrol;
    private double secondsInState;
    private int nextPoint;
    private Vec2 lead;
    private bool sawIntruder; // In the tick before.
    private Mood mood;
    // END SOLUTION

    Guard(const Briefing&in briefing) {
        this.briefing = briefing;
        // BEGIN SOLUTION
        mood = briefing.temperament;
        // END SOLUTION
    }

    Orders think(const Percepts&in percepts) {
        // BEGIN SOLUTION
        // STARTER: Orders orders; // All zero, so it stands still.
        // STARTER: orders.state = "Idle";
        // STARTER: return orders;
        secondsInState += percepts.seconds;
        mood = faded(mood, briefing.temperament, rules::moodHalfLife, percepts.seconds);
        const Sound@ noise = loudestNoticed(percepts.sounds);
        feel(percepts, noise !is null);
        decide(percepts, noise);
        return act(percepts);
        // END SOLUTION
    }
    // BEGIN SOLUTION

    // Null if all are too faint.
    private const Sound@ loudestNoticed(const array<Sound>&in sounds) const {
        const Sound@ loudest;
        for (int i = 0; i < sounds.length(); i++) {
            if (sounds[i].level < rules::hearingThreshold(mood)) continue;
            if (loudest is null || sounds[i].level > loudest.level) @loudest = sounds[i];
        }
        return loudest;
    }

    private void feel(const Percepts&in percepts, bool noticesNoise) {
        if (noticesNoise) mood = moodAfter(mood, rules::noiseEvent);
        if (percepts.seesIntruder && !sawIntruder) mood = moodAfter(mood, rules::sightingEvent);
        if (percepts.isHit) mood = moodAfter(mood, rules::hitEvent);
        sawIntruder = percepts.seesIntruder;
    }

    // First the transitions that leave any state, most urgent first; then each state's own.
    private void decide(const Percepts&in percepts, const Sound@ noise) {
        if (mood.dominance < (state == flee ? rules::calmAbove : rules::afraidBelow)) enter(flee);
        else if (percepts.seesIntruder) follow(percepts.intruder, chase);
        else if (noise !is null) follow(noise.position, investigate);
        else if (state == flee) enter(patrol);
        else if (state == chase) enter(investigate);
        else if (state == investigate && percepts.position.distanceTo(lead) < arrivalRadius) enter(search);
        else if (state == investigate && secondsInState > rules::memorySeconds) enter(patrol);
        else if (state == search && secondsInState > rules::searchSeconds(mood)) enter(patrol);
    }

    private void follow(const Vec2&in place, State how) {
        lead = place;
        enter(how);
    }

    private void enter(State next) {
        state = next;
        secondsInState = 0;
    }

    private Orders act(const Percepts&in percepts) {
        Orders orders;
        orders.state = stateNames[state];
        orders.mood = mood;
        orders.speed = state == chase || state == flee ? rules::runSpeed : rules::walkSpeed(mood);
        orders.callsForHelp = state == flee;
        if (state == search) orders.turnRate = searchTurnRate;
        if (state == patrol) orders.destination = pointAhead(percepts.position);
        else orders.destination = state == flee ? briefing.refuge : lead;
        return orders;
    }

    private Vec2 pointAhead(const Vec2&in position) {
        if (position.distanceTo(briefing.route[nextPoint]) < arrivalRadius) {
            nextPoint = (nextPoint + 1) % briefing.route.length();
        }
        return briefing.route[nextPoint];
    }
    // END SOLUTION
}

// The tests call startShift at the start of each scene, and then think in every tick. You need not change either.
Guard@ guard;

void startShift(Briefing briefing) {
    @guard = Guard(briefing);
}

Orders think(Percepts percepts) {
    return guard.think(percepts);
}
