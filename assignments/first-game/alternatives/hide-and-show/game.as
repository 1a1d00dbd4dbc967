// A pickup hides until it is due back, and the others call methods of the hero's class.

Adventurer@ winner;

Adventurer@ adventurerOf(SimObject@ object) { return cast<Adventurer>(object.behavior); }

class Adventurer : PlayerBehavior {
    int points;
    private Vec2 origin;
    private string firstHealth;

    void onAdd() override {
        origin = self.position;
        firstHealth = self.getField("health");
    }

    void earn(int amount) {
        points += amount;
        self.setField("score", points);
    }

    void onCollision(SimObject@ other) override {
        if (other.dataBlock != "Spikes") return;
        self.setField("health", self.getInt("health") - other.getInt("harm"));
        if (self.getInt("health") < 1) self.schedule(0.1, "revive");
    }

    void revive() {
        self.setField("health", firstHealth);
        self.setPosition(origin);
    }
}

class Pickup : ItemBehavior {
    private bool isTaken;

    void onCollision(SimObject@ other) override {
        Adventurer@ hero = adventurerOf(other);
        if (hero is null || isTaken) return;
        hero.earn(self.getInt("value"));
        setTaken(true);
        if (self.getNumber("respawnSeconds") > 0) self.schedule(self.getNumber("respawnSeconds"), "show");
    }

    void show() { setTaken(false); }

    private void setTaken(bool taken) {
        isTaken = taken;
        self.setField("hidden", taken);
    }
}

class VanishingDoor : StaticShapeBehavior {
    private bool isOpening;

    void onCollision(SimObject@ other) override {
        if (adventurerOf(other) is null || isOpening) return;
        isOpening = true;
        self.setField("color", "yellow");
        self.schedule(self.getNumber("openSeconds"), "open");
    }

    void open() { self.delete(); }
}

class Finish : StaticShapeBehavior {
    void onCollision(SimObject@ other) override {
        Adventurer@ hero = adventurerOf(other);
        if (hero is null || winner !is null || hero.points < self.getInt("needs")) return;
        @winner = hero;
        other.setField("won", true);
    }
}
