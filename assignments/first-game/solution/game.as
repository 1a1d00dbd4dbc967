// The rules of the game. README.md has the tasks. A class does nothing until a datablock names it in `class`.

// For Hero. Task 3.
class Adventurer : PlayerBehavior {
    // BEGIN SOLUTION
    // STARTER: // Members go here. Each hero has its own.
    private Vec2 start;
    private int fullHealth;
    // END SOLUTION

    // Called once, when the hero has been placed.
    void onAdd() override {
        // BEGIN SOLUTION
        start = self.position;
        fullHealth = self.getInt("health");
        // END SOLUTION
    }

    // The hero has begun to touch a body that sends collisions.
    void onCollision(SimObject@ other) override {
        // BEGIN SOLUTION
        if (!other.hasField("harm")) return;
        int health = self.getInt("health") - other.getInt("harm");
        if (health <= 0) {
            self.setPosition(start);
            health = fullHealth;
        }
        self.setField("health", health);
        // END SOLUTION
    }
}

// For Coin and Gem. Tasks 2 and 5.
class Pickup : ItemBehavior {
    // BEGIN SOLUTION
    // Copies for respawn, which runs when self has been deleted.
    private string kind;
    private Vec2 place;

    // END SOLUTION
    void onCollision(SimObject@ other) override {
        // BEGIN SOLUTION
        if (!isHero(other)) return;
        other.setField("score", other.getInt("score") + self.getInt("value"));
        kind = self.dataBlock;
        place = self.position;
        const double delay = self.getNumber("respawnSeconds");
        if (delay > 0) sim::schedule(delay, sim::Action(this.respawn));
        self.delete();
        // END SOLUTION
    }
    // BEGIN SOLUTION

    private void respawn() {
        sim::spawn(kind, place);
    }
    // END SOLUTION
}

// For Door. Task 4.
class VanishingDoor : StaticShapeBehavior {
    void onCollision(SimObject@ other) override {
        // BEGIN SOLUTION
        // The event of a later touch does no harm: it is dropped when the first one deletes the door.
        if (isHero(other)) self.schedule(self.getNumber("openSeconds"), "vanish");
        // END SOLUTION
    }
    // BEGIN SOLUTION

    void vanish() {
        self.delete(); // Hiding it would leave it solid.
    }
    // END SOLUTION
}

// For Exit. Task 6.
class Finish : StaticShapeBehavior {
    void onCollision(SimObject@ other) override {
        // BEGIN SOLUTION
        if (!isHero(other) || hasAnyoneWon()) return;
        if (other.getInt("score") >= self.getInt("needs")) other.setField("won", true);
        // END SOLUTION
    }
}
// BEGIN SOLUTION

bool isHero(SimObject@ object) {
    return cast<Player>(object) !is null;
}

bool hasAnyoneWon() {
    array<SimObject@>@ heroes = sim::findAll("Player");
    for (int i = 0; i < heroes.length(); i++) {
        if (heroes[i].getFlag("won")) return true;
    }
    return false;
}
// END SOLUTION
