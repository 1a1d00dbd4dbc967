// Eyes, ears and a nose. Each returns a Percept for a Memory, or null when it senses nothing.

#include "memory.as"

namespace perception {

class Eyes {
    double range = 10;           // Metres.
    double fieldOfView = PI / 2; // The cone's whole width.
    double noise = 0.02;         // The deviation on each axis, in metres for each metre of distance.
    double trust = 1;            // The confidence of its percepts.

    Percept@ look(const geo::Walls@ walls, const Vec2&in eye, double heading, const Vec2&in thing) const {
        if (!sense::sees(walls, eye, heading, fieldOfView, range, thing)) return null;
        return Percept(sight, blurred(thing, noise, eye.distanceTo(thing)), trust);
    }

    // The outline of all that it sees, to draw.
    array<Vec2>@ area(const geo::Walls@ walls, const Vec2&in eye, double heading) const {
        return sense::sightArea(walls, eye, heading, fieldOfView, range);
    }
}

// One noise, which any number of ears can listen to. Its loudness is 1 at the source, and falls evenly to 0 at `range`
// metres by the shortest way round the walls. That is how decibels fall in a medium that absorbs sound.
class Sound {
    Vec2 source;
    double range;
    sense::InfluenceMap@ loudness;

    Sound(const nav::Tiling@ squares, const Vec2&in source, double range) {
        if (!(range > 0 && isFinite(range))) throw("a sound's range must be finite and above 0 metres, not " + range);
        this.source = source;
        this.range = range;
        @loudness = sense::InfluenceMap(squares);
        loudness.radiate(source, 1, range);
    }
}

class Ears {
    double threshold = 0; // It hears what is louder than this.
    double noise = 0.1;   // The deviation on each axis, in metres for each metre that the sound has come.
    double trust = 0.7;

    Percept@ listen(const Sound@ sound, const Vec2&in ear) const {
        if (!isAbove(sound.loudness.at(ear), threshold)) return null;
        const double traveled = (1 - sound.loudness.at(ear)) * sound.range;
        return Percept(hearing, blurred(sound.source, noise, traveled), trust);
    }

    // The way from which it arrives, which is the doorway if the source is behind a wall. It is zero in silence.
    Vec2 bearingOf(const Sound@ sound, const Vec2&in ear) const {
        return isAbove(sound.loudness.at(ear), threshold) ? sound.loudness.gradientAt(ear).normalized() : Vec2();
    }
}

// The smell of one thing. Older scent has spread and faded more, so a trail laid at a steady pace is strongest at its
// fresh end. Dawdling leaves a pool, which holds a tracker for a while.
class Scent {
    double diffusivity = 0.1; // In m²/s.
    double halfLife = 4;      // Seconds.
    sense::InfluenceMap@ strength;

    Scent(const nav::Tiling@ squares) { @strength = sense::InfluenceMap(squares); }

    // Each second leaves one unit.
    void leave(const Vec2&in where, double seconds) { strength.add(where, seconds); }

    void age(double seconds) {
        strength.diffuse(diffusivity, seconds);
        strength.fade(halfLife, seconds);
    }
}

class Nose {
    double threshold = 0.002; // It smells more than this many units in a square.
    double reach = 1.5;       // Metres within which it casts about.
    double noise = 0.1;       // The deviation on each axis, in metres for each metre of its reach.
    double trust = 0.4;

    // A nose cannot tell where the thing is, only where to go next: its percept is the strongest spot within reach.
    Percept@ sniff(const Scent@ scent, const Vec2&in nose) const {
        if (!(reach > 0 && isFinite(reach))) throw("a nose's reach must be finite and above 0 metres, not " + reach);
        if (!isAbove(scent.strength.at(nose), threshold)) return null;
        return Percept(smell, blurred(strongestNear(scent.strength, nose), noise, reach), trust);
    }

    // The slope underfoot alone would strand it on each small bump of the trail.
    private Vec2 strongestNear(const sense::InfluenceMap@ strength, const Vec2&in nose) const {
        const int rays = 16;
        const double step = 0.25; // Metres.
        Vec2 strongest = nose;
        double most = strength.at(nose);
        for (int ray = 0; ray < rays; ray++) {
            for (double distance = step; distance <= reach; distance += step) {
                const Vec2 spot = nose + polar(distance, 2 * PI * ray / rays);
                const double here = strength.at(spot);
                if (here == 0) break; // A wall, or the end of the scent.
                if (here <= most) continue;
                most = here;
                strongest = spot;
            }
        }
        return strongest;
    }
}

Vec2 blurred(const Vec2&in point, double noise, double distance) {
    if (!(noise >= 0 && isFinite(noise))) throw("a sense's noise must be finite and 0 or more, not " + noise);
    const double across = random::normal();
    const double up = random::normal();
    return point + Vec2(across, up) * (noise * distance);
}

bool isAbove(double stimulus, double threshold) {
    if (!(threshold >= 0)) throw("a sense's threshold must be 0 or more, not " + threshold);
    return stimulus > threshold;
}

}
