// Keeps an account for each client, which is the truth, and copies it to the hero's fields. It refuses in silence,
// ends cooldowns with timers, sends purses a tick late, and leaves the old commands in place but empty.

class Account {
    net::Client@ client;
    Player@ hero;
    int64 gold;
    int64 potions;
    bool isResting;
    private bool isMailDue;

    void rest() {
        isResting = true;
        sim::schedule(hero.getNumber("attackCooldown"), sim::Action(this.wake));
    }

    void wake() { isResting = false; }

    void publish() {
        hero.setField("gold", "" + gold);
        hero.setField("potions", "" + potions);
        if (!isMailDue) sim::schedule(0, sim::Action(this.mail));
        isMailDue = true;
    }

    void mail() {
        isMailDue = false;
        if (client !is null) net::commandToClient(client, "Purse", {"" + hero.id, "" + gold, "" + potions});
    }

    // The object of that kind and id, if this hero can touch it.
    SimObject@ touch(const string&in kind, int id) {
        array<SimObject@>@ candidates = sim::findAll(kind);
        for (int i = 0; i < candidates.length(); i++) {
            SimObject@ each = candidates[i];
            if (each.id != id || each is hero) continue;
            const double reach = hero.getNumber("reach");
            if ((each.position - hero.position).lengthSquared() >= reach * reach) return null;
            return sim::isClear(each.position, hero.position) ? each : null;
        }
        return null;
    }
}

Dictionary<int, Account@> byClient;
Dictionary<int, Account@> byHero;

void onClientEnterGame(net::Client@ client) {
    if (client.controlObject is null) return;
    Account account;
    @account.client = client;
    @account.hero = client.controlObject;
    account.gold = account.hero.getInt("gold");
    account.potions = account.hero.getInt("potions");
    byClient.set(client.id, account);
    byHero.set(account.hero.id, account);
    account.publish();
}

void onClientLeaveGame(net::Client@ client) {
    if (!byClient.contains(client.id)) return;
    @byClient[client.id].client = null;
    byClient.remove(client.id);
}

Account@ actor(net::Client@ client) {
    if (!byClient.contains(client.id) || byClient[client.id].hero.health <= 0) return null;
    return byClient[client.id];
}

Account@ partner(Account@ account, int id) {
    if (account is null || account.touch("Hero", id) is null || byHero[id].hero.health <= 0) return null;
    return byHero[id];
}

void transfer(Account@ source, Account@ sink, int64 amount) {
    source.gold -= amount;
    sink.gold += amount;
    source.publish();
    sink.publish();
}

void serverCmdPickUp(net::Client@ client, int id) {
    Account@ account = actor(client);
    SimObject@ coin = account is null ? null : account.touch("Coin", id);
    if (coin is null || (coin.getInt("owner") != 0 && coin.getInt("owner") != account.hero.id)) return;
    account.gold += coin.getInt("value");
    coin.delete();
    account.publish();
}

void serverCmdBuy(net::Client@ client, int id, int count) {
    Account@ account = actor(client);
    SimObject@ shop = account is null ? null : account.touch("Shop", id);
    if (shop is null) return;
    const int64 cost = int64(count) * shop.getInt("price");
    if (cost <= 0 || cost > account.gold) return;
    account.gold -= cost;
    account.potions += count;
    account.publish();
}

void serverCmdDrink(net::Client@ client) {
    Account@ account = actor(client);
    if (account is null || account.potions == 0) return;
    account.potions--;
    account.hero.setHealth(account.hero.health + account.hero.getInt("potionHealth"));
    account.publish();
}

void serverCmdAttack(net::Client@ client, int id) {
    Account@ account = actor(client);
    Account@ victim = partner(account, id);
    if (victim is null || account.isResting) return;
    account.rest();
    victim.hero.setHealth(victim.hero.health - account.hero.getInt("attackDamage"));
    if (victim.hero.isDead) transfer(victim, account, victim.gold);
}

void serverCmdGive(net::Client@ client, int id, int amount) {
    Account@ account = actor(client);
    Account@ receiver = partner(account, id);
    if (receiver is null || receiver.client is null || amount <= 0 || amount > account.gold) return;
    transfer(account, receiver, amount);
}

void serverCmdSetGold(net::Client@ client, int heroId, int gold) {}
void serverCmdSetPotions(net::Client@ client, int heroId, int potions) {}
void serverCmdSetHealth(net::Client@ client, int heroId, double health) {}
void serverCmdRemove(net::Client@ client, int objectId) {}
