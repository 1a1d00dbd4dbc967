// A loose rock. It stops a spear, and any blow sends it sliding.

class LooseRock : StaticShapeBehavior {
    void onAdd() override {
        if (self.hasField("crumbleSeconds")) self.schedule(self.getNumber("crumbleSeconds"), "crumble");
    }

    void onDamage(SimObject@ source, double amount) override {
        if (!isObject(source)) return;
        Vec2 away = (self.position - source.position).normalized();
        Vec2 offCenter = self.position + random::direction() * 0.1; // So that it spins.
        self.applyImpulse(away * amount * self.getNumber("impulsePerDamage"), offCenter);
    }

    void crumble() {
        sim::playEffect("Rubble", self.position);
        self.delete();
    }
}
