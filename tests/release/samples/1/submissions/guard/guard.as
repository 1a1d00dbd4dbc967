// Written from the handout alone. It has flags and timers in place of named states, walks to a lead no faster than it
// must, and makes one slow turn in a search, whose length follows its mood from tick to tick.

#include "provided/types.as"

bool hasEndsEitherSide(const Vec2&in a, const Vec2&in b, const Vec2&in lineFrom, const Vec2&in lineTo) {
    Vec2 line = lineTo - lineFrom;
    return line.cross(a - lineFrom) * line.cross(b - lineFrom) < 0;
}

int wallsBetween(const Vec2&in a, const Vec2&in b, const array<Wall>&in walls) {
    int count = 0;
    for (int i = 0; i < walls.length(); i++) {
        Wall wall = walls[i];
        if (hasEndsEitherSide(a, b, wall.from, wall.to) && hasEndsEitherSide(wall.from, wall.to, a, b)) count++;
    }
    return count;
}

bool canSee(Eyes eyes, Vec2 point, array<Wall> walls) {
    Vec2 gap = point - eyes.position;
    if (gap.length() > eyes.range) return false;
    if (abs(wrapAngle(gap.angle() - eyes.heading)) > eyes.fieldOfView / 2) return false;
    return wallsBetween(eyes.position, point, walls) == 0;
}

double levelAt(Vec2 ear, Sound sound, array<Wall> walls) {
    double doublings = log(max(1, ear.distanceTo(sound.position))) / log(2);
    int wallCount = wallsBetween(ear, sound.position, walls);
    return sound.level - rules::lossPerDoubling * doublings - rules::lossPerWall * wallCount;
}

Mood moodAfter(Mood mood, Mood event) {
    return Mood(clamp(mood.pleasure + event.pleasure, -1, 1),
                clamp(mood.arousal + event.arousal, -1, 1),
                clamp(mood.dominance + event.dominance, -1, 1));
}

Mood faded(Mood mood, Mood temperament, double halfLife, double seconds) {
    double left = pow(0.5, seconds / halfLife);
    return Mood(temperament.pleasure + (mood.pleasure - temperament.pleasure) * left,
                temperament.arousal + (mood.arousal - temperament.arousal) * left,
                temperament.dominance + (mood.dominance - temperament.dominance) * left);
}

const double leadSpeed = 1.5; // m/s

class Guard {
    Briefing briefing;
    Mood mood;
    bool isAfraid;
    bool sawIntruder;
    int nextPoint;
    bool isOffRoute;

    bool hasLead;
    Vec2 lead;
    double leadAge;
    bool isSearching;
    double searchedFor;

    Guard(const Briefing&in briefing) {
        this.briefing = briefing;
        mood = briefing.temperament;
    }

    Orders think(const Percepts&in percepts) {
        mood = faded(mood, briefing.temperament, rules::moodHalfLife, percepts.seconds);
        int noise = loudestNoticed(percepts.sounds);
        feel(percepts, noise >= 0);

        if (isAfraid) hasLead = false;
        else if (percepts.seesIntruder) takeLead(percepts.intruder);
        else if (noise >= 0) takeLead(percepts.sounds[noise].position);
        else if (hasLead) ageLead(percepts);

        if (isAfraid || hasLead) isOffRoute = true;
        if (isAfraid) return going("Flee", briefing.refuge, rules::runSpeed);
        if (percepts.seesIntruder) return going("Chase", lead, rules::runSpeed);
        if (!hasLead) return patrolling(percepts.position);
        if (!isSearching) return going("Investigate", lead, leadSpeed);

        Orders orders = going("Search", lead, 0);
        orders.turnRate = 2 * PI / rules::searchSeconds(mood);
        return orders;
    }

    // Its index, or -1 if the guard notices none.
    int loudestNoticed(const array<Sound>&in sounds) {
        int best = -1;
        for (int i = 0; i < sounds.length(); i++) {
            if (sounds[i].level < rules::hearingThreshold(mood)) continue;
            if (best < 0 || sounds[i].level > sounds[best].level) best = i;
        }
        return best;
    }

    void feel(const Percepts&in percepts, bool noticesNoise) {
        if (noticesNoise) mood = moodAfter(mood, rules::noiseEvent);
        if (percepts.seesIntruder && !sawIntruder) mood = moodAfter(mood, rules::sightingEvent);
        if (percepts.isHit) mood = moodAfter(mood, rules::hitEvent);
        sawIntruder = percepts.seesIntruder;

        if (mood.dominance < rules::afraidBelow) isAfraid = true;
        if (mood.dominance > rules::calmAbove) isAfraid = false;
    }

    void takeLead(const Vec2&in place) {
        hasLead = true;
        lead = place;
        leadAge = 0;
        isSearching = false;
        searchedFor = 0;
    }

    void ageLead(const Percepts&in percepts) {
        leadAge += percepts.seconds;
        if (percepts.position.distanceTo(lead) <= rules::reach) isSearching = true;
        if (isSearching) searchedFor += percepts.seconds;
        hasLead = isSearching ? searchedFor < rules::searchSeconds(mood) : leadAge < rules::memorySeconds;
    }

    Orders patrolling(const Vec2&in position) {
        if (isOffRoute) nextPoint = nearestPoint(position);
        isOffRoute = false;
        if (position.distanceTo(briefing.route[nextPoint]) <= rules::reach) {
            nextPoint = (nextPoint + 1) % briefing.route.length();
        }
        return going("Patrol", briefing.route[nextPoint], rules::walkSpeed(mood));
    }

    int nearestPoint(const Vec2&in position) {
        int best = 0;
        for (int i = 1; i < briefing.route.length(); i++) {
            if (position.distanceTo(briefing.route[i]) < position.distanceTo(briefing.route[best])) best = i;
        }
        return best;
    }

    Orders going(const string&in state, const Vec2&in destination, double speed) {
        Orders orders;
        orders.state = state;
        orders.destination = destination;
        orders.speed = speed;
        orders.callsForHelp = isAfraid;
        orders.mood = mood;
        return orders;
    }
}

Guard@ guard;

void startShift(Briefing briefing) {
    @guard = Guard(briefing);
}

Orders think(Percepts percepts) {
    return guard.think(percepts);
}
