// A hero that a test steers, and what the rules say its fields and position should be.

const double timeTolerance = 0.25;  // Seconds by which anything may be early or late.
const double placeTolerance = 0.25; // Metres.

// One field of a hero.
class TestField {
    string key;
    bool isFlag;
    int expected;
    private int previous;
    private string ifUnchanged = "stray-change"; // The diagnoses that fit the latest touch.
    private string ifWrong = "stray-change";

    TestField(const string&in name, int initial, bool holdsFlag = false) {
        key = name;
        isFlag = holdsFlag;
        expected = initial;
        previous = initial;
    }

    void expectChange(int value, const string&in unchangedDiagnosis, const string&in wrongDiagnosis) {
        previous = expected;
        expected = value;
        ifUnchanged = unchangedDiagnosis;
        ifWrong = wrongDiagnosis;
    }

    void expectNoChange(const string&in diagnosis = "stray-change") { expectChange(expected, diagnosis, diagnosis); }

    string expectedText() const { return isFlag ? "" + (expected == 1) : "" + expected; }

    void judge(const TestHero@ hero) const {
        double value;
        const bool isReadable = readField(hero.body, key, isFlag, value);
        if (isReadable && value == expected) return;
        blame(hero.body.position, !isReadable ? "unreadable-field" : value == previous ? ifUnchanged : ifWrong,
              hero.title + "'s " + key + " is " + fieldText(hero.body, key) + ", and should be " + expectedText());
    }
}

class TestHero {
    string title;
    Player@ body;
    double side; // -1 below the row of props, or 1 above it.
    Vec2 start;
    Vec2 place;  // Where it should be.
    int fullHealth = random::between(50, 90);
    TestField@ score = TestField("score", 0);
    TestField@ health = TestField("health", fullHealth);
    TestField@ won = TestField("won", 0, true);
    bool hasJustDied;

    string objectName() const { return "Test" + title.replaced(" ", ""); }

    string missionText() const {
        return declaration("Player", objectName(), "dataBlock = Hero; " + walkerFields() + field("position", start) +
                                                       field("health", fullHealth));
    }

    void expectNoChange() {
        score.expectNoChange();
        health.expectNoChange();
        won.expectNoChange();
        hasJustDied = false;
    }

    // The walk takes effect in the next tick.
    void stepToward(const Vec2&in goal) {
        const Vec2 step = (goal - place).limited(stride);
        place += step;
        body.setMove(step / stride);
    }

    void requireExists() const {
        if (!isObject(body)) blame(place, "wrong-object-removed", title + " has been deleted");
    }

    void judge() const {
        if (!(body.position.distanceTo(place) <= placeTolerance)) {
            blame(place, hasJustDied ? "no-respawn" : "hero-moved",
                  title + " is at " + point(body.position) + ", and should be at " + point(place));
        }
        score.judge(this);
        health.judge(this);
        won.judge(this);
    }
}
