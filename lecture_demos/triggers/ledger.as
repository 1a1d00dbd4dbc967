// Counts the callbacks as they run, and remembers the recent ones for the picture.

enum Callback { enter, tick, leave }

const array<string> callbackNames = {"onEnterTrigger", "onTickTrigger", "onLeaveTrigger"};
const double historySeconds = 20;

class Room {
    Trigger@ trigger;
    array<SimObject@> monsters;
    array<Vec2> posts;           // Where the monsters began.
    array<int> firings(3);       // Of the trigger, by Callback.
    int monsterCallbacks;
    bool isAwake;                // Its monsters have heard an enter or a tick, and no leave since.
    Firing@ latest;

    Room(Trigger@ zone) {
        @trigger = zone;
        array<SimObject@>@ members = zone.group.members;
        for (int i = 0; i < members.length(); i++) {
            if (cast<AIPlayer>(members[i]) is null) continue;
            monsters.insertLast(members[i]);
            posts.insertLast(members[i].position);
        }
    }

    string name() const {
        return trigger.group.name;
    }

    // Had each monster looked for the hero on every tick.
    int64 pollingChecks() const {
        return int64(monsters.length()) * sim::tick();
    }

    void putMonstersBack() {
        for (int i = 0; i < monsters.length(); i++) monsters[i].setPosition(posts[i]);
    }

    double farthestFromPost() const {
        double farthest = 0;
        for (int i = 0; i < monsters.length(); i++) farthest = max(farthest, monsters[i].position.distanceTo(posts[i]));
        return farthest;
    }
}

// One callback of one trigger, and the monsters that it was forwarded to.
class Firing {
    string roomName;
    Callback callback;
    double time = sim::time();
    array<SimObject@> hearers;

    double age() const {
        return sim::time() - time;
    }
}

class Ledger {
    array<Room@> rooms;
    array<Firing@> history; // Oldest first.
    private Dictionary<string, Room@> roomsByName;

    void addRoom(Trigger@ trigger) {
        Room room(trigger);
        rooms.insertLast(room);
        @roomsByName[room.name()] = room;
    }

    void triggerFired(Trigger@ trigger, Callback callback) {
        Room@ room = roomsByName[trigger.group.name];
        room.firings[callback]++;
        Firing firing;
        firing.roomName = room.name();
        firing.callback = callback;
        @room.latest = firing;
        history.insertLast(firing);
        while (history[0].age() > historySeconds) history.removeAt(0);
    }

    void monsterHeard(SimObject@ monster) {
        Room@ room = roomsByName[monster.group.name];
        room.monsterCallbacks++;
        room.isAwake = room.latest.callback != leave;
        room.latest.hearers.insertLast(monster);
    }

    // A row for the live plot.
    void recordSample() const {
        metrics::record("all_callbacks", Totals(rooms).callbacks);
        metrics::endRow();
    }

    // One row for each room. Each has the total too, because a sweep keeps only the last.
    void recordMetrics() const {
        for (int i = 0; i < rooms.length(); i++) {
            const Room@ room = rooms[i];
            metrics::record("room", room.name());
            metrics::record("monsters", room.monsters.length());
            metrics::record("enters", room.firings[enter]);
            metrics::record("ticks", room.firings[tick]);
            metrics::record("leaves", room.firings[leave]);
            metrics::record("monster_callbacks", room.monsterCallbacks);
            metrics::record("polling_checks", room.pollingChecks());
            metrics::record("farthest_moved", room.farthestFromPost());
            recordSample();
        }
    }
}

// Sums over the rooms.
class Totals {
    int monsters;
    int monstersAwake;
    int64 callbacks;
    int64 pollingChecks;

    Totals(const array<Room@>&in rooms) {
        for (int i = 0; i < rooms.length(); i++) {
            const Room@ room = rooms[i];
            monsters += room.monsters.length();
            if (room.isAwake) monstersAwake += room.monsters.length();
            callbacks += room.monsterCallbacks;
            pollingChecks += room.pollingChecks();
        }
    }
}

Ledger ledger;
