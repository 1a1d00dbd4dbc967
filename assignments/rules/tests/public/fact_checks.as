// Tasks 4 to 7: what must be true of the facts when a step ends, in whatever order the rules fired.

#include "stirring.as"

const double secondsToBurn = 10;

string orNil(const string&in symbol) { return symbol == "" ? "nil" : symbol; }

void checkLamps(Inn@ inn) {
    array<rules::Fact@>@ lamps = inn.all("lamp");
    array<rules::Fact@>@ guests = inn.all("guest");
    for (int i = 0; i < lamps.length(); i++) {
        array<rules::Fact@> near = having(guests, "room", lamps[i].text("room"));
        int awake = 0;
        for (int j = 0; j < near.length(); j++) awake += near[j].flag("asleep") ? 0 : 1;
        if (lamps[i].flag("lit") == (awake > 0)) continue;
        inn.fail("wrong-lamp", lamps[i].id, "lamp guest",
                 "you left " + lamps[i].describe() + ", and the guests awake in that room number " + awake);
    }
}

void checkTabs(Inn@ inn) {
    array<rules::Fact@> guests = inn.before("guest");
    array<rules::Fact@> purchases = inn.before("purchase");
    for (int i = 0; i < guests.length(); i++) {
        const string id = guests[i].id;
        double owed = guests[i].number("tab");
        array<rules::Fact@> bought = having(purchases, "guest", id);
        for (int j = 0; j < bought.length(); j++) owed += bought[j].number("price");
        const double tab = inn.engine.find("guest", id).number("tab");
        if (!isFinite(tab) || tab != owed)
            inn.fail("wrong-tab", id, "guest purchase", "the tab of " + id + " is " + tab + ", and should be " + owed);
    }
    array<rules::Fact@>@ left = inn.all("purchase");
    if (!left.isEmpty()) inn.fail("wrong-tab", left[0].text("guest"), "purchase", left[0].id + " was not retracted");
}

int urgencyOf(const rules::Fact@ chore) {
    const array<string> kinds = {"bell", "brawl", "fire"};
    return kinds.find(chore.text("kind"));
}

void checkPorter(Inn@ inn, const rules::Fact@ was, array<rules::Fact@>@ waiting) {
    const string about = "porter chore";
    const string job = inn.engine.find("porter", was.id).text("chore");
    const string has = was.id + " has the chore " + orNil(job);
    const rules::Fact@ chore = inn.engine.find("chore", job);
    const bool wasBusy = inn.engine.find("chore", was.text("chore")) !is null;
    if (wasBusy && job != was.text("chore"))
        inn.fail("drops-chore", was.id, about, has + ", but had not finished " + was.text("chore"));
    if (job != "" && chore is null) inn.fail("stale-chore", was.id, about, has + ", and there is no such chore");
    if (job != "" && having(inn.all("porter"), "chore", job).length() > 1)
        inn.fail("shared-chore", job, about, has + ", and so has another porter");
    for (int i = 0; i < waiting.length() && !wasBusy; i++) {
        const string waits = " while " + waiting[i].id + ", a " + waiting[i].text("kind") + ", has nobody";
        if (chore is null) inn.fail("idle-porter", waiting[i].id, about, was.id + " is free" + waits);
        if (urgencyOf(waiting[i]) > urgencyOf(chore))
            inn.fail("wrong-priority", waiting[i].id, about, was.id + " took a " + chore.text("kind") + waits);
    }
}

// The facts of a concept whose id no holder has in that slot.
array<rules::Fact@> unclaimed(Inn@ inn, const string&in concept, const string&in holder, const string&in slot) {
    array<rules::Fact@> found;
    array<rules::Fact@>@ all = inn.all(concept);
    array<rules::Fact@>@ holders = inn.all(holder);
    for (int i = 0; i < all.length(); i++) {
        if (having(holders, slot, all[i].id).isEmpty()) found.insertLast(all[i]);
    }
    return found;
}

