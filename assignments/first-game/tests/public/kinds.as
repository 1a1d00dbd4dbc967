// Task 1: walks a probe into an object of each datablock, to see who hears of it and whether it is stopped. The
// object's script class is replaced, so none of game.as is needed.

#include "building.as"

enum Answer { no, yes, either }

// One row of the handout's table.
class TestKind {
    string name;
    string className;
    Answer sends;
    Answer receives;
    Answer blocks;
    Dictionary<string, double> numbers;

    TestKind(const string&in dataBlock, const string&in objectClass, Answer send, Answer receive, Answer block) {
        name = dataBlock;
        className = objectClass;
        sends = send;
        receives = receive;
        blocks = block;
    }

    TestKind@ having(const string&in key, double value) {
        numbers[key] = value;
        return this;
    }
}

array<TestKind@> allKinds() {
    return {TestKind("Hero", "Player", yes, yes, yes).having("health", 100).having("score", 0),
            TestKind("Wall", "StaticShape", no, no, yes),
            TestKind("Spikes", "StaticShape", yes, no, no).having("harm", 40),
            TestKind("Door", "StaticShape", no, yes, yes).having("openSeconds", 1),
            TestKind("Coin", "Item", yes, yes, no).having("value", 1).having("respawnSeconds", 0),
            TestKind("Gem", "Item", yes, yes, no).having("value", 5).having("respawnSeconds", 6),
            TestKind("Exit", "StaticShape", either, either, no).having("needs", 15)};
}

class TestListener : SimObjectBehavior {
    bool hasHeard;

    void onCollision(SimObject@ other) override { hasHeard = true; }
}

string yesOrNo(bool holds) { return holds ? "yes" : "no"; }
bool allows(Answer wanted, bool seen) { return wanted == either || (wanted == yes) == seen; }

class TestProbe {
    private TestKind@ kind;
    private SimObject@ subject;
    private Player@ probe;
    private Vec2 heading = random::direction();
    private string table = "                     yours  expected\n";
    private int rows;

    TestProbe(TestKind@ probed) { @kind = probed; }

    void run() {
        const double runUp = 2.5; // Metres.
        const string listening = "class = TestListener; ";
        const string fixed = roundFields(0.6) + "mass = 0; " + field("position", Vec2());
        build(declaration(kind.className, "TestSubject", field("dataBlock", kind.name) + listening + fixed) +
                  declaration("Player", "TestProbe", listening + walkerFields() + field("position", heading * -runUp)),
              "an object from " + kind.className + "Data(" + kind.name + ")");
        @subject = sim::find("TestSubject");
        @probe = cast<Player>(sim::find("TestProbe"));
        draw::title("A probe walks into " + kind.name);
        draw::focus(Vec2(-3.5, -3.5), Vec2(10, 3.5));
        probe.setMove(heading);
        for (int i = 0; i * stride < runUp * 1.5; i++) {
            drawNames();
            test::advance();
            test::expect(isObject(subject) && isObject(probe), "wrong-object-removed", "a test's object was deleted");
        }
        drawNames();
        judge();
        subject.delete();
        probe.delete();
    }

    private void drawNames() {
        draw::label(subject.position, kind.name, draw::ink, 18, 45);
        draw::label(probe.position, "probe", draw::slate, 18, -35);
    }

    private void judge() {
        const bool sends = cast<TestListener>(probe.behavior).hasHeard;
        const bool receives = cast<TestListener>(subject.behavior).hasHeard;
        const bool blocks = probe.position.dot(heading) < 0;
        compare("the probe hears", sends, kind.sends, "wrong-sends", "sendsCollisions");
        compare(kind.name + " hears", receives, kind.receives, "wrong-receives", "receivesCollisions");
        compare("the probe stops", blocks, kind.blocks, "wrong-solid", "solid");
        array<string>@ keys = kind.numbers.keys();
        for (int i = 0; i < keys.length(); i++) {
            const double wanted = kind.numbers[keys[i]];
            double value;
            const bool isRight = readField(subject, keys[i], false, value) && value == wanted;
            addRow(keys[i], fieldText(subject, keys[i]), "" + wanted, isRight);
            test::expect(isRight, "wrong-field", describe(keys[i]) + ", and should be " + wanted);
        }
    }

    private void compare(const string&in fact, bool seen, Answer wanted, const string&in diagnosis,
                         const string&in key) {
        addRow(fact, yesOrNo(seen), wanted == either ? "either" : yesOrNo(wanted == yes), allows(wanted, seen));
        test::expect(allows(wanted, seen), diagnosis, describe(key) + ", and should be " + (wanted == yes));
    }

    private string describe(const string&in key) { return kind.name + "'s " + key + " is " + fieldText(subject, key); }

    private void addRow(const string&in fact, const string&in seen, const string&in wanted, bool isRight) {
        table += padded(fact, 21) + padded(seen + " ", 7) + wanted + (isRight ? "\n" : "   <--\n");
        test::picture("A probe walks into " + kind.name + ".\n" + table);
        if (rows == 0) drawRow("", "yours", "expected", draw::slate);
        drawRow(fact, seen, wanted, isRight ? draw::ink : draw::red);
    }

    private void drawRow(const string&in fact, const string&in seen, const string&in wanted,
                         const draw::Color&in color) {
        const double y = 2 - 0.7 * rows++;
        draw::label(Vec2(4.7, y), fact, color, 20);
        draw::label(Vec2(7.2, y), seen, color, 20);
        draw::label(Vec2(9, y), wanted, color, 20);
    }
}

string padded(const string&in words, int width) { return words + " ".repeated(max(0, width - words.length())); }

void probeKinds(const array<string>&in names) {
    loadDataBlocks();
    array<TestKind@> kinds = allKinds();
    kinds.shuffle();
    for (int i = 0; i < kinds.length(); i++) {
        if (names.contains(kinds[i].name)) TestProbe(kinds[i]).run();
    }
}
