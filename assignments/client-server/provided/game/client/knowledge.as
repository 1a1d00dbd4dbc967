// All that this client knows: its ghosts, and what the server has told it.

class Purse {
    int gold;
    int potions;
}

Dictionary<int, Purse> purses; // By a hero's id.

void clientCmdPurse(int heroId, int gold, int potions) {
    purses[heroId].gold = gold;
    purses[heroId].potions = potions;
}

void clientCmdRefused(string reason) {
    draw::note("Refused: " + reason);
}

// Empty if the server has not said.
Purse purseOf(ghosts::Ghost@ hero) {
    return purses.get(hero.id, Purse());
}

double distanceTo(ghosts::Ghost@ ghost) {
    return ghosts::own().position.distanceTo(ghost.position);
}

// Those of that datablock, but for the client's own hero, nearest first.
array<ghosts::Ghost@>@ byDistance(const string&in kind) {
    array<ghosts::Ghost@>@ all = ghosts::findAll(kind);
    array<ghosts::Ghost@> others;
    for (int i = 0; i < all.length(); i++) {
        if (all[i].id == ghosts::own().id) continue;
        int place = 0;
        while (place < others.length() && distanceTo(others[place]) <= distanceTo(all[i])) place++;
        others.insertAt(place, all[i]);
    }
    return others;
}

// The nearest one that looks to be in reach, or null. A coin is the player's to take unless `isReserved`.
ghosts::Ghost@ nearby(const string&in kind, bool isReserved = false) {
    ghosts::Ghost@ own = ghosts::own();
    array<ghosts::Ghost@>@ others = byDistance(kind);
    for (int i = 0; i < others.length() && distanceTo(others[i]) <= own.getNumber("reach"); i++) {
        const int owner = kind == "Coin" ? others[i].getInt("owner") : 0;
        if ((owner != 0 && owner != own.id) != isReserved || others[i].isDead) continue;
        if (ghosts::isClear(own.position, others[i].position)) return others[i];
    }
    return null;
}

void send(const string&in name, const array<int>&in numbers = array<int>()) {
    array<string> arguments;
    for (int i = 0; i < numbers.length(); i++) arguments.insertLast("" + numbers[i]);
    net::commandToServer(name, arguments);
    draw::note("Sent " + name + "(" + text::join(arguments, ", ") + ")");
}
