// What every class of hero can do: roll, burn, die and come back.

#include "../shared/buttons.as"
#include "../shared/loadout.as"

// Null for anything else, and for a hero whose player has left.
Hero@ heroOf(SimObject@ object) {
    return isObject(object) ? cast<Hero>(object.behavior) : null;
}

// Every client shows a number that floats up from the victim. `kind` picks its colour.
void showAmount(SimObject@ victim, double amount, const string&in kind) {
    net::commandToAll("ShowAmount", {"" + victim.id, "" + int(round(amount)), kind});
}

abstract class Hero : PlayerBehavior {
    net::Client@ client;
    SimObject@ element;
    private bool isRolling;
    private double nextBurn;
    private double damageDealt;

    // Each class has its own; see classes.as.
    protected void useAbility() {}

    void equip(net::Client@ owner, const Loadout&in loadout) {
        @client = owner;
        @element = sim::get(loadout.element);
        self.setField("label", client.name);
        self.setField("element", loadout.element);
        self.setField("strength", element.getNumber("damageFactor"));
        improve("attackSpeed", "Speed", loadout);
        improve("maxHealth", "Health", loadout);
        improve("healthRegen", "Regeneration", loadout);
        improve("strength", "Damage", loadout);
        self.setHealth(self.maxHealth);
        client.setControlObject(self);
        sim::playEffect("Arrival", self.position);
    }

    bool isSheltered() {
        return cast<Trigger>(sim::get("Sanctuary")).contains(self);
    }

    void credit(double damage) {
        damageDealt += damage;
        client.setScore(int(round(damageDealt)));
        self.setField("score", client.score);
    }

    string summary() {
        return client.name + " (" + element.name.lower() + " " + self.dataBlock.lower() + ") " + client.score;
    }

    void onTick() override {
        if (self.isDead) return;
        updateProtection();
        burnInLava();
    }

    void onButton(int button, bool isDown) override {
        if (!isDown || self.isDead || isRolling) return;
        if (button == ROLL_BUTTON) roll();
        if (button == ABILITY_BUTTON) tryAbility();
    }

    void onDamage(SimObject@ source, double amount) override {
        sim::playEffect(self.damageType == "lava" ? "Scorch" : "Wound", self.position);
        showAmount(self, amount, "Hurt");
    }

    void onDeath(SimObject@ killer) override {
        self.setField("deaths", self.getInt("deaths") + 1);
        self.schedule(self.getNumber("respawnSeconds"), "respawn");
        currentMatch().onHeroDied(this, self.damageType);
    }

    void respawn() {
        self.setPosition(currentMatch().freeSpawnPoint());
        self.setHealth(self.maxHealth * self.getNumber("respawnHealth"));
        self.setEnergy(self.maxEnergy);
        sim::playEffect("Arrival", self.position);
        events::log("respawn", client.name);
    }

    void endRoll() {
        isRolling = false;
    }

    void readyAbility() {
        self.setField("isAbilityReady", true);
    }

    private void improve(const string&in field, const string&in skill, const Loadout&in loadout) {
        double bonus = loadout.pointsIn(skill) * self.getNumber("bonus[" + skill + "]");
        self.setField(field, self.getNumber(field) * (1 + bonus));
    }

    // One who cannot be hurt cannot attack either, or the fight could be won from the sanctuary.
    private void updateProtection() {
        bool isProtected = isRolling || isSheltered() || currentMatch().isWon();
        if (isProtected == self.getFlag("invulnerable")) return;
        self.setField("invulnerable", isProtected);
        self.setAmmo(isProtected ? 0 : -1);
    }

    private void burnInLava() {
        TileLayer@ lava = cast<TileLayer>(sim::get("Lava"));
        if (sim::time() < nextBurn || lava.tileAt(self.position) == " ") return;
        nextBurn = sim::time() + lava.getNumber("burnSeconds");
        self.damage(null, lava.getNumber("burnDamage"), "lava");
    }

    private void roll() {
        if (!self.spendEnergy(self.getNumber("rollStamina"))) return;
        double angle = self.moveDirection == Vec2() ? self.angle : self.moveDirection.angle();
        self.dash(polar(self.getNumber("rollSpeed"), angle), self.getNumber("rollSeconds"));
        self.schedule(self.getNumber("rollSeconds"), "endRoll");
        isRolling = true;
        updateProtection();
        self.playAnimation("roll");
        sim::playEffect("RollDust", self.position, angle + PI);
        events::log("roll", client.name);
    }

    private void tryAbility() {
        if (self.getFlag("invulnerable") || !self.getFlag("isAbilityReady")) return;
        if (!self.spendEnergy(self.getNumber("abilityStamina"))) return;
        self.setField("isAbilityReady", false);
        self.schedule(self.getNumber("abilitySeconds"), "readyAbility");
        self.playAnimation("attack");
        events::log("ability", client.name + ": " + self.getField("abilityName"));
        useAbility();
    }
}
