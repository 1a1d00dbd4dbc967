// Tasks 1 to 3: an order must be given when its condition comes true, and may be given only while it holds.

#include "stirring.as"

// The ids that an order is about. An introduction is the same either way round.
string keyOf(const string&in concept, array<string> ids) {
    if (concept == "introduce") ids.sortAsc();
    return text::join(ids, " and ");
}

// The diagnoses are "no-" and "wrong-" with the order's name.
void expectOrders(Inn@ inn, const string&in concept, const array<string>&in due, const string&in about) {
    array<rules::Fact@> orders = inn.orders(concept);
    Set<string> given;
    for (int i = 0; i < orders.length(); i++) {
        const array<string> ids = subjectsOf(orders[i]);
        const string key = keyOf(concept, ids);
        const string said = "you ordered " + orders[i].describe();
        if (!due.contains(key)) inn.fail("wrong-" + concept, ids[0], about, said + ", which the facts do not call for");
        if (!given.insert(key)) inn.fail("ordered-twice", ids[0], about, said + ", the second order for " + key);
    }
    for (int i = 0; i < due.length(); i++) {
        if (given.contains(due[i]) || inn.dueBefore[concept].contains(due[i])) continue;
        inn.fail("no-" + concept, due[i].split(" ")[0], about,
                 "the order '" + concept + "' became due for " + due[i] + ", and was not given");
    }
    inn.dueBefore[concept] = due;
}

void checkRefills(Inn@ inn) {
    array<string> due;
    array<rules::Fact@> barrels = inn.before("barrel");
    for (int i = 0; i < barrels.length(); i++) {
        if (barrels[i].flag("tapped") && barrels[i].number("pints") < 5) due.insertLast(barrels[i].id);
    }
    expectOrders(inn, "refill", due, "barrel");
}

void checkWarnings(Inn@ inn) {
    array<string> due;
    array<rules::Fact@> guests = inn.before("guest");
    array<rules::Fact@> spills = inn.before("spill");
    for (int i = 0; i < guests.length(); i++) {
        if (guests[i].flag("asleep")) continue;
        array<rules::Fact@> near = having(spills, "room", guests[i].text("room"));
        for (int j = 0; j < near.length(); j++) due.insertLast(keyOf("warn", {guests[i].id, near[j].id}));
    }
    expectOrders(inn, "warn", due, "guest spill");
}

void checkIntroductions(Inn@ inn) {
    array<string> due;
    array<rules::Fact@> guests = inn.before("guest");
    for (int i = 0; i < guests.length(); i++) {
        for (int j = 0; j < i; j++) {
            if (guests[i].text("room") == guests[j].text("room") && guests[i].text("home") == guests[j].text("home"))
                due.insertLast(keyOf("introduce", {guests[i].id, guests[j].id}));
        }
    }
    expectOrders(inn, "introduce", due, "guest");
}

void checkSweeping(Inn@ inn) {
    array<string> due;
    array<rules::Fact@> rooms = inn.before("room");
    array<rules::Fact@> guests = inn.before("guest");
    for (int i = 0; i < rooms.length(); i++) {
        if (rooms[i].flag("dirty") && having(guests, "room", rooms[i].id).isEmpty()) due.insertLast(rooms[i].id);
    }
    expectOrders(inn, "sweep", due, "room guest");
}

void checkApologies(Inn@ inn) {
    array<string> met = {"nothing"};
    array<rules::Fact@> fixtures = inn.before("fixture");
    for (int i = 0; i < fixtures.length(); i++) {
        if (!fixtures[i].flag("broken")) met.insertLast(fixtures[i].text("offers"));
    }
    array<string> due;
    array<rules::Fact@> guests = inn.before("guest");
    for (int i = 0; i < guests.length(); i++) {
        if (!met.contains(guests[i].text("wants"))) due.insertLast(guests[i].id);
    }
    expectOrders(inn, "apologize", due, "guest fixture");
}
