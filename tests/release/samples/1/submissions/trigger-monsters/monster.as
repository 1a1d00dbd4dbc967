// Written from the handout alone: it hunts on every enter and tick, and a timer ends the cooldown.

class Monster : AIPlayerBehavior {
    private Vec2 home;
    private double range;
    private double strength;
    private double cooldown;
    private bool ready = true;

    void onAdd() override {
        home = self.position;
        range = self.getNumber("attackRange");
        strength = self.getNumber("attackDamage");
        cooldown = self.getNumber("attackCooldown");
    }

    void onEnterTrigger(Trigger@ room, SimObject@ visitor) override {
        hunt(room);
    }

    void onTickTrigger(Trigger@ room) override {
        hunt(room);
    }

    void onLeaveTrigger(Trigger@ room, SimObject@ visitor) override {
        if (room.occupants.length() == 0) {
            self.setMoveDestination(home);
        }
    }

    private void hunt(Trigger@ room) {
        SimObject@ target = nearest(room.occupants);
        if (target is null) {
            return;
        }
        if (self.distanceTo(target) > range) {
            self.setMoveDestination(target.position);
            return;
        }
        self.stop();
        if (ready) {
            ready = false;
            self.schedule(cooldown, "recover");
            target.damage(self, strength);
        }
    }

    private void recover() {
        ready = true;
    }

    private SimObject@ nearest(array<SimObject@> players) {
        SimObject@ best = null;
        for (int i = 0; i < players.length(); i++) {
            SimObject@ player = players[i];
            if (best is null || self.distanceTo(player) < self.distanceTo(best)) {
                @best = player;
            }
        }
        return best;
    }
}
