// One person: how a mood changes the way that they move, and how they walk a path.

#include "common/ai/formation.as"
#include "site.as"

const pad::Mood neutral(0, 0, 0);

class Footpath {
    formation::Track@ track;
    double width; // Metres.
    bool isLoop;

    // A stroke that ends within its own width of where it began is a loop.
    Footpath(const array<Vec2>&in stroke, double width, const Site@ site) {
        this.width = width;
        array<Vec2> points = stroke;
        isLoop = points[0].distanceTo(points.last()) < width && formation::Track(points).length() > 3 * width;
        if (isLoop) site.extend(points, stroke[0]);
        @track = formation::Track(points);
    }

    double distanceTo(const Vec2&in place) const { return track.pointAt(track.nearestTo(place)).distanceTo(place); }
}

class Person {
    int agent; // The number in the crowd.
    Vec2 position;
    Vec2 home;    // With no path, they keep near it.
    Vec2 company; // The direction of those nearby; zero when alone.
    double facing;
    bool isSeated;
    pad::Mood mood;
    Footpath@ path;
    formation::Member@ marcher; // Null unless they are in the band.
    private double along;       // Metres along the path.
    private double lane;        // From 0 at the path's right edge to 1 at its left.
    private int way;            // 1 towards the path's end, and -1 towards its start.
    private double whim;        // The direction of their stroll.

    double moodStrength() const { return mood.distanceTo(neutral); }

    void take(Footpath@ path) {
        @this.path = path;
        along = path.track.nearestTo(position);
        lane = random::uniform();
        way = path.isLoop || random::chance(0.5) ? 1 : -1;
        isSeated = false;
    }

    void leavePath() {
        @path = null;
        home = position;
    }

    // Arousal sets the pace, pleasure draws them to others or drives them off, and the less dominant waver more.
    Vec2 wantedVelocity(double seconds, const Site@ site) {
        const double walkingSpeed = 1.1; // m/s, in a neutral mood.
        const double speed = walkingSpeed * pow(2.5, mood.arousal);
        whim += random::normal(0, pow(4, -mood.dominance) * sqrt(seconds));
        const double rousing = 0.3; // The arousal that gets someone out of their seat.
        if (isSeated && mood.arousal < rousing) return (home - position).limited(speed);
        if (path !is null) return (alongPath(site) + polar(0.2 * max(0.0, -mood.dominance), whim)) * speed;
        const double leash = 3; // Metres from home at which its pull matches a whim.
        return (polar(1, whim) + (home - position) / leash + company * mood.pleasure).limited(1) * (speed / 2);
    }

    // They chase a point that keeps a little ahead in their lane. On a two-way path they keep to the right.
    private Vec2 alongPath(const Site@ site) {
        const double lookAhead = 1.2;
        const double halfWidth = max(path.width / 2 - bodyRadius, 0.0);
        const double left = halfWidth * (path.isLoop ? 2 * lane - 1 : (lane - 1) * way);
        Vec2 target = path.track.beside(along, left, lookAhead);
        if (!site.hasRoomAt(target) || !site.walls.isClear(position, target)) target = path.track.pointAt(along);
        if (target.distanceTo(position) < lookAhead) advance(lookAhead / 4);
        return (target - position).normalized();
    }

    private void advance(double stride) {
        const double length = path.track.length();
        along += way * stride;
        if (along >= 0 && along <= length) return;
        along = path.isLoop ? 0.0 : clamp(along, 0.0, length);
        if (!path.isLoop) way = -way;
    }
}
