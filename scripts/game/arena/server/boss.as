// The Colossus as the arena has it: its brain, its art, its ailments, and what it means to the match.

#include "ailments.as"
#include "common/colossus/adaptive_brain.as"
#include "common/colossus/colossus.as"
#include "lineage.as"

Boss@ theBoss() {
    return cast<Boss>(sim::get("Boss").behavior);
}

class Boss : Colossus {
    private Ailments ailments;

    void onAdd() override {
        Colossus::onAdd();
        if (lineage is null) return;
        @brain = AdaptiveBrain(lineage.population);
        weakPoints.grow(self);
    }

    void onTick() override {
        if (self.isDead) return;
        ailments.update(self);
        if (self.isDead) return; // Poison has killed it.
        updateLook();
        Colossus::onTick();
    }

    // Chills slow it.
    double pace() override {
        return ailments.pace() * Colossus::pace();
    }

    array<Player@>@ foes() override {
        array<Player@> found;
        array<Hero@>@ party = currentMatch().heroes;
        for (int i = 0; i < party.length(); i++) {
            if (!party[i].self.isDead && !party[i].isSheltered()) found.insertLast(party[i].self);
        }
        return found;
    }

    bool isFloor(const Vec2&in point) override {
        TileLayer@ ground = cast<TileLayer>(sim::get("Ground"));
        return ground.getField("arenaSymbols").contains(ground.tileAt(point));
    }

    array<Vec2>@ hidingSpots() override {
        array<Vec2> spots;
        array<SimObject@>@ markers = cast<SimGroup>(sim::get("HidingSpots")).members;
        for (int i = 0; i < markers.length(); i++) spots.insertLast(markers[i].position);
        return spots;
    }

    void playEffect(const string&in name, const Vec2&in place, double angle = 0) override {
        sim::playEffect(name, place, angle);
    }

    void playAnimation(const string&in name) override {
        self.playAnimation(name);
    }

    void holdPose(const string&in name) override {
        self.setField("animation", name);
    }

    void onBoulderLanded(const Vec2&in place) override {
        if (sim::findInCircle(place, 0.5).isEmpty()) sim::spawn("Debris", place);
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
        WeakPoint@ broken = weakPoints.strike(toward.angle(), amount);
        if (broken is null) return;
        sim::playEffect("Crash", wound);
        events::log("weak point", broken.organ);
        net::announce(hero.client.name + " has wounded its " + broken.organ + ". It loses its " + broken.sense + "!");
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
