// Keeps count of touches, and of who heard of them. Hearing is known only from the engine's callbacks.

#include "things.as"

// One body's part in a touch.
class Side {
    SimObject@ body;
    Kind kind; // When the touch began.
    bool hasHeard;

    Side(SimObject@ body) {
        @this.body = body;
        kind = kindOf(body);
    }
}

class Touch {
    Side@ a;
    Side@ b;
    Vec2 where;
    double time = sim::time();

    Touch(SimObject@ first, SimObject@ second) {
        @a = Side(first);
        @b = Side(second);
        where = lerp(first.position, second.position, 0.5);
    }

    double age() const { return sim::time() - time; }

    bool isBetween(const SimObject@ one, const SimObject@ other) const {
        return (a.body is one && b.body is other) || (a.body is other && b.body is one);
    }

    string verdict() const {
        if (a.hasHeard == b.hasHeard) return a.hasHeard ? "Both hear" : "Nobody hears";
        return (a.hasHeard ? a.body.name : b.body.name) + " hears";
    }
}

// What has happened to things of one kind when they touched things of another.
class Tally {
    int touches;
    int callbacks;
    double lastTime = -INF;
}

class Ledger {
    array<Touch@> recent; // Oldest first.
    int touches;
    int callbacks;
    private array<Tally> tallies(kindCount * kindCount);
    private array<Touch@> beginning; // In this tick, so their callbacks may be still to come.
    private Set<Cell> touchingPairs;

    Tally@ tally(int hearerKind, int otherKind) { return tallies[hearerKind * kindCount + otherKind]; }

    // A touch that nobody hears of has no callback, so measure the distances. The physics phase comes next, and
    // judges by these same positions.
    void watch(const array<Thing@>&in things) {
        for (int i = 0; i < beginning.length(); i++) count(beginning[i]);
        beginning.resize(0);
        for (int i = 0; i < things.length(); i++) {
            for (int j = i + 1; j < things.length(); j++) {
                const Cell pair(i, j);
                if (!things[i].touches(things[j])) {
                    touchingPairs.remove(pair);
                } else if (!touchingPairs.contains(pair)) {
                    touchingPairs.insert(pair);
                    begin(things[i].body, things[j].body);
                }
            }
        }
    }

    void heard(SimObject@ hearer, SimObject@ other) {
        Touch@ touch = begin(hearer, other);
        if (touch.a.body is hearer) touch.a.hasHeard = true;
        else touch.b.hasHeard = true;
    }

    void clear() {
        for (int i = 0; i < tallies.length(); i++) tallies[i] = Tally();
        recent.resize(0);
        touches = 0;
        callbacks = 0;
    }

    // The pair's touch that begins in this tick, which is made if need be.
    private Touch@ begin(SimObject@ one, SimObject@ other) {
        for (int i = 0; i < beginning.length(); i++) {
            if (beginning[i].isBetween(one, other)) return beginning[i];
        }
        beginning.insertLast(Touch(one, other));
        return beginning.last();
    }

    private void count(Touch@ touch) {
        touches++;
        countSide("a", touch.a, touch.b);
        countSide("b", touch.b, touch.a);
        metrics::record("touches", touches);
        metrics::record("callbacks", callbacks);
        metrics::endRow();
        // A thing shows only its latest touch, so that the banners do not pile up.
        for (int i = recent.length() - 1; i >= 0; i--) {
            if (recent[i].a.body is touch.a.body || recent[i].b.body is touch.b.body) recent.removeAt(i);
        }
        recent.insertLast(touch);
    }

    private void countSide(const string&in column, const Side@ side, const Side@ other) {
        const int calls = side.hasHeard ? 1 : 0;
        Tally@ cell = tally(side.kind, other.kind);
        cell.touches++;
        cell.callbacks += calls;
        cell.lastTime = sim::time();
        callbacks += calls;
        metrics::record(column, side.body.name);
        metrics::record(column + "_kind", kindNames[side.kind]);
        metrics::record(column + "_heard", calls);
    }
}

Ledger ledger;
