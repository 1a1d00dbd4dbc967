// The three classes' abilities. All their other differences are in data/heroes.mis.

#include "hero.as"

class WarriorHero : Hero {
    protected void useAbility() override {
        sim::playEffect("Whirlwind", self.position);
        double damage = self.getNumber("whirlwindDamage") * self.getNumber("strength");
        sim::radiusDamage(self, self.position, self.getNumber("whirlwindRadius"), damage);
    }
}

class HunterHero : Hero {
    protected void useAbility() override {
        sim::playEffect("ThrowSound", self.position);
        int count = self.getInt("volleyCount");
        for (int i = 0; i < count; i++) {
            double turn = (i - (count - 1) / 2.0) * self.getNumber("volleySpacing");
            self.launch("Spear", self.angle + turn, self.getNumber("strength"));
        }
    }
}

class TrapperHero : Hero {
    private SimObject@ snare;

    protected void useAbility() override {
        removeSnare();
        Vec2 ahead = self.position + polar(self.getNumber("snareDistance"), self.angle);
        @snare = sim::spawn("Snare", sim::isClear(self.position, ahead) ? ahead : self.position);
        @cast<SnareTrap>(snare.behavior).owner = self;
        sim::playEffect("RollSound", self.position);
    }

    void onRemove() override {
        removeSnare();
    }

    private void removeSnare() {
        if (isObject(snare)) snare.delete();
    }
}

class SnareTrap : ItemBehavior {
    Player@ owner;
    private bool isSprung;

    void onCollision(SimObject@ other) override {
        Boss@ boss = cast<Boss>(other.behavior);
        if (boss is null || other.isDead || isSprung) return;
        isSprung = true;
        self.playAnimation("snap");
        self.setField("animation", "shut");
        self.schedule(boss.stateNamed("Snared").self.getNumber("seconds"), "vanish");
        sim::playEffect("Snap", self.position);
        boss.enterState("Snared");
        other.damage(owner, self.getNumber("damage") * owner.getNumber("strength"));
    }

    void vanish() {
        self.delete();
    }
}
