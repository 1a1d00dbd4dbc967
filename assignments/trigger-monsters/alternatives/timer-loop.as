// Ignores the trigger's ticks. It keeps its own list of visitors, and thinks on a timer, as seldom as the handout
// allows, which it cancels when the list empties. A second timer ends the cooldown.

const double thinkSeconds = 0.25;

class Monster : AIPlayerBehavior {
    private Vec2 home = self.position;
    private array<SimObject@> visitors;
    private int thinkEvent;
    private bool isLoaded = true;

    void onEnterTrigger(Trigger@ room, SimObject@ visitor) override {
        visitors.insertLast(visitor);
        if (!sim::isEventPending(thinkEvent)) thinkEvent = self.schedule(thinkSeconds, "think");
    }

    void onLeaveTrigger(Trigger@ room, SimObject@ visitor) override {
        visitors.removeAt(visitors.find(visitor));
        if (!visitors.isEmpty()) return;
        sim::cancel(thinkEvent);
        self.setMoveDestination(home);
    }

    void think() {
        thinkEvent = self.schedule(thinkSeconds, "think");
        SimObject@ target;
        double least = INF;
        for (int i = 0; i < visitors.length(); i++) {
            // A player who was killed on this tick is still listed.
            if (!isObject(visitors[i]) || self.distanceTo(visitors[i]) >= least) continue;
            @target = visitors[i];
            least = self.distanceTo(target);
        }
        if (target is null) return;
        self.setMoveDestination(target.position); // It never stops short.
        if (!isLoaded || least > self.getNumber("attackRange")) return;
        isLoaded = false;
        self.schedule(self.getNumber("attackCooldown"), "reload");
        target.damage(self, self.getNumber("attackDamage"));
    }

    void reload() { isLoaded = true; }
}
