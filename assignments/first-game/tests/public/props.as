// The things that heroes touch. Each knows what a touch should lead to, and checks that it is there when it should be.

abstract class TestProp {
    string title;
    string objectName;
    Vec2 place;
    Vec2 size; // Metres.
    SimObject@ body;
    bool wasRolledOver;

    string missionText() const { return ""; }
    string details() const { return ""; }
    bool shouldBeThere() const { return true; }
    // Whether a touch in the next moments would have no clear outcome.
    bool isAboutToChange() const { return false; }
    void expectTouch(TestHero@ hero) {}

    void judge() {
        if (!isObject(body) || isHidden(body) || body.position.distanceTo(place) > placeTolerance) blameMissing();
    }

    protected void blameMissing() const {
        blame(place, "wrong-object-removed", title + " is gone, and should still be there");
    }

    protected void blameUntouched() const {
        if (wasRolledOver) blame(place, "not-a-hero", title + " is gone, but only a boulder has touched it");
        blameMissing();
    }

    protected string fixture(const string&in dataBlock, bool isSolid, const string&in fields) const {
        const string shape = boxFields(size) + "mass = 0; solid = " + isSolid + "; " + field("position", place);
        return declaration("StaticShape", objectName, field("dataBlock", dataBlock) + shape + fields);
    }
}

bool isHidden(const SimObject@ object) { return object.hasField("hidden") && object.getFlag("hidden"); }
bool isNearly(double time) { return abs(sim::time() - time) <= timeTolerance; }

// Of tenths, and never near a whole number, so that rounding it shows.
double randomSeconds(int least, int most) { return random::between(least, most - 1) + random::between(5, 8) / 10.0; }

class TestPickup : TestProp {
    string parent = random::chance(0.5) ? "Coin" : "Gem";
    int value = random::between(2, 30);
    double respawnSeconds;
    private int timesTaken;
    private double takenAt = -INF;
    private double backAt = -INF;
    private bool hasGone; // Since it was last taken.

    TestPickup(double respawn = 0) {
        title = parent;
        size = Vec2(0.7, 0.7);
        respawnSeconds = respawn;
    }

    // Its numbers are in a child datablock, so that spawning from its dataBlock gives a true copy.
    string missionText() const override {
        const string child = objectName + "Data";
        return "datablock ItemData(" + child + " : " + parent + ") { " + roundFields(size.x / 2) +
               "mass = 0; solid = false; " + field("value", value) + field("respawnSeconds", respawnSeconds) + "};\n" +
               declaration("Item", objectName, field("dataBlock", child) + field("position", place));
    }

    string details() const override { return "value " + value + ", respawnSeconds " + respawnSeconds; }
    bool shouldBeThere() const override { return sim::time() >= backAt; }

    bool isAboutToChange() const override {
        const double visitSeconds = 1.5;
        return sim::time() > backAt - visitSeconds && sim::time() <= backAt + timeTolerance;
    }

    void expectTouch(TestHero@ hero) override {
        if (!shouldBeThere()) {
            hero.score.expectNoChange("paid-twice");
            return;
        }
        const bool isCopy = timesTaken > 0;
        hero.score.expectChange(hero.score.expected + value, isCopy ? "wrong-copy" : "no-score",
                                isCopy ? "wrong-copy" : "wrong-score");
        timesTaken++;
        hasGone = false;
        takenAt = sim::time();
        backAt = respawnSeconds > 0 ? takenAt + respawnSeconds : INF;
    }

    void judge() override {
        const int count = countVisible();
        if (count == 0) hasGone = true;
        if (isNearly(backAt)) return;
        if (shouldBeThere()) judgePresent(count);
        else if (count > 0) judgeUnwanted();
    }

    private void judgePresent(int count) const {
        if (count > 1) blame(place, "wrong-copy", "there are " + count + " pickups in the place of " + title);
        if (count > 0) return;
        if (timesTaken == 0) blameUntouched();
        blame(place, "no-return", title + " should have come back at " + seconds(backAt) + ", and is not there");
    }

    private void judgeUnwanted() const {
        if (hasGone && respawnSeconds == 0) blame(place, "returns-wrongly", title + " is back, and should never be");
        if (hasGone) blame(place, "returns-too-soon", title + " is back, and is not due until " + seconds(backAt));
        if (!isNearly(takenAt)) blame(place, "pickup-stays", title + " is still there, and should be gone");
    }

    // Any Item will do, so that a pickup may be deleted and replaced, or hidden, or put aside.
    private int countVisible() const {
        array<SimObject@>@ items = sim::findInCircle(place, placeTolerance, mask::items);
        int count;
        for (int i = 0; i < items.length(); i++) {
            if (!isHidden(items[i]) && items[i].position.distanceTo(place) <= placeTolerance) count++;
        }
        return count;
    }
}

class TestSpikes : TestProp {
    int harm;

    TestSpikes(int amount) {
        title = "Spikes";
        size = Vec2(1.4, 1.4);
        harm = amount;
    }

    string missionText() const override { return fixture("Spikes", false, field("harm", harm)); }
    string details() const override { return "harm " + harm; }

    void expectTouch(TestHero@ hero) override {
        const int left = hero.health.expected - harm;
        if (left > 0) {
            hero.health.expectChange(left, "no-harm", "wrong-harm");
            return;
        }
        note("that leaves " + left + " health, so it should start again");
        hero.health.expectChange(hero.fullHealth, "wrong-full-health", "wrong-full-health");
        hero.place = hero.start;
        hero.hasJustDied = true;
    }
}

class TestDoor : TestProp {
    double openSeconds;
    private double opensAt = INF;

    TestDoor(double delay) {
        title = "Door";
        size = Vec2(1.8, 0.5);
        openSeconds = delay;
    }

    string missionText() const override { return fixture("Door", true, field("openSeconds", openSeconds)); }
    string details() const override { return "openSeconds " + openSeconds; }
    bool shouldBeThere() const override { return sim::time() < opensAt; }
    void expectTouch(TestHero@ hero) override { opensAt = min(opensAt, sim::time() + openSeconds); }

    void judge() override {
        const Vec2 across(0, size.y);
        const bool blocks = !sim::isClear(place - across, place + across);
        if (isNearly(opensAt) || blocks == shouldBeThere()) return;
        if (!isFinite(opensAt)) blameUntouched();
        if (!blocks) blame(place, "door-too-soon", title + " is gone, and should stay until " + seconds(opensAt));
        blame(place, isObject(body) && isHidden(body) ? "invisible-wall" : "door-stays",
              title + " still blocks the way, and should have gone at " + seconds(opensAt));
    }
}

class TestExit : TestProp {
    int needs;

    TestExit(int score) {
        title = "Exit";
        size = Vec2(1.4, 1.4);
        needs = score;
    }

    string missionText() const override { return fixture("Exit", false, field("needs", needs)); }
    string details() const override { return "needs " + needs; }

    void expectTouch(TestHero@ hero) override {
        if (hero.score.expected < needs) hero.won.expectNoChange("wins-too-soon");
        else if (isWon()) hero.won.expectNoChange("second-winner");
        else hero.won.expectChange(1, "no-win", "no-win");
    }

    // Closing the exits by removing them is one way to have a single winner.
    void judge() override {
        if (!isWon()) TestProp::judge();
    }
}
