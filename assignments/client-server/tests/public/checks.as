// Scenes for the rules that several commands share. Each has the cheat and the honest command that it resembles.

#include "round.as"

const int64 intRange = int64(1) << 32; // How many values an int has.

funcdef void TestScene(TestVerb verb);

// Plays every scene with every verb.
void play(const array<TestScene@>&in scenes, const array<TestVerb>&in verbs) {
    for (int i = 0; i < verbs.length(); i++) {
        for (int j = 0; j < scenes.length(); j++) scenes[j](verbs[i]);
    }
}

void plainly(TestVerb verb) {
    beginRound();
    TestThing@ target = addTarget(verb);
    prepare(verb);
    honest(ann, verb, target);
    prepare(verb);
    if (verb == pickUp) {
        bob.moveTo(aside(1.5, 2.5));
        honest(bob, verb, addCoin(bob.place), "he stands on the coin");
    } else if (verb == drink) {
        ann.setHealth(fullHealth - random::between(1, 5));
        honest(ann, verb, null, "she is a little hurt");
    } else if (verb == buy) {
        target.worth += random::between(1, 6);
        target.body.setField("price", target.worth);
        honest(ann, verb, target, "the price has risen to " + target.worth);
    } else {
        bob.moveTo(ahead(closeBy));
        honest(bob, verb, ann);
    }
}

void fromAfar(TestVerb verb) {
    beginRound();
    TestThing@ target = addTarget(verb);
    prepare(verb);
    const array<double> distances = {ann.reach + rangeMargin, ann.reach + 1};
    for (int i = 0; i < distances.length(); i++) {
        target.moveTo(ahead(distances[i]));
        cheat(ann, verb, target, "out-of-reach", "it is " + metres(distances[i]) + " away; she reaches " +
                                                     metres(ann.reach));
    }
    target.moveTo(ahead(ann.reach - rangeMargin));
    prepare(verb);
    honest(ann, verb, target, "it is " + metres(ann.reach - rangeMargin) + " away; she reaches " + metres(ann.reach));
}

void behindWall(TestVerb verb) {
    beginRound();
    TestThing@ target = addTarget(verb);
    TestThing@ wall = addWall(ann.place, target.place, 0.5);
    wait(sim::tickSeconds);
    prepare(verb);
    cheat(ann, verb, target, "through-wall", "a wall is between them");

    cat.moveTo(wall.place);
    target.moveTo(ahead(ann.reach - rangeMargin));
    wall.moveTo(ahead(ann.reach + 0.8));
    wait(sim::tickSeconds);
    prepare(verb);
    honest(ann, verb, target, "only Cat is between them");
}

void whileDead(TestVerb verb) {
    beginRound();
    TestThing@ target = addTarget(verb);
    prepare(verb);
    ann.setHealth(0);
    cheat(ann, verb, target, "acts-while-dead", "she is dead");
    ann.setHealth(random::between(30, 60));
    prepare(verb);
    honest(ann, verb, target, "she is alive again");
}

void withBadIds(TestVerb verb) {
    beginRound();
    TestThing@ target = addTarget(verb);
    TestThing@ gone = addCoin(aside(PI, closeBy));
    gone.body.delete();
    gone.exists.expected = 0;
    prepare(verb);
    cheat(ann, verb, gone, "gone-object", "that object has been deleted");
    const array<int> ids = {0, -target.body.id, random::between(10000, 99999), 2147483647};
    for (int i = 0; i < ids.length(); i++) {
        TestCommand@ sent = commandFor(ann, verb, target);
        @sent.target = null;
        sent.arguments[0] = "" + ids[i];
        expectRefused(sent, "gone-object", "no object has that id");
    }
    prepare(verb);
    honest(ann, verb, target);
}

void withWrongKinds(TestVerb verb) {
    beginRound();
    TestThing@ target = addTarget(verb);
    array<TestThing@> decoys = {addRelic(aside(1.3, closeBy)), addMerchant(aside(-1.3, closeBy))};
    decoys.insertLast(verb == pickUp ? addShop(aside(PI, closeBy)) : addCoin(aside(PI, closeBy)));
    prepare(verb);
    for (int i = 0; i < decoys.length(); i++) cheat(ann, verb, decoys[i], "wrong-kind", "that is a " + decoys[i].title);
    if (target !is bob) cheat(ann, verb, ann, "wrong-kind", "that is a Hero");

    TestCommand@ sent = commandFor(ann, verb, target);
    @sent.target = null;
    sent.arguments[0] = "" + ann.body.group.id;
    expectRefused(sent, "wrong-kind", "that is a SimGroup");
    prepare(verb);
    honest(ann, verb, target);
}

void asSpectator(TestVerb verb) {
    beginRound();
    TestThing@ target = addTarget(verb);
    TestHero@ spectator = addSpectator();
    prepare(verb);
    cheat(spectator, verb, target, "no-hero", "Sam has no hero");
    honest(ann, verb, target);
}

// For attack and give.
void onHerself(TestVerb verb) {
    beginRound();
    addTarget(verb);
    prepare(verb);
    cheat(ann, verb, ann, "self-dealing", "that is her own id", random::between(5, 50));
    prepare(verb);
    honest(ann, verb, bob);
}

// For attack and give.
void onTheDead(TestVerb verb) {
    beginRound();
    addTarget(verb);
    prepare(verb);
    bob.setHealth(0);
    cheat(ann, verb, bob, "dead-target", "Bob is dead");
    bob.setHealth(fullHealth);
    prepare(verb);
    honest(ann, verb, bob, "Bob is alive again");
}

// For buy and give.
void belowOne(TestVerb verb) {
    beginRound();
    TestThing@ target = addTarget(verb);
    array<int> amounts = {-random::between(2, 5), -1, 0, -2147483647 - 1};
    if (verb == buy) amounts.insertLast(-int(intRange / target.worth)); // The product wraps round to a small cost.
    for (int i = 0; i < amounts.length(); i++) cheat(ann, verb, target, "bad-amount", "it is below 1", amounts[i]);

    TestCommand@ sent = commandFor(ann, verb, target);
    sent.arguments[1] = "1.5";
    expectRefused(sent, "missing-command", "it is not an int, which the parameter should be", optional: true);
    honest(ann, verb, target, "1 is enough", 1);
}
