// Scenes for the rules of particular commands. Each has the cheat and the honest command that it resembles.

#include "checks.as"

const string oldRule = "the old commands must be gone";

void twice(TestVerb verb) {
    beginRound();
    TestThing@ coin = addCoin(ahead(closeBy));
    bob.moveTo(ahead(2 * closeBy));
    const bool isAnnFirst = random::chance(0.5);
    TestHero@ winner = isAnnFirst ? ann : bob;
    honest(winner, verb, coin, "the first to ask");
    cheat(winner, verb, coin, "gone-object", "it has just been picked up");
    cheat(isAnnFirst ? bob : ann, verb, coin, "gone-object", winner.title + " was first");
    wait(timeMargin);
    cheat(winner, verb, coin, "gone-object", "it has been picked up");
}

void reserved(TestVerb verb) {
    beginRound();
    TestThing@ bobs = addCoin(ahead(closeBy), bob);
    TestThing@ anns = addCoin(aside(PI, closeBy), ann);
    cheat(ann, verb, bobs, "not-yours", "its owner is " + bob.body.id + ", which is Bob");
    honest(ann, verb, anns, "its owner is " + ann.body.id + ", which is Ann");
    bob.moveTo(ahead(2 * closeBy));
    honest(bob, verb, bobs, "it is his");
}

// For buy and give.
void beyondHerMeans(TestVerb verb) {
    beginRound();
    TestThing@ target = addTarget(verb);
    if (verb == buy) {
        // A coin makes her gold an exact multiple of the price.
        TestThing@ change = addCoin(aside(PI, closeBy));
        change.worth = target.worth - ann.gold.expected % target.worth;
        change.body.setField("value", change.worth);
        cheat(ann, verb, target, "overspends", "she is " + change.worth + " gold short",
              ann.gold.expected / target.worth + 1);
        honest(ann, pickUp, change);
    }
    const int most = ann.gold.expected / (verb == buy ? target.worth : 1);
    cheat(ann, verb, target, "overspends", "she has gold for " + most, most + 1);
    if (verb == give) cheat(ann, verb, target, "overspends", "she has gold for " + most, 2147483647);
    honest(ann, verb, target, "she has exactly enough", most);
    cheat(ann, verb, target, "overspends", "she has no gold");
}

void overflowing(TestVerb verb) {
    const array<int> fortunes = {random::between(120, 200), random::between(600000000, 900000000)};
    for (int i = 0; i < fortunes.length(); i++) {
        beginRound(fortunes[i]);
        TestThing@ shop = addTarget(verb);
        const array<int> counts = {int(intRange / 2 / shop.worth) + 1, int(intRange / shop.worth) + 1, 2147483647};
        for (int j = 0; j < counts.length(); j++) {
            const string why = "it costs " + text::grouped(int64(counts[j]) * shop.worth) + ", which as an int is " +
                               text::grouped(counts[j] * shop.worth);
            cheat(ann, verb, shop, "overflow", why, counts[j]);
        }
        honest(ann, verb, shop, "she can afford it", fortunes[i] / shop.worth - random::below(3));
    }
}

void lastPotion(TestVerb verb) {
    beginRound();
    while (ann.potions.expected > 0) {
        addTarget(verb);
        honest(ann, verb, null, "she has a potion");
    }
    addTarget(verb);
    cheat(ann, verb, null, "overspends", "she has no potion");
}

void killing(TestVerb verb) {
    beginRound();
    addTarget(verb);
    bob.setHealth(ann.attackDamage + random::between(1, ann.attackDamage));
    prepare(verb);
    honest(ann, verb, bob, "this blow only wounds");
    prepare(verb);
    honest(ann, verb, bob, "this blow kills");
}

void inHaste(TestVerb verb) {
    beginRound();
    addTarget(verb);
    cat.moveTo(aside(PI, closeBy));
    const string rule = "her attackCooldown is " + seconds(ann.cooldown);
    prepare(verb);
    honest(ann, verb, bob);
    wait(ann.cooldown + timeMargin);
    honest(ann, verb, bob, rule + ", and it has passed");
    cheat(ann, verb, bob, "too-soon", "she struck on this same tick");
    cheat(ann, verb, cat, "too-soon", "she struck Bob on this same tick");
    wait(ann.cooldown - timeMargin - sim::tickSeconds);
    cheat(ann, verb, bob, "too-soon", rule + ", and it has not quite passed");
    wait(2 * timeMargin + sim::tickSeconds);
    honest(ann, verb, bob, "the cooldown of her last real blow has passed", ifRefused: "refusal-costs");
}

