// Task 7: does the same random things to the submission's blackboards and to the engine's.

#include "trial.as"

const array<string> boardKeys = {"ammo", "alarm", "target"};
const int boardTrialCount = 40;

// The calls of one trial, which are the picture of its failure.
class Calls {
    private array<string> lines;

    void add(const string&in line) {
        lines.insertLast(line);
        test::picture(text::join(lines, "\n"));
    }

    void expectLast(bool isRight, const string&in yours, const string&in valid, const string&in diagnosis) {
        if (isRight) return;
        const string message = lines.last() + " gives " + yours + ", not " + valid;
        draw::focus(Vec2(-8, 1), Vec2(8, -lines.length()));
        for (int i = 0; i < lines.length() - 1; i++) draw::label(Vec2(0, -i), lines[i]);
        draw::label(Vec2(0, 1 - lines.length()), message, draw::red);
        test::fail(diagnosis, message);
    }
}

// Sets or removes the key in all the boards, and returns the call in words. A third of the values are 0.
string change(const array<Blackboard@>&in boards, const string&in key) {
    const bool removes = random::chance(0.35);
    const double value = random::chance(1.0 / 3) ? 0.0 : random::between(-20, 20) / 4.0;
    for (int i = 0; i < boards.length(); i++) {
        if (removes) boards[i].remove(key);
        else boards[i].set(key, value);
    }
    return removes ? "remove(\"" + key + "\")" : "set(\"" + key + "\", " + value + ")";
}

void callOnce(Blackboard@ yours, Blackboard@ valid, const string&in name, Calls@ calls) {
    const string key = boardKeys[random::below(boardKeys.length())];
    if (random::chance(0.4)) {
        calls.add(name + "." + change({yours, valid}, key));
    } else if (random::chance(0.5)) {
        calls.add(name + ".has(\"" + key + "\")");
        const bool answer = yours.has(key);
        calls.expectLast(answer == valid.has(key), "" + answer, "" + valid.has(key), "wrong-blackboard");
    } else {
        const double otherwise = random::between(-9, 9);
        calls.add(name + ".get(\"" + key + "\", " + otherwise + ")");
        const double answer = yours.get(key, otherwise);
        const double right = valid.get(key, otherwise);
        calls.expectLast(isFinite(answer) && answer == right, "" + answer, "" + right, "wrong-blackboard");
    }
}

void checkBlackboards(int callCount) {
    for (int trial = 0; trial < boardTrialCount; trial++) {
        array<Blackboard@> yours = {blackboard(), blackboard()};
        test::expect(yours[0] !is null && yours[1] !is null, "not-written", "blackboard returned null");
        array<NativeBoard> valid(2);
        Calls calls;
        calls.add("first and second are new blackboards");
        for (int i = 0; i < callCount; i++) {
            const int which = random::below(2);
            callOnce(yours[which], valid[which], which == 0 ? "first" : "second", calls);
        }
    }
}

// The leaf reads a blackboard of the engine's, so it can be right before the submission's own is.
void checkIsSet(int tickCount) {
    for (int trial = 0; trial < boardTrialCount; trial++) {
        NativeBoard given;
        NativeBoard valid;
        const string key = boardKeys[trial % boardKeys.length()];
        Node@ leaf = isSet(given, key);
        test::expect(leaf !is null, "not-written", "isSet returned null");
        Calls calls;
        calls.add("leaf is isSet(board, \"" + key + "\"), on an empty board");
        for (int tick = 0; tick < tickCount; tick++) {
            calls.add("board." + change({given, valid}, boardKeys[random::below(boardKeys.length())]));
            calls.add("leaf.tick(" + tick + ")");
            const Status status = leaf.tick(tick);
            const Status right = valid.has(key) ? success : failure;
            calls.expectLast(status == right, wordFor(status), wordFor(right), "wrong-is-set");
        }
    }
}
