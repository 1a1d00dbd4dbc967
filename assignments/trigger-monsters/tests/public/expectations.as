// Deadlines. Each runs the world until something has happened, while the players stand still.

double deadlineFor(const Guard@ guard, double distance) {
    return sim::time() + max(0.0, distance) / guard.kind.speed + spareSeconds;
}

void blameLateness(const Guard@ guard, const string&in where, const Vec2&in place, double began) {
    const double distance = guard.body.position.distanceTo(place);
    blame(guard.room, "too-slow",
          guard.name + " is still " + metres(distance) + " from " + where + " after " + seconds(sim::time() - began) +
              ", which is " + seconds(spareSeconds) + " more than it needs at " + guard.kind.speed + " m/s",
          Fault(guard, "still " + metres(distance) + " from " + where, "has arrived by now").toward(place));
}

void expectReach(const Guard@ guard, const Visitor@ player) {
    const double began = sim::time();
    const double deadline = deadlineFor(guard, guard.body.distanceTo(player.self) - guard.kind.range);
    while (isObject(player.self) && guard.body.distanceTo(player.self) > guard.kind.range + rangeSlack) {
        if (sim::time() > deadline) blameLateness(guard, player.self.name, player.self.position, began);
        runTick();
    }
}

// It must hit someone `count` times, unless that player dies first.
void awaitHits(const Guard@ guard, const Visitor@ player, int count) {
    for (int i = 0; i < count; i++) {
        const int before = guard.hits;
        const double deadline = sim::time() + guard.cooldownLeft + spareSeconds;
        while (guard.hits == before && isObject(player.self)) {
            if (sim::time() > deadline) {
                blame(guard.room, "slow-attack",
                      guard.name + " has been ready for " + seconds(spareSeconds) + " and has not hit " +
                          player.self.name + ", " + metres(guard.body.distanceTo(player.self)) +
                          " away; its attackRange is " + metres(guard.kind.range),
                      Fault(guard, "ready for " + seconds(spareSeconds) + ", and no hit",
                            "gets within range and hits " + player.self.name).toward(player.self.position));
            }
            runTick();
        }
    }
}

void expectHits(const Guard@ guard, const Visitor@ player, int count = 1) {
    expectReach(guard, player);
    awaitHits(guard, player, count);
}

void expectHitsFromAll(const array<Guard@>&in pack, const Visitor@ player, int count = 1) {
    for (int i = 0; i < pack.length(); i++) expectHits(pack[i], player, count);
}

// They must get home, and stay there.
void expectHome(const array<Guard@>&in pack) {
    for (int i = 0; i < pack.length(); i++) {
        const double began = sim::time();
        const double deadline = deadlineFor(pack[i], pack[i].fromHome);
        while (pack[i].resting <= reactionSeconds) {
            if (sim::time() > deadline && pack[i].fromHome > homeRadius) {
                blameLateness(pack[i], "home", pack[i].home, began);
            }
            runTick();
        }
    }
    runFor(1);
}

// Every room must be empty. The submission may take no step, while `passerBy` paces outside its room.
void expectIdle(Visitor@ passerBy) {
    expectHome(guards);
    double longestCooldown = 0;
    for (int i = 0; i < guards.length(); i++) longestCooldown = max(longestCooldown, guards[i].kind.cooldown);
    runFor(longestCooldown + settleSeconds);

    Room@ room = passerBy.room;
    room.note("every monster is at home in an empty room; counting steps from here", "counting steps");
    const double began = sim::time();
    const int64 before = test::stepsUsed();
    int busyTicks = 0;
    double firstBusyAt = 0;
    while (sim::time() < began + idleSeconds) {
        // The first busy tick settles the verdict, so a replay need not sit through the rest of the minute.
        if (draw::isWatched() && busyTicks > 0 && sim::time() > firstBusyAt + stripSeconds / 2) break;
        if (passerBy.hasArrived) passerBy.goal = room.outside();
        const int64 steps = test::stepsUsed();
        replay.drawTick();
        test::advance(); // With no script running, the referee has nothing to see.
        if (test::stepsUsed() == steps) continue;
        if (busyTicks++ == 0) firstBusyAt = sim::time();
        replay.noteBusyTick();
    }
    if (busyTicks > 0) {
        blame(room, "busy-while-idle",
              "your code has taken " + text::grouped(test::stepsUsed() - before) + " steps in " +
                  round(sim::time() - began) + " idle seconds. It ran on " + busyTicks + " of " +
                  round((sim::time() - began) / sim::tickSeconds) + " ticks, first at " + seconds(firstBusyAt),
              Fault(null, "code runs while every monster sleeps", "no step at all"));
    }
    runTick();
}
