// The hero handles everything that sends collisions, and keeps its numbers in members that it copies to its fields.

bool isGameOver;

class Replacement {
    string dataBlock;
    Vec2 position;

    void place() { sim::spawn(dataBlock, position); }
}

class Knight : PlayerBehavior {
    private Vec2 home;
    private int toughness;
    private int wounds;
    private int score;

    void onAdd() override {
        home = self.position;
        toughness = self.getInt("health");
    }

    void onCollision(SimObject@ other) override {
        if (cast<Item>(other) !is null) collect(other);
        else if (other.dataBlock == "Spikes") suffer(other.getInt("harm"));
        else if (other.dataBlock == "Exit") leave(other.getInt("needs"));
        self.setField("score", score);
        self.setField("health", toughness - wounds);
    }

    private void collect(SimObject@ item) {
        score += item.getInt("value");
        if (item.getNumber("respawnSeconds") != 0) {
            Replacement next;
            next.dataBlock = item.dataBlock;
            next.position = item.position;
            self.schedule(item.getNumber("respawnSeconds"), sim::Action(next.place));
        }
        item.delete();
    }

    private void suffer(int harm) {
        wounds += harm;
        if (wounds < toughness) return;
        wounds = 0;
        self.setPosition(home);
    }

    private void leave(int needs) {
        if (isGameOver || score < needs) return;
        isGameOver = true;
        self.setField("won", true);
    }
}

class Gate : StaticShapeBehavior {
    private int event;

    void onCollision(SimObject@ other) override {
        if (other.className != "Player" || sim::isEventPending(event)) return;
        event = sim::schedule(self.getNumber("openSeconds"), sim::Action(this.open));
    }

    private void open() { self.delete(); }
}
