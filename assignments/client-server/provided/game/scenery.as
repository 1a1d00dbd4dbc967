// What the market does by itself.

const double reviveSeconds = 4;
const double lingerSeconds = 10;
const double mintSeconds = 8;

class Life : PlayerBehavior {
    void onDeath(SimObject@ killer) override {
        self.schedule(reviveSeconds, "revive");
    }

    void revive() {
        self.setPosition(sim::get("Start").position);
        self.setHealth(self.maxHealth);
    }

    // A hero outlasts its client for a while, so that pulling the plug is no way out of a fight.
    void linger() {
        self.schedule(lingerSeconds, "vanish");
    }

    void vanish() {
        self.delete();
    }
}

class Flames : TriggerBehavior {
    void onTickTrigger(Trigger@ fire) override {
        array<SimObject@>@ heroes = fire.occupants;
        for (int i = 0; i < heroes.length(); i++) heroes[i].damage(null, self.getNumber("burn"));
    }
}

// Puts a coin on its spot whenever it finds none there.
class Mint : SimObjectBehavior {
    private SimObject@ coin;
    private int owner;

    void onAdd() override {
        refill();
    }

    void reserveFor(const SimObject@ hero) {
        owner = hero.id;
        if (isObject(coin)) mark();
    }

    void refill() {
        self.schedule(mintSeconds, "refill");
        if (isObject(coin)) return;
        @coin = sim::spawn("Coin", self.position);
        mark();
    }

    private void mark() {
        coin.setField("value", self.getInt("value"));
        coin.setField("owner", owner);
        if (owner != 0) coin.setField("color", "orange");
    }
}
