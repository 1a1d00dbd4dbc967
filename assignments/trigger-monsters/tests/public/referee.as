// The rules that hold throughout every test. They look at what monsters do, and never at how they decide.

bool judgesAttacks = true; // False in task 1, so that a fault in attacking does not cost the points for chasing.

void judgeHit(Visitor@ victim, SimObject@ source, double amount) {
    if (!judgesAttacks) return;
    Guard@ guard = guardOf(source);
    if (guard is null) {
        const string named = source is null ? "null" : "the " + source.className + " " + source.name;
        blame(victim.room, "wrong-source", victim.self.name + " was hit, and the source was " + named.trimmed(),
              Fault(null, "a hit from " + named.trimmed(), "a hit from the monster").against(victim.self));
    }
    const Kind kind = guard.kind;
    const double distance = guard.body.distanceTo(victim.self);
    const double gap = sim::time() - guard.hitAt;
    const string hit = guard.name + " hits " + victim.self.name + " for " + amount + " from " + metres(distance);
    guard.room.note(hit, guard.letter + " hits " + victim.self.name);
    replay.noteHit(guard, victim.self, amount);
    if (!guard.room.isFairGame(victim.self)) {
        blame(guard.room, "hits-outsider", hit + ", but that player is not in its room",
              Fault(guard, "hits a player who is outside", "hits only those in its room").against(victim.self));
    }
    if (distance > kind.range + rangeSlack) {
        blame(guard.room, "out-of-range", hit + ", but its attackRange is " + metres(kind.range),
              Fault(guard, "hits from " + metres(distance), "comes within " + metres(kind.range) + " first")
                  .against(victim.self));
    }
    if (abs(amount - kind.damage) > damageSlack) {
        blame(guard.room, "wrong-damage", hit + ", but its attackDamage is " + kind.damage,
              Fault(guard, "hits for " + amount, "hits for " + kind.damage).against(victim.self));
    }
    if (gap < kind.cooldown - cooldownSlack) {
        blame(guard.room, "too-soon",
              hit + ", " + seconds(gap) + " after its last hit; its attackCooldown is " + seconds(kind.cooldown),
              Fault(guard, "hits again after " + seconds(gap), "waits " + seconds(kind.cooldown)).against(victim.self));
    }
    guard.hits++;
    guard.hitAt = sim::time();
    guard.dawdling = 0;
}

void judgeTick(Guard@ guard) {
    guard.observe();
    if (judgesAttacks && guard.body.damageLevel > 0) {
        blame(guard.room, "wrong-victim", guard.name + " has itself taken " + guard.body.damageLevel + " damage",
              Fault(guard, "the monster is damaged", "only players are"));
    }
    array<SimObject@>@ inside = guard.room.self.occupants;
    if (inside.isEmpty()) {
        guard.dawdling = 0;
        judgeHoming(guard);
        return;
    }
    array<double> distances;
    for (int i = 0; i < inside.length(); i++) distances.insertLast(guard.body.distanceTo(inside[i]));
    array<double> sorted = distances;
    sorted.sortAsc();
    SimObject@ nearest = inside[distances.find(sorted[0])];
    judgeChase(guard, inside, nearest);
    if (judgesAttacks) judgeReadiness(guard, nearest);
}

// The length of a spell, one tick later: it ends unless its condition still holds.
double prolonged(double spell, bool holds) { return holds ? spell + sim::tickSeconds : 0; }

string motionOf(const Guard@ guard, const Vec2&in place) {
    if (guard.velocity.length() < 0.01) return "it is standing still";
    const double closing = guard.speedToward(place);
    return "it is " + (closing >= 0 ? "closing at only " : "moving away at ") + text::fixed(abs(closing), 1) + " m/s";
}

void judgeHoming(Guard@ guard) {
    const bool isOut = guard.fromHome > homeRadius;
    if (isOut && guard.resting > 0 && (guard.resting > reactionSeconds || guard.room.changedAt == 0)) {
        blame(guard.room, "wakes-for-nobody",
              guard.name + " has gone " + metres(guard.fromHome) + " from home, although nobody is in its room",
              Fault(guard, "leaves home in an empty room", "stays at home").toward(guard.home));
    }
    guard.resting = prolonged(guard.resting, !isOut);
    guard.straying = prolonged(guard.straying, isOut && !guard.isClosingOn(guard.home));
    if (guard.straying <= reactionSeconds) return;
    blame(guard.room, "not-home",
          "the room has been empty for " + seconds(sim::time() - guard.room.changedAt) + " and " + guard.name + " is " +
              metres(guard.fromHome) + " from home, but " + motionOf(guard, guard.home),
          Fault(guard, motionOf(guard, guard.home), "it heads for home").toward(guard.home));
}

void judgeChase(Guard@ guard, const array<SimObject@>@ inside, const SimObject@ nearest) {
    const double least = guard.body.distanceTo(nearest);
    bool isOnTask = least <= guard.kind.range + chaseSlack;
    const SimObject@ distraction;
    for (int i = 0; i < inside.length(); i++) {
        const double distance = guard.body.distanceTo(inside[i]);
        if (!guard.isClosingOn(inside[i].position)) continue;
        if (distance <= least + tieSlack) isOnTask = true;
        else @distraction = inside[i];
    }
    guard.hasChased = guard.hasChased || isOnTask;
    guard.straying = prolonged(guard.straying, !isOnTask);
    if (guard.straying <= reactionSeconds) return;

    string message = guard.name + " has not closed on " + nearest.name + ", " + metres(least) + " away, for " +
                     seconds(guard.straying) + ": ";
    Fault fault(guard, motionOf(guard, nearest.position), "it closes on " + nearest.name + ", the nearest");
    fault.toward(nearest.position);
    if (distraction is null) blame(guard.room, causeOfStraying(guard, nearest), message + fault.seen, fault);
    fault.seen = "it is heading for " + distraction.name;
    blame(guard.room, "not-nearest",
          message + fault.seen + ", " + metres(guard.body.distanceTo(distraction)) + " away", fault);
}

// The likeliest reason why a monster is not chasing. It chooses the advice, and has no effect on the score.
string causeOfStraying(const Guard@ guard, const SimObject@ nearest) {
    const double speed = guard.velocity.length();
    if (speed > 0.01 && guard.speedToward(nearest.position) > 0.9 * speed) return "too-slow";
    if (guard.room.lastChange == leave) return "forgets-others";
    if (guard.hasChased) return "loses-track";
    return guard.wasOutAtEnter ? "ignores-return" : "stays-asleep";
}

void judgeReadiness(Guard@ guard, const SimObject@ nearest) {
    const double distance = guard.body.distanceTo(nearest);
    guard.dawdling = prolonged(guard.dawdling, guard.cooldownLeft == 0 && distance <= guard.kind.range - rangeSlack);
    if (guard.dawdling <= reactionSeconds) return;
    blame(guard.room, "slow-attack",
          guard.name + " has been able to hit for " + seconds(guard.dawdling) + ": " + nearest.name + " is " +
              metres(distance) + " away, and " +
              (guard.hits == 0 ? "it has yet to hit anyone" : "its last hit was at " + seconds(guard.hitAt)),
          Fault(guard, "ready for " + seconds(guard.dawdling) + ", and no hit",
                "hits " + nearest.name + " within " + seconds(reactionSeconds)).toward(nearest.position));
}
