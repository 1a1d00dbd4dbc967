// The market's server. README.md has the rules; `fulcrum api server` lists the calls for clients.

// A client has entered. It already controls its hero, unless it is a spectator.
void onClientEnterGame(net::Client@ client) {
    // BEGIN SOLUTION
    // STARTER: array<SimObject@>@ heroes = sim::findAll("Hero");
    // STARTER: for (int i = 0; i < heroes.length(); i++) sendPurse(heroes[i]);
    if (client.controlObject !is null) sendPurse(client.controlObject);
    // END SOLUTION
}

// A client has left, and is no longer in net::clients(). Keep this function, even if it stays empty.
void onClientLeaveGame(net::Client@ client) {
}

void sendPurse(SimObject@ hero) {
    // BEGIN SOLUTION
    // STARTER: net::commandToAll("Purse", {"" + hero.id, hero.getField("gold"), hero.getField("potions")});
    net::Client@ owner = clientOf(hero);
    if (owner is null) return;
    net::commandToClient(owner, "Purse", {"" + hero.id, hero.getField("gold"), hero.getField("potions")});
    // END SOLUTION
}

// BEGIN SOLUTION
// STARTER: // The old commands. Each believes whatever it is told.
// STARTER:
// STARTER: void serverCmdSetGold(net::Client@ client, int heroId, int gold) {
// STARTER:     sim::find(heroId).setField("gold", gold);
// STARTER:     sendPurse(sim::find(heroId));
// STARTER: }
// STARTER:
// STARTER: void serverCmdSetPotions(net::Client@ client, int heroId, int potions) {
// STARTER:     sim::find(heroId).setField("potions", potions);
// STARTER:     sendPurse(sim::find(heroId));
// STARTER: }
// STARTER:
// STARTER: void serverCmdSetHealth(net::Client@ client, int heroId, double health) {
// STARTER:     sim::find(heroId).setHealth(health);
// STARTER: }
// STARTER:
// STARTER: void serverCmdRemove(net::Client@ client, int objectId) {
// STARTER:     sim::find(objectId).delete();
// STARTER: }
// STARTER:
// STARTER: // Your five commands go here.
Dictionary<int, double> readyAt; // By a hero's id: the time from which it may strike again.

// Each command makes all of its checks before it changes anything.

void serverCmdPickUp(net::Client@ client, int coinId) {
    Player@ hero = client.controlObject;
    SimObject@ coin = sim::find(coinId);
    if (!mayAct(client) || !mayReach(client, coin, "Coin")) return;
    const int owner = coin.getInt("owner");
    if (!require(owner == 0 || owner == hero.id, client, "that coin is someone else's")) return;

    addTo(hero, "gold", coin.getInt("value"));
    coin.delete();
}

void serverCmdBuy(net::Client@ client, int shopId, int count) {
    Player@ hero = client.controlObject;
    SimObject@ shop = sim::find(shopId);
    if (!mayAct(client) || !mayReach(client, shop, "Shop")) return;
    const int price = shop.getInt("price");
    if (!require(count >= 1, client, "buy at least one")) return;
    // Dividing cannot overflow, as count * price could.
    if (!require(count <= hero.getInt("gold") / price, client, "you cannot afford that")) return;

    addTo(hero, "gold", -count * price);
    addTo(hero, "potions", count);
}

void serverCmdDrink(net::Client@ client) {
    Player@ hero = client.controlObject;
    if (!mayAct(client)) return;
    if (!require(hero.getInt("potions") >= 1, client, "you have no potion")) return;

    addTo(hero, "potions", -1);
    hero.heal(hero.getNumber("potionHealth"));
}

void serverCmdAttack(net::Client@ client, int targetId) {
    Player@ hero = client.controlObject;
    SimObject@ victim = sim::find(targetId);
    if (!mayAct(client) || !mayDealWith(client, victim)) return;
    if (!require(sim::time() >= readyAt.get(hero.id, 0), client, "you are not ready")) return;

    readyAt[hero.id] = sim::time() + hero.getNumber("attackCooldown");
    victim.damage(hero, hero.getNumber("attackDamage"));
    if (victim.isDead) moveGold(victim, hero, victim.getInt("gold"));
}

void serverCmdGive(net::Client@ client, int targetId, int amount) {
    Player@ hero = client.controlObject;
    SimObject@ receiver = sim::find(targetId);
    if (!mayAct(client) || !mayDealWith(client, receiver)) return;
    if (!require(clientOf(receiver) !is null, client, "that player has left")) return;
    if (!require(amount >= 1, client, "give at least 1 gold")) return;
    if (!require(amount <= hero.getInt("gold"), client, "you do not have that much")) return;

    moveGold(hero, receiver, amount);
}

// Returns `holds`, and tells the client the reason if it is false.
bool require(bool holds, net::Client@ client, const string&in reason) {
    if (!holds) net::commandToClient(client, "Refused", {reason});
    return holds;
}

bool mayAct(net::Client@ client) {
    return require(client.controlObject !is null, client, "you have no hero") &&
           require(!client.controlObject.isDead, client, "you are dead");
}

bool mayReach(net::Client@ client, SimObject@ target, const string&in kind) {
    Player@ hero = client.controlObject;
    return require(target !is null, client, "there is no such thing") &&
           require(target.dataBlock == kind, client, "that is not a " + kind) &&
           require(hero.distanceTo(target) <= hero.getNumber("reach"), client, "that is too far away") &&
           require(sim::isClear(hero.position, target.position), client, "a wall is in the way");
}

bool mayDealWith(net::Client@ client, SimObject@ target) {
    return mayReach(client, target, "Hero") &&
           require(target !is client.controlObject, client, "that is you") &&
           require(!target.isDead, client, "that hero is dead");
}

// Null once the hero's client has left.
net::Client@ clientOf(SimObject@ hero) {
    array<net::Client@>@ clients = net::clients();
    for (int i = 0; i < clients.length(); i++) {
        if (clients[i].controlObject is hero) return clients[i];
    }
    return null;
}

// Every change to a purse goes through here, so none can go unreported.
void addTo(SimObject@ hero, const string&in key, int change) {
    hero.setField(key, hero.getInt(key) + change);
    sendPurse(hero);
}

void moveGold(SimObject@ giver, SimObject@ taker, int sum) {
    addTo(giver, "gold", -sum);
    addTo(taker, "gold", sum);
}
// END SOLUTION
