// Written from the handout alone. Each action returns its reason for refusing, cooldowns are in a dictionary, and a
// purse is sent whenever it changes. All checks come before any change, so a refusal leaves no trace.

Dictionary<int, double> readyTimes; // By hero's id: when it may next strike. A hero that is absent is ready.

void onClientEnterGame(net::Client@ client) {
    if (client.controlObject !is null) sendPurse(client.controlObject);
}

// Nothing to record: net::clients() already says who is still here.
void onClientLeaveGame(net::Client@ client) {
}

// Null once the hero's client has left.
net::Client@ clientOf(SimObject@ hero) {
    array<net::Client@>@ clients = net::clients();
    for (int i = 0; i < clients.length(); i++) {
        if (clients[i].controlObject is hero) return clients[i];
    }
    return null;
}

void sendPurse(SimObject@ hero) {
    net::Client@ owner = clientOf(hero);
    if (owner is null) return;
    net::commandToClient(owner, "Purse", {"" + hero.id, "" + hero.getInt("gold"), "" + hero.getInt("potions")});
}

// Every change to a purse comes through here, so that its owner is always told.
void addToPurse(SimObject@ hero, int gold, int potions = 0) {
    hero.setField("gold", hero.getInt("gold") + gold);
    hero.setField("potions", hero.getInt("potions") + potions);
    sendPurse(hero);
}

void moveGold(SimObject@ payer, SimObject@ payee, int amount) {
    addToPurse(payer, -amount);
    addToPurse(payee, amount);
}

// The three look-ups below return null if the sender may not use what it asked for.

Player@ livingHero(net::Client@ client) {
    Player@ hero = client.controlObject;
    if (hero is null || hero.isDead) return null;
    return hero;
}

// One answer for every failure, so that a cheat cannot probe ids to learn what is out of sight.
SimObject@ findInReach(Player@ hero, int id, const string&in dataBlock) {
    SimObject@ object = sim::find(id);
    if (object is null || object.dataBlock != dataBlock) return null;
    if (hero.distanceTo(object) > hero.getNumber("reach")) return null;
    if (!sim::isClear(hero.position, object.position)) return null;
    return object;
}

SimObject@ findOtherLivingHero(Player@ hero, int id) {
    SimObject@ other = findInReach(hero, id, "Hero");
    if (other is null || other is hero || other.isDead) return null;
    return other;
}

// Each action returns why it was refused, or "" if it took effect.

string pickUp(Player@ hero, int coinId) {
    if (hero is null) return "you have no living hero";
    SimObject@ coin = findInReach(hero, coinId, "Coin");
    if (coin is null) return "no such coin in reach";
    const int owner = coin.getInt("owner");
    if (owner != 0 && owner != hero.id) return "that coin is reserved";

    addToPurse(hero, coin.getInt("value"));
    coin.delete();
    return "";
}

string buy(Player@ hero, int shopId, int count) {
    if (hero is null) return "you have no living hero";
    SimObject@ shop = findInReach(hero, shopId, "Shop");
    if (shop is null) return "no such shop in reach";
    if (count < 1) return "buy at least one";
    const int64 cost = int64(count) * shop.getInt("price"); // In 32 bits, a huge order could wrap round to a bargain.
    if (cost > hero.getInt("gold")) return "not enough gold";

    addToPurse(hero, -int(cost), count);
    return "";
}

string drink(Player@ hero) {
    if (hero is null) return "you have no living hero";
    if (hero.getInt("potions") < 1) return "you have no potion";

    addToPurse(hero, gold: 0, potions: -1);
    hero.heal(hero.getInt("potionHealth"));
    return "";
}

string attack(Player@ hero, int targetId) {
    if (hero is null) return "you have no living hero";
    SimObject@ target = findOtherLivingHero(hero, targetId);
    if (target is null) return "no other living hero with that id in reach";
    if (sim::time() < readyTimes.get(hero.id, 0)) return "too soon after your last blow";

    readyTimes[hero.id] = sim::time() + hero.getNumber("attackCooldown");
    target.damage(hero, hero.getInt("attackDamage"));
    if (target.isDead) moveGold(target, hero, target.getInt("gold"));
    return "";
}

string give(Player@ hero, int targetId, int amount) {
    if (hero is null) return "you have no living hero";
    SimObject@ target = findOtherLivingHero(hero, targetId);
    if (target is null) return "no other living hero with that id in reach";
    if (clientOf(target) is null) return "that player has left";
    if (amount < 1 || amount > hero.getInt("gold")) return "give from 1 gold to all that you have";

    moveGold(hero, target, amount);
    return "";
}

void answer(net::Client@ client, const string&in refusal) {
    if (!refusal.isEmpty()) net::commandToClient(client, "Refused", {refusal});
}

void serverCmdPickUp(net::Client@ client, int coinId) {
    answer(client, pickUp(livingHero(client), coinId));
}

void serverCmdBuy(net::Client@ client, int shopId, int count) {
    answer(client, buy(livingHero(client), shopId, count));
}

void serverCmdDrink(net::Client@ client) {
    answer(client, drink(livingHero(client)));
}

void serverCmdAttack(net::Client@ client, int targetId) {
    answer(client, attack(livingHero(client), targetId));
}

void serverCmdGive(net::Client@ client, int targetId, int amount) {
    answer(client, give(livingHero(client), targetId, amount));
}
