// A monster that sleeps until the hero enters its room, then closes in and strikes: a ghoul, as it stands.
// It has no onTick. The room's trigger, which is in the same group, wakes it and makes it think.

#include "hero.as"
#include "popups.as"
#include "quest.as"

class Monster : AIPlayerBehavior {
    protected SimObject@ prey; // Null while it sleeps.
    private Vec2 home;
    private double sidestepEnd;

    void onAdd() override {
        home = self.position;
        SimObject@ difficulty = sim::get(quest::difficulty);
        self.setField("strength", difficulty.getNumber("might"));
        self.setField("attackSpeed", 1);
        hasten(difficulty.getNumber("haste"));
        setAwake(false);
    }

    void onEnterTrigger(Trigger@ room, SimObject@ visitor) override {
        @prey = visitor;
        setAwake(true);
        sim::playEffect(self.getField("wakeEffect"), self.position);
    }

    void onTickTrigger(Trigger@ room) override {
        if (prey is null) return;
        if (prey.isDead) {
            goHome();
        } else if (self.getField("windingUp") == "" && sim::time() >= sidestepEnd) {
            self.setAimObject(prey);
            fight();
        }
    }

    void onLeaveTrigger(Trigger@ room, SimObject@ visitor) override {
        goHome();
    }

    // It stands and keeps its aim through a windup, which is what lets the hero dodge.
    void onWeaponState(int slot, const string&in state) override {
        if (state == "Windup") {
            self.stop();
            self.setAimLocation(self.position + polar(100, self.angle));
            self.setField("windingUp", self.weaponName(slot));
        } else if (state == "Fire") {
            self.setField("windingUp", "");
        }
    }

    // An AIPlayer walks in straight lines, so a pillar can stop it.
    void onMoveStuck() override {
        if (prey is null) {
            self.stop();
            return;
        }
        Vec2 sideways = (self.moveDestination - self.position).normalized().perpendicular();
        self.setMoveDestination(self.position + sideways * (random::chance(0.5) ? 2 : -2));
        sidestepEnd = sim::time() + 0.6;
    }

    void onMiss(SimObject@ target) override {
        popUp(target.position, "Miss");
    }

    void onDamage(SimObject@ source, double amount) override {
        popUp(self.position, text::fixed(ceil(amount), 0));
        self.setField("tint", "#FF6050");
        self.schedule(0.12, sim::Action(this.restoreTint));
    }

    // A dead body would still block the way, so a picture of one takes its place.
    void onDeath(SimObject@ killer) override {
        SimObject@ corpse = sim::spawn("Corpse", self.position);
        corpse.setAngle(self.angle);
        corpse.setField("sprite", self.getField("sprite"));
        corpse.playAnimation("die");
        sim::playEffect(self.getField("deathEffect"), self.position);
        if (self.getField("loot") != "") sim::spawn(self.getField("loot"), self.position);
        quest::kills++;
        events::log("slain", self.dataBlock);
        self.delete();
    }

    // What it does at each thought while it is awake. The other monsters override this.
    protected void fight() {
        if (canAttack()) {
            self.stop();
            self.pullTrigger();
        } else {
            self.setMoveDestination(prey.position, false);
        }
    }

    protected bool canAttack() {
        return self.distanceTo(prey) <= self.getNumber("attackRange") && self.checkInLos(prey);
    }

    protected void hasten(double factor) {
        self.setField("maxSpeed", self.maxSpeed * factor);
        self.setField("attackSpeed", self.getNumber("attackSpeed") * factor);
    }

    private void goHome() {
        @prey = null;
        setAwake(false);
        self.clearAim();
        self.setMoveDestination(home);
    }

    // Sleep heals it, so that it cannot be worn down from the doorway.
    private void setAwake(bool isAwake) {
        self.setField("isAwake", isAwake);
        self.setField("healthRegen", isAwake ? 0.0 : self.maxHealth / 8);
        restoreTint();
    }

    private void restoreTint() {
        self.setField("tint", prey is null ? "#8088A8" : "white");
    }
}
