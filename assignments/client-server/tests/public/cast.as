// The objects of a round, each with the facts that should be true of it.
//
// The names of the tests' classes start with Test, to keep clear of those in a submission.

import void onClientEnterGame(net::Client@ client) from "submission";
import void onClientLeaveGame(net::Client@ client) from "submission";

const int fullHealth = 100;
const double longestCooldown = 1.6; // Seconds.
const double unreadable = -INF;

// The fields that the rules use are set on each object, and never to the values in the game's datablocks.
const string dataBlocks = """
    datablock PlayerData(Hero) { radius = 0.4; solid = false; maxHealth = 100; };
    datablock AIPlayerData(Merchant) { radius = 0.4; solid = false; maxHealth = 100; color = gray; };
    datablock ItemData(Coin) { radius = 0.25; color = yellow; };
    datablock ItemData(Relic) { radius = 0.3; color = purple; };
    datablock StaticShapeData(Shop) { scale = "0.8 0.8"; solid = false; color = green; };
    datablock StaticShapeData(Wall) { scale = "0.2 1.8"; color = slate; };
""";

// One number that the submission may or may not change.
class TestFact {
    SimObject@ body;
    string title;
    string key; // A field, or "health", or "exists".
    int before; // As the latest command was sent.
    int expected;

    double actual() const {
        if (key == "exists") return isObject(body) ? 1.0 : 0.0;
        if (!isObject(body)) return unreadable;
        if (key == "health") return body.health;
        try {
            return body.getInt(key);
        } catch {
            return unreadable;
        }
    }

    bool holds() const { return abs(actual() - expected) < 0.001; }

    string show(double value) const {
        if (key == "exists") return value == 1 ? "there" : "deleted";
        if (value == unreadable) return isObject(body) ? "not an int" : "deleted";
        return value == round(value) ? text::grouped(int64(value)) : "" + value;
    }
}

class TestThing {
    SimObject@ body;
    string title;
    Vec2 place;
    TestFact@ exists;
    int worth; // A coin's value, or a shop's price.

    void create(const string&in className, const string&in kind, const Vec2&in where, const string&in fields) {
        @body = sim::create("new " + className + "() { dataBlock = " + kind + "; " + fields + "};");
        moveTo(where);
        @exists = addFact("exists", 1);
        things.insertLast(this);
    }

    void moveTo(const Vec2&in where) {
        place = where;
        body.setPosition(where);
    }

    TestFact@ addFact(const string&in key, int value) {
        TestFact fact;
        @fact.body = body;
        fact.title = key == "exists" ? title : title + "'s " + key;
        fact.key = key;
        fact.before = fact.expected = value;
        facts.insertLast(fact);
        return fact;
    }
}

// A client, with its hero unless it is a spectator.
class TestHero : TestThing {
    net::Client@ client;
    TestFact@ gold;
    TestFact@ potions;
    TestFact@ health;
    double reach;
    double cooldown;
    int attackDamage = random::between(6, 18);
    int potionHealth = random::between(8, 24);
    bool hasLeft;
    bool wasRefused;  // Whether it has sent a command that should be refused.
    array<int> purse; // The gold and potions in the latest Purse that it was sent.

    void enter() {
        @client = test::connect(title);
        client.setControlObject(cast<Player>(body));
        everyone.insertLast(this);
        note(title + (body is null ? " enters, with no hero" : " enters"));
        onClientEnterGame(client);
        expectUntouched("stray-change", "once " + title + " has entered");
    }

    void leave() {
        note(title + "'s client leaves");
        hasLeft = true;
        test::leave(client);
        onClientLeaveGame(client);
        client.setControlObject(null);
        expectUntouched("escapes-by-leaving", "once " + title + "'s client has left");
    }

    // As the game does with fire, and when it revives the dead.
    void setHealth(int level) {
        if (level == 0) note(title + " dies in a fire");
        if (level > 0 && health.expected == 0) note(title + " is revived");
        health.before = health.expected = level;
        body.setHealth(level);
    }
}

array<TestThing@> things;  // Of this round.
array<TestFact@> facts;    // Of this round.
array<TestHero@> everyone; // Of every round, as those of earlier ones are still listening.

string field(const string&in key, double value) { return key + " = " + text::fixed(value, 2) + "; "; }
string field(const string&in key, int value) { return key + " = " + value + "; "; }

// Its client enters at once. Its reach and cooldown are both clearly more than the game's, or clearly less.
TestHero@ addHero(const string&in name, const string&in color, const Vec2&in where, int gold, bool isLong) {
    TestHero hero;
    hero.title = name;
    hero.reach = (isLong ? random::between(30, 35) : random::between(17, 21)) / 10.0;
    hero.cooldown = (isLong ? longestCooldown : 0.8) - random::between(0, 3) / 10.0;
    const int potions = random::between(2, 4);
    hero.create("Player", "Hero", where,
                "color = " + color + "; " + field("gold", gold) + field("potions", potions) +
                    field("reach", hero.reach) + field("attackCooldown", hero.cooldown) +
                    field("attackDamage", hero.attackDamage) + field("potionHealth", hero.potionHealth));
    @hero.gold = hero.addFact("gold", gold);
    @hero.potions = hero.addFact("potions", potions);
    @hero.health = hero.addFact("health", fullHealth);
    hero.enter();
    return hero;
}

TestHero@ addSpectator() {
    TestHero spectator;
    spectator.title = "Sam";
    spectator.enter();
    return spectator;
}

TestThing@ addThing(const string&in className, const string&in kind, const Vec2&in where, int worth = 0,
                    const string&in fields = "") {
    TestThing thing;
    int number = 1;
    for (int i = 0; i < things.length(); i++) number += things[i].title.startsWith(kind) ? 1 : 0;
    thing.title = number == 1 ? kind : kind + " " + "ABCDEF"[number - 1];
    thing.worth = worth;
    thing.create(className, kind, where, fields);
    return thing;
}

TestThing@ addCoin(const Vec2&in where, const TestHero@ owner = null) {
    const int value = random::between(6, 40);
    return addThing("Item", "Coin", where, value,
                    field("value", value) + field("owner", owner is null ? 0 : owner.body.id));
}

TestThing@ addShop(const Vec2&in where) {
    const int price = random::between(11, 19);
    return addThing("StaticShape", "Shop", where, price, field("price", price));
}

// It stands across the line from `from` to `to`, that fraction of the way along.
TestThing@ addWall(const Vec2&in from, const Vec2&in to, double fraction) {
    return addThing("StaticShape", "Wall", lerp(from, to, fraction), 0, field("angle", (to - from).angle()));
}

// It has the fields of a coin and of a shop, and is neither.
TestThing@ addRelic(const Vec2&in where) {
    return addThing("Item", "Relic", where, 0, field("value", 500) + field("owner", 0) + field("price", 1));
}

// It has the fields of a hero, and is not one.
TestThing@ addMerchant(const Vec2&in where) {
    TestThing@ merchant = addThing("AIPlayer", "Merchant", where, 0, field("gold", 900) + field("potions", 9));
    merchant.addFact("gold", 900);
    merchant.addFact("health", fullHealth);
    return merchant;
}
