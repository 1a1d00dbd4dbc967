// What the game does between steps. Values come from small ranges, so that ties and boundaries are common.

#include "inn.as"

string slot(const string&in name, const string&in symbol) { return "(" + name + " " + symbol + ")"; }
string anyOf(const string&in name, const array<string>&in all) { return slot(name, all[random::below(all.length())]); }
string anyNumber(const string&in name, int low, int high) { return slot(name, "" + random::between(low, high)); }
string anyFlag(const string&in name, double chance) { return slot(name, random::chance(chance) ? "TRUE" : "FALSE"); }

string anyId(Inn@ inn, const string&in concept) {
    array<rules::Fact@>@ all = inn.all(concept);
    return slot(concept, all[random::below(all.length())].id);
}

// Each with that chance, in a random order, so that no order of firing can be relied on.
array<rules::Fact@> some(Inn@ inn, const string&in concept, double chance) {
    array<rules::Fact@> picked;
    array<rules::Fact@>@ all = inn.all(concept);
    for (int i = 0; i < all.length(); i++) {
        if (random::chance(chance)) picked.insertLast(all[i]);
    }
    picked.shuffle();
    return picked;
}

funcdef string Slots(Inn@ inn);

// Gives some facts new values, and then adds facts until there are that many.
void vary(Inn@ inn, const string&in concept, int count, double chance, Slots@ slots) {
    array<rules::Fact@> picked = some(inn, concept, chance);
    for (int i = 0; i < picked.length(); i++) inn.change(picked[i], slots(inn));
    for (int i = inn.all(concept).length(); i < count; i++) inn.add(concept, slots(inn));
}

void removeSome(Inn@ inn, const string&in concept, double chance) {
    array<rules::Fact@> picked = some(inn, concept, chance);
    for (int i = 0; i < picked.length(); i++) inn.remove(picked[i]);
}

string barrelSlots(Inn@) { return anyFlag("tapped", 0.7) + slot("pints", "" + 0.5 * random::between(6, 13)); }
string roomSlots(Inn@) { return anyFlag("dirty", 0.7); }
string placeSlots(Inn@ inn) { return anyId(inn, "room"); }
string choreSlots(Inn@ inn) { return anyId(inn, "room") + anyOf("kind", {"fire", "brawl", "bell"}); }
string potSlots(Inn@) { return anyNumber("takes", 2, 8) + "(state filled)"; }

string guestSlots(Inn@ inn) {
    return anyId(inn, "room") + anyOf("home", {"marsh", "moor"}) + anyFlag("asleep", 0.3) +
           anyOf("wants", {"nothing", "food", "drink", "rest"}) + anyNumber("purse", 2, 6) + "(seat nil)";
}

string fixtureSlots(Inn@ inn) {
    return anyId(inn, "room") + anyOf("offers", {"food", "drink", "rest"}) + anyNumber("comfort", 0, 4) +
           anyNumber("price", 1, 6) + anyFlag("broken", 0.3);
}

void stirBarrels(Inn@ inn) { vary(inn, "barrel", inn.size, 0.5, barrelSlots); }

void stirGuests(Inn@ inn) {
    removeSome(inn, "guest", 0.1);
    vary(inn, "guest", inn.size, 0.4, guestSlots);
}

void stirSpills(Inn@ inn) {
    removeSome(inn, "spill", 0.2);
    vary(inn, "spill", inn.size / 2, 0, placeSlots);
    stirGuests(inn);
}

void stirRooms(Inn@ inn) {
    vary(inn, "room", 0, 0.4, roomSlots);
    stirGuests(inn);
}

// Few enough that some need often goes unmet.
void stirFewFixtures(Inn@ inn) {
    vary(inn, "fixture", 4, 0.3, fixtureSlots);
    stirGuests(inn);
}

void stirLamps(Inn@ inn) {
    vary(inn, "lamp", inn.size, 0, placeSlots);
    stirGuests(inn);
}

void stirPurchases(Inn@ inn) {
    stirGuests(inn);
    for (int i = random::between(1, inn.size); i > 0; i--)
        inn.add("purchase", anyId(inn, "guest") + anyNumber("price", 1, 3));
}

// The number of chores rises and falls, so that sometimes porters are short and sometimes they are spare.
void stirChores(Inn@ inn) {
    removeSome(inn, "chore", 0.6);
    vary(inn, "chore", random::between(1, 2 * inn.size), 0, choreSlots);
    while (inn.all("porter").length() < inn.size / 2) inn.add("porter");
}

void stirPots(Inn@ inn) {
    array<rules::Fact@> pots = some(inn, "pot", 1);
    for (int i = 0; i < pots.length(); i++) {
        const string state = pots[i].text("state");
        if (state == "empty" && random::chance(0.6)) inn.change(pots[i], potSlots(inn));
        if (state != "empty" && random::chance(state == "burnt" ? 0.5 : 0.05)) inn.change(pots[i], "(state empty)");
    }
    vary(inn, "pot", inn.size, 0, potSlots);
}

// A fixture that is in use is left as it is.
void stirSeats(Inn@ inn) {
    stirGuests(inn);
    array<rules::Fact@> fixtures = some(inn, "fixture", 0.3);
    array<rules::Fact@>@ guests = inn.all("guest");
    for (int i = 0; i < fixtures.length(); i++) {
        if (having(guests, "seat", fixtures[i].id).isEmpty()) inn.change(fixtures[i], fixtureSlots(inn));
    }
    vary(inn, "fixture", inn.size + 6, 0, fixtureSlots);
}
