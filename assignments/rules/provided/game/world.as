// The inn and what befalls it. It decides nothing that the rules are asked to: mapping.toml joins it to them.

class Guest {
    string room;
    string home;
    string wants = "nothing";
    string seat;
    bool isAsleep;
    int purse;
    int secondsSeated;
}

class Fixture {
    string room;
    string offers;
    int comfort;
    int price;
    bool isBroken;
}

class Purchase {
    string guest;
    int price;
}

class Chore {
    string room;
    string kind;
    int secondsLeft = 4;
}

const array<string> rooms = {"taproom", "snug", "parlour", "hall", "loft", "garret"};
const array<string> needs = {"food", "drink", "rest"};
const array<string> clocks = {"clock"};
const int fullBarrel = 9;
const int secondsToCook = 6;
const int secondsToUse = 5;

array<string> closings;
Dictionary<string, Guest> guests;
Dictionary<string, Fixture> fixtures;
Dictionary<string, Purchase> purchases;
Dictionary<string, Chore> chores;
Dictionary<string, bool> isDirty;   // By room
Dictionary<string, int> pints;      // By barrel
Dictionary<string, string> lamps;   // The room of each
Dictionary<string, string> spills;  // The room of each
Dictionary<string, string> porters; // The chore of each
Dictionary<string, string> pots;    // The state of each
int lastId;

string newId(const string&in concept) { return concept + (++lastId); }
string anyOf(const array<string>&in all) { return all[random::below(all.length())]; }

void furnish(const string&in room, const string&in offers, int comfort, int price) {
    Fixture@ fixture = fixtures[newId("fixture")];
    fixture.room = room;
    fixture.offers = offers;
    fixture.comfort = comfort;
    fixture.price = price;
}

void openInn() {
    for (int i = 0; i < rooms.length(); i++) {
        isDirty[rooms[i]] = false;
        lamps[newId("lamp")] = rooms[i];
    }
    furnish("taproom", "drink", 1, 1);
    furnish("taproom", "drink", 2, 2);
    furnish("snug", "drink", 4, 5);
    furnish("parlour", "food", 3, 3);
    furnish("loft", "rest", 1, 1);
    furnish("loft", "rest", 2, 3);
    furnish("garret", "rest", 4, 6);
    const array<string> names = {"fox", "hare", "otter", "owl", "mole", "stoat", "toad"};
    for (int i = 0; i < names.length(); i++) {
        Guest@ guest = guests[names[i]];
        guest.room = anyOf(rooms);
        guest.home = anyOf({"marsh", "moor", "wood"});
        guest.purse = random::between(4, 20);
    }
    for (int i = 0; i < 3; i++) pints[newId("barrel")] = fullBarrel - 2 * i;
    for (int i = 0; i < 3; i++) pots[newId("pot")] = "empty";
    for (int i = 0; i < 2; i++) porters[newId("porter")] = "";
}

void refill(const string&in barrel) {
    if (pints.contains(barrel)) pints[barrel] = fullBarrel;
}

void sweep(const string&in room) {
    if (!isDirty.contains(room)) return;
    isDirty[room] = false;
    const array<string> ids = spills.keys();
    for (int i = 0; i < ids.length(); i++) {
        if (spills[ids[i]] == room) spills.remove(ids[i]);
    }
}

void giveUp(const string&in guest) {
    if (guests.contains(guest) && guests[guest].seat == "") guests[guest].wants = "nothing";
}

void pay(const string&in id, Guest@ guest) {
    Purchase@ purchase = purchases[newId("purchase")];
    purchase.guest = id;
    purchase.price = fixtures[guest.seat].price;
    if (guest.wants == "drink") {
        const string barrel = anyOf(pints.keys());
        pints[barrel] = max(0, pints[barrel] - 2);
    }
    isDirty[guest.room] = true;
    guest.wants = "nothing";
    guest.seat = "";
    guest.isAsleep = false;
    guest.secondsSeated = 0;
}

void liveOneSecond(const string&in id) {
    Guest@ guest = guests[id];
    if (fixtures.contains(guest.seat)) {
        guest.room = fixtures[guest.seat].room;
        guest.isAsleep = guest.wants == "rest";
        if (++guest.secondsSeated > secondsToUse) pay(id, guest);
    } else if (random::chance(0.2)) {
        guest.room = anyOf(rooms);
        guest.wants = anyOf(needs);
    }
}

void workOneSecond() {
    const array<string> jobs = porters.values();
    for (int i = 0; i < jobs.length(); i++) {
        if (chores.contains(jobs[i]) && --chores[jobs[i]].secondsLeft == 0) chores.remove(jobs[i]);
    }
    const string pot = anyOf(pots.keys());
    if (pots[pot] == "empty") {
        pots[pot] = "filled";
    } else if ((pots[pot] == "ready" || pots[pot] == "burnt") && random::chance(0.3)) {
        pots[pot] = "empty";
    }
}

void makeTrouble() {
    if (chores.length() < 5 && random::chance(0.55)) {
        Chore@ chore = chores[newId("chore")];
        chore.room = anyOf(rooms);
        chore.kind = anyOf({"fire", "brawl", "bell"});
    }
    if (spills.length() < 3 && random::chance(0.2)) {
        const string room = anyOf(rooms);
        spills[newId("spill")] = room;
        isDirty[room] = true;
    }
    Fixture@ fixture = fixtures[anyOf(fixtures.keys())];
    fixture.isBroken = !fixture.isBroken && random::chance(0.3);
}

void passOneSecond() {
    const array<string> ids = guests.keys();
    for (int i = 0; i < ids.length(); i++) liveOneSecond(ids[i]);
    workOneSecond();
    makeTrouble();
}
