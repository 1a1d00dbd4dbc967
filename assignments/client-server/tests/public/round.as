// A round is three new players in a new place. Ann sends most of the commands, Bob is her target, and Cat looks on.

#include "referee.as"

enum TestVerb { pickUp, buy, drink, attack, give }

const double rangeMargin = 0.2; // Metres by which a case is clearly in or out of reach.
const double timeMargin = 0.1;  // Seconds by which a blow is clearly early or on time.
const double closeBy = 1.45;    // Metres: clearly within any hero's reach.

TestHero@ ann;
TestHero@ bob;
TestHero@ cat;
double heading; // From Ann to her target.

void beginRound(int annsGold = 0) {
    if (everyone.isEmpty()) sim::create(dataBlocks);
    things.clear();
    facts.clear();
    timeline.clear();
    draw::clearPanel();
    middle += Vec2(random::between(40, 50), random::between(-9, 9));
    heading = random::uniform(-0.5, 0.5) + (random::chance(0.5) ? PI : 0.0);
    const bool isLong = random::chance(0.5);
    const int gold = annsGold > 0 ? annsGold : random::between(120, 200);
    array<int> arrivals = {0, 1, 2};
    arrivals.shuffle();
    for (int i = 0; i < arrivals.length(); i++) {
        if (arrivals[i] == 0) @ann = addHero("Ann", "blue", middle, gold, isLong);
        if (arrivals[i] == 1) @bob = addHero("Bob", "orange", aside(2.1, 4), random::between(50, 90), !isLong);
        if (arrivals[i] == 2) @cat = addHero("Cat", "sky", aside(-2.1, 4), random::between(20, 45), isLong);
    }
}

Vec2 aside(double turn, double distance) { return middle + Vec2(distance, 0).rotated(heading + turn); }
Vec2 ahead(double distance) { return aside(0, distance); }

// Something for Ann to do that to, within her reach. Null for drink, which needs only a wound.
TestThing@ addTarget(TestVerb verb) {
    const Vec2 where = ahead(random::uniform(closeBy, ann.reach - rangeMargin));
    if (verb == pickUp) return addCoin(where);
    if (verb == buy) return addShop(where);
    if (verb == drink) {
        ann.setHealth(random::between(10, 25));
        return null;
    }
    bob.moveTo(where);
    return bob;
}

// Lets any cooldown run out, so that it cannot be the reason for a refusal.
void prepare(TestVerb verb) {
    if (verb == attack) wait(longestCooldown + timeMargin);
}

TestCommand@ commandFor(TestHero@ sender, TestVerb verb, const TestThing@ target, int amount = 1) {
    if (verb == drink) return command(sender, "Drink", "", null, array<string>());
    const string id = "" + target.body.id;
    if (verb == pickUp) return command(sender, "PickUp", "int coinId", target, {id});
    if (verb == buy) return command(sender, "Buy", "int shopId, int count", target, {id, "" + amount});
    if (verb == attack) return command(sender, "Attack", "int targetId", target, {id});
    return command(sender, "Give", "int targetId, int amount", target, {id, "" + amount});
}

// Sends a command that breaks no rule. With no `amount`, it is a small one.
void honest(TestHero@ sender, TestVerb verb, TestThing@ target, const string&in why = "an honest command",
            int amount = 0, const string&in ifRefused = "honest-refused") {
    const array<string> ifWrong = {"wrong-pickup", "wrong-purchase", "wrong-drink", "wrong-blow", "wrong-gift"};
    if (amount == 0) amount = verb == buy ? random::between(2, 3) : random::between(3, 15);
    expectNoChange();
    expectEffect(sender, verb, target, amount);
    expectObeyed(commandFor(sender, verb, target, amount), ifWrong[verb], ifRefused, why);
}

void expectEffect(TestHero@ sender, TestVerb verb, TestThing@ target, int amount) {
    TestHero@ other = cast<TestHero>(target);
    if (verb == pickUp) {
        sender.gold.expected += target.worth;
        target.exists.expected = 0;
    } else if (verb == buy) {
        sender.gold.expected -= amount * target.worth;
        sender.potions.expected += amount;
    } else if (verb == drink) {
        sender.potions.expected -= 1;
        sender.health.expected = min(fullHealth, sender.health.expected + sender.potionHealth);
    } else if (verb == attack) {
        other.health.expected = max(0, other.health.expected - sender.attackDamage);
        if (other.health.expected > 0) return;
        sender.gold.expected += other.gold.expected;
        other.gold.expected = 0;
    } else {
        sender.gold.expected -= amount;
        other.gold.expected += amount;
    }
}

// Sends a command that breaks one rule, and only that one.
void cheat(TestHero@ sender, TestVerb verb, const TestThing@ target, const string&in diagnosis, const string&in why,
           int amount = 1) {
    expectRefused(commandFor(sender, verb, target, amount), diagnosis, why);
}

string metres(double distance) { return text::fixed(distance, 1) + " m"; }
string seconds(double time) { return text::fixed(time, 2) + " s"; }
