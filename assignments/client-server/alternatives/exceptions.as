// One function runs every command, and a failed check throws. The cooldown is a field of the hero, counted in ticks,
// walls are found with rays, costs are doubles, and every client is sent its purse after every command.

void onClientEnterGame(net::Client@ client) { sendPurses(); }
void onClientLeaveGame(net::Client@ client) {}

void serverCmdPickUp(net::Client@ client, int id) { run(client, pickUp, id, 1); }
void serverCmdBuy(net::Client@ client, int id, int count) { run(client, buy, id, count); }
void serverCmdDrink(net::Client@ client) { run(client, drink, 0, 1); }
void serverCmdAttack(net::Client@ client, int id) { run(client, attack, id, 1); }
void serverCmdGive(net::Client@ client, int id, int amount) { run(client, give, id, amount); }

funcdef void Command(Player@ hero, SimObject@ target, int amount);

void run(net::Client@ client, Command@ command, int id, int amount) {
    try {
        check(isObject(client.controlObject) && !client.controlObject.isDead, "no living hero");
        check(amount > 0, "too few");
        command(client.controlObject, sim::find(id), amount);
    } catch {
        net::commandToClient(client, "Refused", {getExceptionInfo()});
    }
    sendPurses();
}

void pickUp(Player@ hero, SimObject@ coin, int amount) {
    checkTarget(hero, coin, "Coin");
    check(coin.getInt("owner") == 0 || sim::find(coin.getInt("owner")) is hero, "not yours");
    add(hero, "gold", coin.getNumber("value"));
    coin.delete();
}

void buy(Player@ hero, SimObject@ shop, int count) {
    checkTarget(hero, shop, "Shop");
    add(hero, "gold", -shop.getNumber("price") * count);
    add(hero, "potions", count);
}

void drink(Player@ hero, SimObject@ target, int amount) {
    add(hero, "potions", -1);
    hero.heal(hero.getNumber("potionHealth"));
}

void attack(Player@ hero, SimObject@ victim, int amount) {
    checkTarget(hero, victim, "Hero");
    check(!hero.hasField("struckOn") ||
              (sim::tick() - hero.getInt("struckOn")) * sim::tickSeconds > hero.getNumber("attackCooldown"),
          "too soon");
    hero.setField("struckOn", sim::tick());
    victim.damage(null, hero.getNumber("attackDamage"));
    if (!victim.isDead) return;
    add(hero, "gold", victim.getNumber("gold"));
    victim.setField("gold", 0);
}

void give(Player@ hero, SimObject@ receiver, int amount) {
    checkTarget(hero, receiver, "Hero");
    bool isPresent;
    array<net::Client@>@ clients = net::clients();
    for (int i = 0; i < clients.length(); i++) isPresent = isPresent || clients[i].controlObject is receiver;
    check(isPresent, "gone");
    add(hero, "gold", -amount);
    add(receiver, "gold", amount);
}

void check(bool holds, const string&in reason) {
    if (!holds) throw(reason);
}

void checkTarget(Player@ hero, SimObject@ target, const string&in kind) {
    check(isObject(target) && target.dataBlock == kind && target !is hero && !target.isDead, "bad target");
    check(hero.position.distanceTo(target.position) < hero.getNumber("reach"), "too far");
    if (hero.distanceTo(target) < 0.01) return;
    sim::RayHit@ hit = sim::castRay(hero.position, target.position, mask::staticShapes, target);
    check(hit is null || hit.object.dataBlock != "Wall", "blocked");
}

void add(SimObject@ hero, const string&in key, double change) {
    check(hero.getNumber(key) + change >= 0, "not enough " + key);
    hero.setField(key, int(hero.getNumber(key) + change));
}

void sendPurses() {
    array<net::Client@>@ clients = net::clients();
    for (int i = 0; i < clients.length(); i++) {
        Player@ hero = clients[i].controlObject;
        if (hero is null) continue;
        net::commandToClient(clients[i], "Purse",
                             {"" + hero.id, "" + hero.getInt("gold"), "" + hero.getInt("potions")});
    }
}
