// The boss's state machine. Whenever a state ends, the boss senses, its brain chooses, and the chosen state begins.

#include "attacks.as"
#include "brain.as"

abstract class Colossus : AIPlayerBehavior {
    Brain@ brain = RuleBrain();
    WeakPoints weakPoints;
    Vec2 lair;          // Where it began.
    double damageDealt; // To heroes, in all.
    protected Senses senses;
    private BossState@ state;
    private Dictionary<string, BossState@> statesByName;
    private int fortifyEvent;

    // A game says who is fighting, and on what ground.
    array<Player@>@ foes() { return array<Player@>(); }
    bool isFloor(const Vec2&in point) { return true; }
    array<Vec2>@ hidingSpots() { return array<Vec2>(); }

    // A game that has art and scenery fills these in.
    void playEffect(const string&in name, const Vec2&in place, double angle = 0) {}
    void playAnimation(const string&in name) {}
    void holdPose(const string&in name) {}
    void onBoulderLanded(const Vec2&in place) {}

    void onAdd() override {
        lair = self.position;
    }

    void onTick() override {
        weakPoints.regrow();
        if (state !is null && state.update()) return;
        senses.update(this);
        Choice@ choice = brain.choose(senses);
        // Stamina limits every brain alike.
        enterState(senses.canUse(choice.state, choice.target) ? choice.state : "Rest", choice.target);
    }

    void onCollision(SimObject@ other) override {
        if (state !is null && !self.isDead) state.onBump(other);
    }

    // Ends the present state, even halfway through an attack.
    void enterState(const string&in name, Player@ target = null) {
        if (state !is null) state.leave();
        @state = stateNamed(name);
        self.spendEnergy(state.stamina());
        if (name != "Wait" || self.getField("state") != "Wait") events::log("boss", name);
        self.setField("state", name);
        state.enter(this, target);
    }

    // Each boss makes its own from the datablock of that name, so that several can fight at once.
    BossState@ stateNamed(const string&in name) {
        if (!statesByName.contains(name)) {
            SimObject@ made = sim::create("new ScriptObject() { dataBlock = " + name + "; };");
            statesByName.set(name, cast<BossState>(made.behavior));
        }
        return statesByName[name];
    }

    // How fast it walks and winds up: 1 as a rule, and more when enraged.
    double pace() {
        return self.getFlag("isEnraged") ? self.getNumber("enragedPace") : 1.0;
    }

    // The lair, if there are none.
    Vec2 nearestHidingSpot() {
        array<Vec2>@ spots = hidingSpots();
        Vec2 nearest = spots.isEmpty() ? lair : spots[0];
        for (int i = 1; i < spots.length(); i++) {
            if (self.position.distanceTo(spots[i]) < self.position.distanceTo(nearest)) nearest = spots[i];
        }
        return nearest;
    }

    bool isFortified() {
        return self.getFlag("isFortified");
    }

    void fortify(double damageTaken, double seconds) {
        self.setField("damageScale", damageTaken);
        self.setField("isFortified", true);
        sim::cancel(fortifyEvent);
        fortifyEvent = self.schedule(seconds, "lowerGuard");
    }

    void lowerGuard() {
        self.setField("damageScale", 1.0);
        self.setField("isFortified", false);
    }
}
