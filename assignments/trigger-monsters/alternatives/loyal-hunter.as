// Remembers one target, and changes only for a player who is clearly nearer. It runs to where the target will be,
// and finds its victims with a query of the world. A pending event stands for the cooldown.

const double loyaltyMetres = 0.8;
const double leadSeconds = 0.2;

class Monster : AIPlayerBehavior {
    private Vec2 home;
    private SimObject@ target;
    private int cooldownEvent;

    void onAdd() override { home = self.position; }

    void onTickTrigger(Trigger@ room) override {
        array<SimObject@>@ rivals = room.occupants;
        if (!room.contains(target)) @target = rivals[0];
        for (int i = 0; i < rivals.length(); i++) {
            if (self.distanceTo(rivals[i]) < self.distanceTo(target) - loyaltyMetres) @target = rivals[i];
        }
        self.setMoveDestination(target.position + target.velocity * leadSeconds, false);
        if (!sim::isEventPending(cooldownEvent)) swing(room);
    }

    void onLeaveTrigger(Trigger@ room, SimObject@ visitor) override {
        self.setMoveDestination(home); // If anyone is left, the trigger's next tick turns it round.
    }

    private void swing(const Trigger@ room) {
        const double range = self.getNumber("attackRange");
        array<SimObject@>@ near = sim::findInCircle(self.position, range, mask::players);
        for (int i = 0; i < near.length(); i++) {
            if (!room.contains(near[i]) || self.distanceTo(near[i]) > range) continue;
            cooldownEvent = sim::schedule(self.getNumber("attackCooldown"), function() {});
            near[i].damage(self, self.getNumber("attackDamage"));
            return;
        }
    }
}
