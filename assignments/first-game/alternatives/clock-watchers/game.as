// No timers, and nothing is deleted: objects watch the clock in onTick, and step aside when they should be gone.

const Vec2 aside(0, 1000);

class Adventurer : PlayerBehavior {
    private Vec2 checkpoint;
    private double topHealth;
    private double pendingHarm;

    void onAdd() override {
        topHealth = self.getNumber("health");
        checkpoint = self.position;
    }

    void onCollision(SimObject@ other) override {
        if (other.hasField("harm")) pendingHarm += other.getNumber("harm");
    }

    void onTick() override {
        const bool survives = self.getNumber("health") > pendingHarm;
        self.setField("health", survives ? self.getNumber("health") - pendingHarm : topHealth);
        if (!survives) self.setPosition(checkpoint);
        pendingHarm = 0;
    }
}

class Pickup : ItemBehavior {
    private double dueBack = INF;

    void onTick() override {
        if (sim::time() >= dueBack) {
            dueBack = INF;
            self.setPosition(self.position - aside);
        }
        array<SimObject@>@ near = sim::findInCircle(self.position, self.getNumber("radius"), mask::players);
        if (near.isEmpty()) return;
        near.last().setField("score", near.last().getNumber("score") + self.getNumber("value"));
        self.setPosition(self.position + aside);
        if (self.getNumber("respawnSeconds") > 0) dueBack = sim::time() + self.getNumber("respawnSeconds");
    }
}

class VanishingDoor : StaticShapeBehavior {
    private double firstTouch = INF;
    private bool isOpen;

    void onCollision(SimObject@ other) override {
        if (other.hasField("score")) firstTouch = min(firstTouch, sim::time());
    }

    void onTick() override {
        if (isOpen || sim::time() < firstTouch + self.getNumber("openSeconds")) return;
        isOpen = true;
        self.setPosition(self.position + aside);
    }
}

class Finish : StaticShapeBehavior {
    void onCollision(SimObject@ other) override {
        if (!other.hasField("score") || other.getNumber("score") < self.getNumber("needs")) return;
        other.setField("won", "true");
        array<SimObject@>@ exits = sim::findAll("Exit");
        for (int i = 0; i < exits.length(); i++) exits[i].setPosition(exits[i].position + aside);
    }
}
