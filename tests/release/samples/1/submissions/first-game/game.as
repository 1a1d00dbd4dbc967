// The rules of the game, written from the handout alone. A pickup that will come back hides in the meantime.

// Heroes are the only Players, so this tells them from boulders.
bool isHero(SimObject@ thing) {
    return cast<Player>(thing) !is null;
}

bool hasAnyoneWon() {
    array<SimObject@> heroes = sim::findAll("Player");
    for (int i = 0; i < heroes.length(); i++) {
        if (heroes[i].getFlag("won")) return true;
    }
    return false;
}

// For Hero. Spikes receive no collisions, so their rule is here.
class Adventurer : PlayerBehavior {
    private Vec2 startPosition;
    private int startHealth;

    void onAdd() override {
        startPosition = self.position;
        startHealth = self.getInt("health");
    }

    void onCollision(SimObject@ other) override {
        if (!other.hasField("harm")) return;
        int health = self.getInt("health") - other.getInt("harm");
        if (health <= 0) {
            health = startHealth;
            self.setPosition(startPosition);
        }
        self.setField("health", health);
    }
}

// For Coin and Gem.
class Pickup : ItemBehavior {
    void onCollision(SimObject@ other) override {
        // A hidden pickup still collides, so it must refuse to pay again.
        if (!isHero(other) || self.getFlag("hidden")) return;
        other.setField("score", other.getInt("score") + self.getInt("value"));

        double seconds = self.getNumber("respawnSeconds");
        if (seconds == 0) {
            self.delete();
        } else {
            self.setField("hidden", true);
            self.schedule(seconds, "reappear");
        }
    }

    void reappear() {
        self.setField("hidden", false);
    }
}

// For Door.
class VanishingDoor : StaticShapeBehavior {
    // Every touch schedules an event. The first to run deletes the door, which drops the others.
    void onCollision(SimObject@ other) override {
        if (isHero(other)) self.schedule(self.getNumber("openSeconds"), "vanish");
    }

    void vanish() {
        self.delete();
    }
}

// For Exit.
class Finish : StaticShapeBehavior {
    void onCollision(SimObject@ other) override {
        if (!isHero(other) || hasAnyoneWon()) return;
        if (other.getInt("score") >= self.getInt("needs")) other.setField("won", true);
    }
}
