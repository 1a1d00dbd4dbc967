// What a character believes about the things that it has sensed, which is all that a fair opponent may act on.

namespace perception {

enum Sense { sight, hearing, smell }

// What one sense reports.
class Percept {
    Sense how;
    Vec2 where;        // With the sense's noise, so it may be in a wall.
    double confidence; // From 0 to 1, when it was fresh.
    double when;       // In seconds. A Memory sets it on its own copy.

    Percept(Sense how, const Vec2&in where, double confidence) {
        if (!(confidence >= 0 && confidence <= 1)) throw("a confidence must be from 0 to 1, not " + confidence);
        if (!where.isFinite()) throw("a percept's place must be finite");
        this.how = how;
        this.where = where;
        this.confidence = confidence;
    }
}

// One percept for each thing. A thing is any number, such as an object's id, and `now` is usually sim::time().
class Memory {
    double halfLife = 4;       // Seconds in which confidence halves.
    double forgetBelow = 0.05; // A thing with less confidence than this is forgotten.
    private Dictionary<int, Percept@> percepts;

    // Returns whether it was kept. Null, for nothing sensed, is not; nor is what is less sure than the memory still
    // is, so a vague noise does not displace the sighting of a moment ago.
    bool note(int thing, const Percept@ percept, double now) {
        if (percept is null || percept.confidence < confidenceIn(thing, now)) return false;
        Percept@ kept = Percept(percept.how, percept.where, percept.confidence);
        kept.when = now;
        percepts.set(thing, kept);
        return true;
    }

    // 0 for a thing that was never sensed, or is forgotten.
    double confidenceIn(int thing, double now) const {
        if (!(halfLife > 0)) throw("a memory's half-life must be above 0 seconds, not " + halfLife);
        if (!percepts.contains(thing)) return 0;
        const Percept@ percept = percepts.get(thing);
        if (!(now >= percept.when)) throw("the time " + now + " is before the percept of time " + percept.when);
        const double confidence = percept.confidence * pow(0.5, (now - percept.when) / halfLife);
        return confidence < forgetBelow ? 0.0 : confidence;
    }

    // Null for such a thing.
    const Percept@ recall(int thing, double now) const {
        if (confidenceIn(thing, now) == 0) return null;
        return percepts.get(thing);
    }

    // All that it still remembers, in the order in which they were first sensed.
    array<int>@ things(double now) const {
        const array<int>@ all = percepts.keys();
        array<int> remembered;
        for (int i = 0; i < all.length(); i++) {
            if (confidenceIn(all[i], now) > 0) remembered.insertLast(all[i]);
        }
        return remembered;
    }

    void forget(int thing) { percepts.remove(thing); }
}

}
