// The tests' rooms and players, and their record of each monster.

const double playerRadius = 0.4; // Metres.
const double monsterRadius = 0.5;
const double playerSpeed = 5;    // Metres per second, which is faster than any monster.

enum Change { firstEnter, laterEnter, leave }

// A rectangle whose door is the whole of its west or east side.
class Room : TriggerBehavior {
    Vec2 door;    // The middle of that side.
    Vec2 inward;  // Of length 1.
    double depth; // From the door to the far side.
    double width;
    Change lastChange;
    double changedAt;
    array<string> timeline;
    private Dictionary<int, double> leftAt; // By the player's id.

    // The point `ahead` metres in from the door, which is outside if negative, and `aside` metres off the middle.
    Vec2 at(double ahead, double aside = 0) const { return door + inward * ahead + Vec2(0, aside); }

    // A random point that far in, clear of the sides.
    Vec2 across(double ahead) const { return at(ahead, random::uniform(1 - width / 2, width / 2 - 1)); }

    Vec2 nearDoor() const { return across(random::uniform(1, 2)); }
    Vec2 farEnd() const { return across(depth - random::uniform(1, 2)); }
    Vec2 outside() const { return across(-1.8); }

    // Whether a player is inside, or left too lately for a monster to have to know.
    bool isFairGame(const SimObject@ player) {
        const Vec2 offset = player.position - self.position;
        const double reach = playerRadius + rangeSlack;
        if (self.contains(player)) return true;
        if (abs(offset.x) <= depth / 2 + reach && abs(offset.y) <= width / 2 + reach) return true;
        return leftAt.contains(player.id) && sim::time() - leftAt[player.id] <= reactionSeconds;
    }

    // `brief` is for the replay's narrow log, if `what` is too long for it.
    void note(const string&in what, const string&in brief = "") {
        timeline.insertLast(padded(seconds(sim::time()), 9) + "  " + what);
        if (timeline.length() > timelineLength) timeline.removeAt(0);
        replay.noteEvent(this, brief.isEmpty() ? what : brief);
        showPicture(this); // Now, in case the submission is about to stop with an error.
    }

    void onEnterTrigger(Trigger@ trigger, SimObject@ visitor) override {
        change(self.occupants[0] is visitor ? firstEnter : laterEnter);
        note(visitor.name + " enters at " + point(visitor.position), visitor.name + " enters");
    }

    void onLeaveTrigger(Trigger@ trigger, SimObject@ visitor) override {
        leftAt[visitor.id] = sim::time();
        change(leave);
        const int left = self.occupants.length();
        note(visitor.name + " leaves; " + (left == 0 ? "the room is empty" : left + " still inside"),
             visitor.name + " leaves");
    }

    void onDamage(SimObject@ source, double amount) override {
        if (!judgesAttacks) return;
        blame(this, "wrong-victim", "the room's trigger was damaged by " + amount,
              Fault(guardOf(source), "the trigger is damaged", "only players are"));
    }

    private void change(Change kind) {
        lastChange = kind;
        changedAt = sim::time();
        for (int i = 0; i < guards.length(); i++) {
            if (guards[i].room is this) guards[i].noticeChange(kind);
        }
    }
}

// A player that walks where a test tells it, and reports every hit to the referee.
class Visitor : PlayerBehavior {
    Room@ room; // The one whose timeline tells of it.
    Vec2 goal;
    int hitsToLive = -1; // Negative for one that never dies.

    bool get_hasArrived() const property { return !isObject(self) || self.position.distanceTo(goal) < 0.01; }

    void jumpTo(const Vec2&in place) {
        goal = place;
        self.setPosition(place);
        room.note(self.name + " jumps to " + point(place), self.name + " jumps");
    }

    void vanish(const string&in why = "is deleted") {
        room.note(self.name + " " + why, self.name + " is deleted");
        self.delete();
    }

    void onTick() override { self.setMove(((goal - self.position) / (playerSpeed * sim::tickSeconds)).limited(1)); }

    void onDamage(SimObject@ source, double amount) override {
        judgeHit(this, source, amount);
        if (--hitsToLive == 0) vanish("dies of that hit, and is deleted before damage() returns");
    }
}

// The fields of a monster's datablock.
class Kind {
    double range = random::between(15, 30) / 10.0;
    double damage = random::between(6, 40) / 2.0;
    double cooldown = random::between(12, 40) / 20.0;
    double speed = random::between(25, 40) / 10.0;
}

// What the referee knows of one of the submission's monsters.
class Guard {
    AIPlayer@ body;
    Room@ room;
    Kind kind;
    string letter;
    Vec2 home;
    array<Vec2> trail;   // Where it was on the latest ticks, oldest first.
    Vec2 velocity;       // Over the last tick.
    int hits;
    double hitAt = -INF;
    double straying;     // Seconds on end for which it has not gone where it should.
    double dawdling;     // The same, for which it could have hit.
    double resting;      // The same, for which it has been at home in an empty room.
    bool hasChased;      // Since the room was last empty.
    bool wasOutAtEnter;  // Whether it was away from home when the room was last entered from empty.
    Past past;           // For the replay.

    string get_name() const property { return "monster " + letter; }
    Activity get_activity() const property { return activityOf(body, room.self, home, hitAt); }
    double get_fromHome() const property { return body.position.distanceTo(home); }
    double get_cooldownLeft() const property { return max(0.0, hitAt + kind.cooldown - sim::time()); }

    // In metres per second; negative when it moves away.
    double speedToward(const Vec2&in place) const { return velocity.dot((place - body.position).normalized()); }

    bool isClosingOn(const Vec2&in place) const { return speedToward(place) >= leastClosingShare * kind.speed; }

    void observe() {
        velocity = (body.position - trail.last()) / sim::tickSeconds;
        trail.insertLast(body.position);
        if (trail.length() > trailTicks) trail.removeAt(0);
    }

    // Each coming or going gives it a fresh time to react in.
    void noticeChange(Change change) {
        straying = 0;
        resting = 0;
        if (change != firstEnter) return;
        hasChased = false;
        wasOutAtEnter = fromHome > homeRadius;
    }
}
