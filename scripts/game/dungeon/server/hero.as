// The hero. The engine walks it and works its weapons; this adds the roll and what it carries.

#include "popups.as"
#include "quest.as"

const int bowSlot = 1;
const int rollButton = 4;

class Hero : PlayerBehavior {
    private double walkingSpeed;

    void onAdd() override {
        walkingSpeed = self.maxSpeed;
        self.mountWeapon("Bow", bowSlot);
        self.setField("arrows", self.ammo(bowSlot));
    }

    void onButton(int button, bool isDown) override {
        if (button == rollButton && isDown && !self.isDead) roll();
    }

    void onWeaponState(int slot, const string&in state) override {
        if (slot != bowSlot) return;
        self.setField("bowState", state);
        self.setField("arrows", self.ammo(bowSlot));
        self.setField("maxSpeed", state == "Draw" || state == "Aim" ? self.getNumber("aimingSpeed") : walkingSpeed);
        if (state == "DryFire") popUp(self.position, "No arrows");
    }

    void onMiss(SimObject@ target) override {
        popUp(target.position, "Blocked");
    }

    void onDamage(SimObject@ source, double amount) override {
        sim::playEffect("HeroHurt", self.position);
        popUp(self.position, text::fixed(ceil(amount), 0), "bad");
        events::log("hurt", text::fixed(amount, 0));
    }

    void onDeath(SimObject@ killer) override {
        quest::finish(false, self.getField("room"));
    }

    // `what` is one of the fields that count what it carries, such as "potions".
    void receive(const string&in what, int amount) {
        self.setField(what, self.getInt(what) + amount);
        if (what == "arrows") self.setAmmo(self.getInt(what), bowSlot);
    }

    // False if it has none.
    bool spend(const string&in what) {
        if (self.getInt(what) == 0) return false;
        receive(what, -1);
        return true;
    }

    void drink() {
        if (self.health == self.maxHealth) {
            popUp(self.position, "Not hurt");
        } else if (spend("potions")) {
            double healing = min(self.getNumber("potionHealing"), self.maxHealth - self.health);
            self.heal(healing);
            sim::playEffect("HeroHeal", self.position);
            popUp(self.position, "+" + text::fixed(ceil(healing), 0), "good");
            events::log("drink");
        } else {
            popUp(self.position, "No potions");
        }
    }

    private void roll() {
        if (self.getFlag("invulnerable") || !self.spendEnergy(self.getNumber("rollEnergy"))) return;
        Vec2 way = self.moveDirection == Vec2() ? polar(1, self.angle) : self.moveDirection.normalized();
        double seconds = self.getNumber("rollSeconds");
        self.dash(way * self.getNumber("rollSpeed"), seconds);
        self.setField("invulnerable", true);
        self.schedule(seconds, sim::Action(this.endRoll));
        self.playAnimation("roll");
        sim::playEffect("HeroRoll", self.position);
    }

    private void endRoll() {
        self.setField("invulnerable", false);
    }
}

// Null for anything else: a monster, a crate, nothing, or a hero who has died.
Hero@ livingHero(SimObject@ object) {
    if (!isObject(object) || object.isDead) return null;
    return cast<Hero>(object.behavior);
}
