// The boss's state machine. Whenever a state ends, the boss senses, its brain chooses, and the chosen state begins.

#include "ailments.as"
#include "attacks.as"
#include "brain.as"

Boss@ theBoss() {
    return cast<Boss>(sim::get("Boss").behavior);
}

class Boss : AIPlayerBehavior {
    private Brain@ brain = RuleBrain();
    private Senses senses;
    private Ailments ailments;
    private BossState@ state;

    void onTick() override {
        if (self.isDead) return;
        ailments.update(self);
        if (self.isDead) return; // Poison has killed it.
        updateLook();
        if (state !is null && state.update()) return;
        senses.update(self);
        Choice@ choice = brain.choose(senses);
        // Stamina limits every brain alike.
        enterState(senses.canUse(choice.state, choice.target) ? choice.state : "Rest", choice.target);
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

    // How fast it walks and winds up: 1 as a rule, less when chilled and more when enraged.
    double pace() {
        return ailments.pace() * (self.getFlag("isEnraged") ? self.getNumber("enragedPace") : 1.0);
    }

    // It keeps the same fraction of its health, so joining or leaving neither helps nor harms.
    void scaleFor(int heroCount) {
        double fraction = self.health / self.maxHealth;
        self.setField("maxHealth", self.getNumber("baseHealth") + heroCount * self.getNumber("healthPerHero"));
        self.setHealth(fraction * self.maxHealth);
    }

    // A hero has died.
    void feed() {
        double gain = min(self.getNumber("healthPerDeath"), self.maxHealth - self.health);
        self.heal(gain);
        if (gain >= 1) showAmount(self, gain, "Heal");
        sim::playEffect("Feeding", self.position);
    }

    void restore() {
        self.setHealth(self.maxHealth);
        self.setField("isEnraged", false);
    }

    void onDamage(SimObject@ source, double amount) override {
        Hero@ hero = heroOf(source);
        if (hero is null) return;
        hero.credit(amount);
        senses.noteDamage(source, amount);
        showAmount(self, amount, hero.element.name);
        if (self.damageType == "poison") return; // Poison must not renew itself.
        ailments.inflict(hero);
        Vec2 toward = (source.position - self.position).normalized();
        Vec2 wound = self.position + toward * self.getNumber("radius");
        sim::playEffect(hero.element.getField("effect"), wound, toward.angle());
    }

    void onCollision(SimObject@ other) override {
        if (state !is null && !self.isDead) state.onBump(other);
    }

    void onDeath(SimObject@ killer) override {
        enterState("Dead");
        self.setField("tint", "white");
        self.setField("ailments", "");
        currentMatch().onBossDied();
    }

    private void updateLook() {
        if (ailments.names() == self.getField("ailments")) return;
        self.setField("ailments", ailments.names());
        self.setField("tint", ailments.tint());
    }
}