void checkPorters(Inn@ inn) {
    array<rules::Fact@> waiting = unclaimed(inn, "chore", "porter", "chore");
    array<rules::Fact@> porters = inn.before("porter");
    for (int i = 0; i < porters.length(); i++) checkPorter(inn, porters[i], waiting);
}

// Returns whether the pot became ready.
bool checkPot(Inn@ inn, const rules::Fact@ pot) {
    const string was = pot.text("state");
    const double waited = inn.now - inn.potSince[pot.id];
    string due = was;
    if (was == "filled") due = "cooking";
    if (was == "cooking" && waited >= pot.number("takes")) due = "ready";
    if (was == "ready" && waited >= secondsToBurn) due = "burnt";
    const string state = inn.engine.find("pot", pot.id).text("state");
    if (state != due) {
        const string history = was == "cooking" || was == "ready" ? " for " + waited + " s" : "";
        inn.fail(state == was ? "pot-late" : "pot-early", pot.id, "clock pot",
                 pot.id + " had been " + was + history + ", so it should be " + due + ", but it is " + state);
    }
    if (due == was) return false;
    inn.potSince[pot.id] = inn.now;
    if (due == "burnt") inn.burnt++;
    return due == "ready";
}

void checkPots(Inn@ inn) {
    array<rules::Fact@> pots = inn.before("pot");
    array<rules::Fact@> rings = inn.orders("ring");
    int due = 0;
    for (int i = 0; i < pots.length(); i++) {
        const int wanted = checkPot(inn, pots[i]) ? 1 : 0;
        const int given = having(rings, "pot", pots[i].id).length();
        due += wanted;
        if (given != wanted)
            inn.fail("wrong-ring", pots[i].id, "clock pot",
                     "the rings for " + pots[i].id + " number " + given + ", and should number " + wanted);
    }
    if (rings.length() != due) inn.fail("wrong-ring", "", "pot", "you rang for something that is not a pot's id");
}

bool suits(const rules::Fact@ fixture, const rules::Fact@ guest) {
    return fixture.text("offers") == guest.text("wants") && !fixture.flag("broken") &&
           fixture.number("price") <= guest.number("purse");
}

// Guests may choose in any order, so a choice is compared only with what is still free at the end.
void checkSeat(Inn@ inn, const rules::Fact@ was, array<rules::Fact@>@ free) {
    const string about = "guest fixture";
    const string seat = inn.engine.find("guest", was.id).text("seat");
    const string has = was.id + " has the seat " + orNil(seat);
    if (was.text("seat") != "") {
        if (seat != was.text("seat")) inn.fail("moves-guest", was.id, about, has + ", but had " + was.text("seat"));
        return;
    }
    const rules::Fact@ chosen = inn.engine.find("fixture", seat);
    if (seat != "" && (chosen is null || !suits(chosen, was)))
        inn.fail("unfit-seat", was.id, about, has + ", which does not suit it");
    if (seat != "" && having(inn.all("guest"), "seat", seat).length() > 1)
        inn.fail("shared-seat", seat, about, has + ", and so has another guest");
    for (int i = 0; i < free.length(); i++) {
        if (!suits(free[i], was)) continue;
        const string other = ", though " + free[i].id + ", of comfort " + free[i].number("comfort") + ", is free";
        if (chosen is null) inn.fail("left-standing", was.id, about, has + other);
        if (free[i].number("comfort") > chosen.number("comfort"))
            inn.fail("not-the-best", was.id, about, has + ", of comfort " + chosen.number("comfort") + other);
    }
}

void checkSeats(Inn@ inn) {
    array<rules::Fact@> free = unclaimed(inn, "fixture", "guest", "seat");
    array<rules::Fact@> guests = inn.before("guest");
    for (int i = 0; i < guests.length(); i++) checkSeat(inn, guests[i], free);
}
