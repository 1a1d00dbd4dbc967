// What the hero can take, open or break.

#include "hero.as"
#include "popups.as"

class Pickup : ItemBehavior {
    void onCollision(SimObject@ other) override {
        Hero@ hero = livingHero(other);
        if (hero is null) return;
        hero.receive(self.getField("gives"), self.getInt("amount"));
        sim::playEffect("PickedUp", self.position);
        popUp(self.position, self.getField("caption"), "good");
        events::log("pickup", self.dataBlock);
        self.delete();
    }
}

class Door : StaticShapeBehavior {
    void unlock(Hero@ hero) {
        if (self.distanceTo(hero.self) > self.getNumber("reach")) return;
        if (!hero.spend(self.getField("needs"))) {
            popUp(self.position, "Locked", "bad");
            return;
        }
        sim::playEffect("DoorOpen", self.position);
        events::log("unlock", self.dataBlock);
        self.delete();
    }
}

// Sliding and spinning need no script: the datablock's mass, drag and spins see to them.
class Crate : StaticShapeBehavior {
    void onDeath(SimObject@ killer) override {
        sim::playEffect("CrateBreak", self.position);
        self.delete();
    }
}

// A sword sends it rolling with its fuse lit. An arrow or another blast sets it off almost at once.
class Barrel : StaticShapeBehavior {
    void onDeath(SimObject@ killer) override {
        bool isSudden = self.damageType == "arrow" || self.damageType == "blast";
        self.setField("isLit", true);
        self.setField("emitter", "Fuse");
        self.schedule(isSudden ? 0.15 : self.getNumber("fuseSeconds"), sim::Action(this.explode));
    }

    // The barrel is the source and has no team, so the blast spares nobody.
    private void explode() {
        sim::playEffect("BarrelBlast", self.position);
        sim::radiusDamage(self, self.position, self.getNumber("blastRadius"), self.getNumber("blastDamage"), "blast",
                          self.getNumber("blastImpulse"));
        events::log("blast");
        self.delete();
    }
}
