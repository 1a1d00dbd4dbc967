// Tells the mapping which things to read again. Few change in a tick, and reading them all costs more than the rules.

#include "world.as"

class Changes {
    private array<int> before; // By thing: its flags as bits, plus one so that 0 means never seen.
    private array<string> names;

    const array<string>@ among(const array<Waypoint@>@ waypoints) {
        begin(waypoints.length());
        for (int i = 0; i < waypoints.length(); i++) note(i, waypoints[i], false);
        return names;
    }

    const array<string>@ among(const array<Walker@>@ walkers) {
        begin(walkers.length());
        for (int i = 0; i < walkers.length(); i++) note(i, walkers[i], walkers[i].isMoving);
        return names;
    }

    private void begin(int count) {
        before.resize(count);
        names.clear();
    }

    private void note(int index, const Watched@ thing, bool isMoving) {
        const int now = 1 + (thing.isInSight ? 1 : 0) + (thing.isInRange ? 2 : 0) + (isMoving ? 4 : 0);
        if (now == before[index]) return;
        before[index] = now;
        names.insertLast(thing.name);
    }
}