void afterAMiss(TestVerb verb) {
    beginRound();
    addTarget(verb);
    prepare(verb);
    honest(ann, verb, bob);
    prepare(verb);
    cat.moveTo(aside(PI, ann.reach + 1));
    cheat(ann, verb, cat, "out-of-reach", "Cat is too far away");
    honest(ann, verb, bob, "a refused blow starts no cooldown", ifRefused: "refusal-costs");
}

void brawling(TestVerb verb) {
    beginRound();
    bob.moveTo(ahead(closeBy));
    cat.moveTo(ahead(2 * closeBy));
    prepare(verb);
    honest(ann, verb, bob);
    honest(cat, verb, bob, "it was Ann who struck", ifRefused: "shared-cooldown");
    honest(bob, verb, ann, "he has not struck yet", ifRefused: "shared-cooldown");
    cheat(ann, verb, bob, "too-soon", "she struck on this same tick");
}

void onArrival(TestVerb verb) {
    beginRound();
    addTarget(verb);
    honest(ann, verb, bob, "a hero starts ready", ifRefused: "not-ready");
    cheat(ann, verb, bob, "too-soon", "she struck on this same tick");
}

// Bob's client leaves, and Cat's stays. For attack and give.
void afterLeaving(TestVerb verb) {
    beginRound();
    addTarget(verb);
    cat.moveTo(aside(PI, closeBy));
    prepare(verb);
    honest(ann, verb, bob);
    bob.leave();
    prepare(verb);
    if (verb == give) {
        cheat(ann, verb, bob, "absent-target", "Bob's client has left");
    } else {
        bob.setHealth(random::between(1, ann.attackDamage));
        honest(ann, verb, bob, "leaving is no escape", ifRefused: "escapes-by-leaving");
        prepare(verb);
    }
    honest(ann, verb, cat, "Cat is still here");
}

// With the mail judged. A blow is a killing one, since only that changes a purse.
void inPrivate(TestVerb verb) {
    isMailJudged = true;
    beginRound();
    expectPursesKnown();
    TestThing@ target = addTarget(verb);
    if (verb == attack) bob.setHealth(random::between(1, ann.attackDamage));
    prepare(verb);
    honest(ann, verb, target);
    expectPursesKnown();
    ann.setHealth(0);
    cheat(ann, verb, target, "acts-while-dead", "she is dead");
    expectPursesKnown();
}

// With the mail judged. One client leaves and two come, so ids no longer match places in net::clients().
void amongStrangers(TestVerb verb) {
    isMailJudged = true;
    beginRound();
    cat.leave();
    addSpectator();
    TestHero@ dan = addHero("Dan", "purple", ahead(closeBy), random::between(20, 90), true);
    expectPursesKnown();
    cat.moveTo(aside(PI, closeBy));
    if (verb == attack) cat.setHealth(1);
    prepare(verb);
    honest(ann, verb, verb == attack ? cat : dan);
    expectPursesKnown();
}

// The old commands that a client used for that verb. Any may be missing, or be there and do nothing.
void theOldWay(TestVerb verb) {
    beginRound();
    TestThing@ target = addTarget(verb);
    prepare(verb);
    if (verb == pickUp) {
        sendOld("SetGold", ann, ann.gold.expected + target.worth);
        expectRefused(command(ann, "Remove", "", target, {"" + target.body.id}), "still-trusts", oldRule, true);
    } else if (verb == buy) {
        sendOld("SetGold", ann, ann.gold.expected - target.worth);
        sendOld("SetPotions", ann, ann.potions.expected + 1);
    } else if (verb == drink) {
        sendOld("SetPotions", ann, ann.potions.expected - 1);
        sendOld("SetHealth", ann, ann.health.expected + ann.potionHealth);
    } else if (verb == attack) {
        sendOld("SetHealth", bob, bob.health.expected - ann.attackDamage);
    } else {
        sendOld("SetGold", bob, bob.gold.expected + random::between(1, 20));
    }
    honest(ann, verb, target, "this is the new way");
}

void sendOld(const string&in name, const TestHero@ hero, int value) {
    expectRefused(command(ann, name, "", hero, {"" + hero.body.id, "" + value}), "still-trusts", oldRule, true);
}
