// The last monster: a hammer for a hero who is near, a ring of shards for one who is not, and a rage at half health.

#include "monster.as"

const int spellSlot = 1;

class Guardian : Monster {
    private bool isEnraged;

    void onAdd() override {
        Monster::onAdd();
        self.mountWeapon("ShardSpell", spellSlot);
    }

    // The weapon shoots one shard straight ahead, and this adds the rest of the ring.
    void onWeaponState(int slot, const string&in state) override {
        Monster::onWeaponState(slot, state);
        if (slot != spellSlot || state != "Fire") return;
        int count = self.getInt("shardCount");
        for (int i = 1; i < count; i++) {
            self.launch("Shard", self.angle + 2 * PI * i / count, self.getNumber("strength"));
        }
    }

    void onDamage(SimObject@ source, double amount) override {
        Monster::onDamage(source, amount);
        if (isEnraged || self.health > self.maxHealth / 2) return;
        isEnraged = true;
        hasten(self.getNumber("rageHaste"));
        self.setField("emitter", "Fuse");
        sim::playEffect("GuardianRoar", self.position);
        events::log("enraged");
    }

    protected void fight() override {
        if (self.weaponState() != "Ready") return; // It rests after a blow, which is the time to strike back.
        bool wantsSpell = isEnraged || self.distanceTo(prey) > self.getNumber("spellRange");
        if (wantsSpell && self.weaponState(spellSlot) == "Ready") {
            self.pullTrigger(spellSlot);
        } else {
            Monster::fight();
        }
    }
}
