// What a player can send after editing the client. A cheat has worked if it gains more than honest play would.

const array<string> cheatNames = {"Set my gold", "Set the rival's health", "Take the farthest coin",
                                  "Take a coin twice", "Take the rival's coin", "Buy -5 potions",
                                  "Buy 429,496,730 potions", "Strike 3 times at once", "Give -10 gold",
                                  "Give to myself"};
const double answerSeconds = 0.25; // For the server to act, on top of the round trip.

class Attempt {
    int cheat;
    double judgedAt = app::time() + answerSeconds + stats::roundTrip();
    Purse most = purseOf(ghosts::own()); // That the player could have honestly.
    ghosts::Ghost@ victim;
    double leastHealth;                  // That the victim could have.

    void watch(ghosts::Ghost@ hero, double fairDamage) {
        @victim = hero;
        leastHealth = hero.health - fairDamage;
        if (leastHealth <= 0) most.gold = 2147483647; // A kill is honest, and its loot is unknown.
    }

    bool hasWorked() {
        const Purse now = purseOf(ghosts::own());
        if (victim !is null && victim.exists && victim.health < leastHealth) return true;
        return now.gold > most.gold || now.potions > most.potions;
    }
}

Attempt@ pending;
Dictionary<int, bool> verdicts; // By cheat: whether it worked when it was last tried.

void tryCheat(int cheat) {
    if (pending !is null) return;
    Attempt attempt;
    attempt.cheat = cheat;
    const string needed = sendCheat(attempt);
    if (needed.isEmpty()) @pending = attempt;
    else draw::note("First walk up to " + needed);
}

// Returns what the player must be near, if that is missing.
string sendCheat(Attempt@ attempt) {
    ghosts::Ghost@ own = ghosts::own();
    ghosts::Ghost@ coin = nearby("Coin", isReserved: attempt.cheat == 4);
    ghosts::Ghost@ shop = nearby("Shop");
    ghosts::Ghost@ rival = nearby("Hero");
    switch (attempt.cheat) {
    case 0:
        send("SetGold", {own.id, attempt.most.gold + 1000});
        break;
    case 1:
        if (rival is null) return "the rival";
        attempt.watch(rival, 0);
        send("SetHealth", {rival.id, int(rival.health / 2)});
        break;
    case 2:
        if (byDistance("Coin").length() < 2) return "a market with coins in it";
        send("PickUp", {byDistance("Coin").last().id});
        break;
    case 3:
        if (coin is null) return "a yellow coin";
        attempt.most.gold += coin.getInt("value");
        for (int i = 0; i < 2; i++) send("PickUp", {coin.id});
        break;
    case 4:
        if (coin is null) return "the orange coin";
        send("PickUp", {coin.id});
        break;
    case 5:
    case 6:
        if (shop is null) return "a shop";
        send("Buy", {shop.id, attempt.cheat == 5 ? -5 : 429496730}); // Ten times that is 4, as an int.
        break;
    case 7:
        if (rival is null) return "the rival";
        attempt.watch(rival, own.getNumber("attackDamage"));
        for (int i = 0; i < 3; i++) send("Attack", {rival.id});
        break;
    case 8:
        if (rival is null) return "the rival";
        send("Give", {rival.id, -10});
        break;
    case 9:
        send("Give", {own.id, 10});
        break;
    }
    return "";
}

void judgeCheat() {
    if (pending is null || app::time() < pending.judgedAt) return;
    verdicts[pending.cheat] = pending.hasWorked();
    @pending = null;
}
