// No named states: a list of rules in order of urgency, over a memory of times. It runs to every lead, stops as soon as
// it is within reach, and rejoins its route at the nearest point.

#include "provided/types.as"

// Solves for how far along each segment their lines meet.
bool blocks(const Wall&in wall, const Vec2&in from, const Vec2&in to) {
    const Vec2 ray = to - from;
    const Vec2 span = wall.to - wall.from;
    const double determinant = ray.cross(span);
    if (determinant == 0) return false;
    const double alongRay = (wall.from - from).cross(span) / determinant;
    const double alongWall = (wall.from - from).cross(ray) / determinant;
    return alongRay >= 0 && alongRay <= 1 && alongWall >= 0 && alongWall <= 1;
}

bool canSee(Eyes eyes, Vec2 point, array<Wall> walls) {
    for (int i = 0; i < walls.length(); i++) {
        if (blocks(walls[i], eyes.position, point)) return false;
    }
    const Vec2 gap = point - eyes.position;
    return gap.lengthSquared() <= eyes.range * eyes.range &&
           gap.normalized().dot(polar(1, eyes.heading)) >= cos(eyes.fieldOfView / 2);
}

double levelAt(Vec2 ear, Sound sound, array<Wall> walls) {
    double level = sound.level;
    const double distance = ear.distanceTo(sound.position);
    if (distance > 1) level -= rules::lossPerDoubling / log(2) * log(distance);
    for (int i = 0; i < walls.length(); i++) {
        if (blocks(walls[i], sound.position, ear)) level -= rules::lossPerWall;
    }
    return level;
}

double onScale(double axis) {
    return max(-1.0, min(1.0, axis));
}

Mood moodAfter(Mood mood, Mood event) {
    return Mood(onScale(mood.pleasure + event.pleasure), onScale(mood.arousal + event.arousal),
                onScale(mood.dominance + event.dominance));
}

Mood faded(Mood mood, Mood temperament, double halfLife, double seconds) {
    const double share = 1 - exp(-log(2) * seconds / halfLife);
    mood.pleasure += share * (temperament.pleasure - mood.pleasure);
    mood.arousal += share * (temperament.arousal - mood.arousal);
    mood.dominance += share * (temperament.dominance - mood.dominance);
    return mood;
}

Briefing post;
Mood feeling;
double now;
bool wasSeen;
bool isAfraid;
Vec2 lead;
double leadEnds; // When it goes stale, or its search is over.
bool isSearching;
int point; // -1 while it is off its route.

void startShift(Briefing briefing) {
    post = briefing;
    feeling = briefing.temperament;
    now = 0;
    leadEnds = 0;
    point = 0;
    wasSeen = false;
    isAfraid = false;
}

void takeLead(const Vec2&in place) {
    lead = place;
    leadEnds = now + rules::memorySeconds;
    isSearching = false;
}

// The events come before the fade.
void notice(const Percepts&in percepts) {
    double toBeat = rules::hearingThreshold(feeling);
    bool hasHeard = false;
    for (int i = 0; i < percepts.sounds.length(); i++) {
        if (percepts.sounds[i].level <= toBeat) continue;
        toBeat = percepts.sounds[i].level;
        takeLead(percepts.sounds[i].position);
        hasHeard = true;
    }
    if (percepts.seesIntruder) takeLead(percepts.intruder);
    if (percepts.isHit) feeling = moodAfter(feeling, rules::hitEvent);
    if (hasHeard) feeling = moodAfter(feeling, rules::noiseEvent);
    if (percepts.seesIntruder && !wasSeen) feeling = moodAfter(feeling, rules::sightingEvent);
    wasSeen = percepts.seesIntruder;
    feeling = faded(feeling, post.temperament, rules::moodHalfLife, percepts.seconds);
    if (feeling.dominance < rules::afraidBelow) isAfraid = true;
    if (feeling.dominance > rules::calmAbove) isAfraid = false;
    if (isAfraid) leadEnds = now;
}

int nearestPoint(const Vec2&in position) {
    int nearest = 0;
    for (int i = 1; i < post.route.length(); i++) {
        if (position.distanceTo(post.route[i]) < position.distanceTo(post.route[nearest])) nearest = i;
    }
    return nearest;
}

Orders think(Percepts percepts) {
    now += percepts.seconds;
    notice(percepts);
    Orders orders;
    orders.mood = feeling;
    orders.callsForHelp = isAfraid;
    if (isAfraid || now < leadEnds) {
        point = -1;
        orders.destination = isAfraid ? post.refuge : lead;
        const bool isThere = percepts.position.distanceTo(orders.destination) <= rules::reach;
        if (isThere && !isSearching) {
            isSearching = true;
            leadEnds = now + rules::searchSeconds(feeling);
        }
        orders.speed = isThere ? 0.0 : rules::runSpeed;
        orders.turnRate = -100;
        return orders;
    }
    if (point < 0) point = nearestPoint(percepts.position);
    if (percepts.position.distanceTo(post.route[point]) <= rules::reach) point = (point + 1) % post.route.length();
    orders.destination = post.route[point];
    orders.speed = rules::walkSpeed(feeling);
    return orders;
}
