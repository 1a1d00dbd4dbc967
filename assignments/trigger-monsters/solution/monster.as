// A monster that guards one room. README.md has the rules; `fulcrum api AIPlayerBehavior` lists the callbacks.

class Monster : AIPlayerBehavior {
    // BEGIN SOLUTION
    // STARTER: // Members go here. Each monster has its own.
    private Vec2 home;
    private double range;    // Metres, between centres.
    private double strength;
    private double cooldown; // Seconds.
    private double readyAt;  // The time from which it may hit again.
    // END SOLUTION

    // Called once, when the monster has been placed.
    void onAdd() override {
        // BEGIN SOLUTION
        home = self.position;
        range = self.getNumber("attackRange");
        strength = self.getNumber("attackDamage");
        cooldown = self.getNumber("attackCooldown");
        // END SOLUTION
    }

    // A player has come into the room.
    void onEnterTrigger(Trigger@ room, SimObject@ visitor) override {
        // BEGIN SOLUTION
        hunt(room); // The trigger's first tick is a whole period away.
        // END SOLUTION
    }

    // Called about eight times a second, but only while the room is occupied.
    void onTickTrigger(Trigger@ room) override {
        // BEGIN SOLUTION
        hunt(room); // Players move, so choose and steer afresh.
        // END SOLUTION
    }

    // A player has walked out, or has been deleted.
    void onLeaveTrigger(Trigger@ room, SimObject@ visitor) override {
        // BEGIN SOLUTION
        if (room.occupants.isEmpty()) goHome();
        // END SOLUTION
    }
    // BEGIN SOLUTION

    // No player is remembered between calls, so there is no handle to go stale.
    private void hunt(Trigger@ room) {
        SimObject@ prey = nearestIn(room);
        self.setAimObject(prey);
        if (self.distanceTo(prey) > range) {
            self.setMoveDestination(prey.position);
        } else {
            self.stop();
            attack(prey);
        }
    }

    // An enter or a tick always finds someone in the room.
    private SimObject@ nearestIn(Trigger@ room) {
        array<SimObject@>@ players = room.occupants;
        SimObject@ nearest;
        for (int i = 0; i < players.length(); i++) {
            if (nearest is null || self.distanceTo(players[i]) < self.distanceTo(nearest)) @nearest = players[i];
        }
        return nearest;
    }

    private void attack(SimObject@ prey) {
        if (sim::time() < readyAt) return;
        readyAt = sim::time() + cooldown;
        prey.damage(self, strength); // Last, because it may delete the prey.
    }

    private void goHome() {
        self.clearAim();
        self.setMoveDestination(home);
    }
    // END SOLUTION
}
