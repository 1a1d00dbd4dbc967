// The same five actions, as the old client and the new one send them.

interface Protocol {
    void pickUp(ghosts::Ghost@ coin);
    void buy(ghosts::Ghost@ shop, int count);
    void drink();
    void attack(ghosts::Ghost@ target);
    void give(ghosts::Ghost@ target, int amount);
}

// It decides what happens, and tells the server the results.
class OldProtocol : Protocol {
    private double lastBlow = -INF;

    void pickUp(ghosts::Ghost@ coin) {
        addGold(ghosts::own(), coin.getInt("value"));
        send("Remove", {coin.id});
    }

    void buy(ghosts::Ghost@ shop, int count) {
        const int cost = count * shop.getInt("price");
        if (cost > purseOf(ghosts::own()).gold) return;
        addGold(ghosts::own(), -cost);
        addPotions(count);
    }

    void drink() {
        if (purseOf(ghosts::own()).potions == 0) return;
        addPotions(-1);
        addHealth(ghosts::own(), ghosts::own().getInt("potionHealth"));
    }

    void attack(ghosts::Ghost@ target) {
        ghosts::Ghost@ own = ghosts::own();
        if (app::time() - lastBlow < own.getNumber("attackCooldown")) return;
        lastBlow = app::time();
        addHealth(target, -own.getInt("attackDamage"));
        if (target.health <= own.getInt("attackDamage")) moveGold(target, own, purseOf(target).gold);
    }

    void give(ghosts::Ghost@ target, int amount) {
        if (amount <= purseOf(ghosts::own()).gold) moveGold(ghosts::own(), target, amount);
    }

    private void moveGold(ghosts::Ghost@ giver, ghosts::Ghost@ taker, int amount) {
        addGold(giver, -amount);
        addGold(taker, amount);
    }

    private void addGold(ghosts::Ghost@ hero, int amount) { send("SetGold", {hero.id, purseOf(hero).gold + amount}); }

    private void addPotions(int count) {
        send("SetPotions", {ghosts::own().id, purseOf(ghosts::own()).potions + count});
    }

    private void addHealth(ghosts::Ghost@ hero, int amount) {
        send("SetHealth", {hero.id, max(0, int(hero.health) + amount)});
    }
}

// It says what the player wants, and the server decides what happens.
class NewProtocol : Protocol {
    void pickUp(ghosts::Ghost@ coin) { send("PickUp", {coin.id}); }
    void buy(ghosts::Ghost@ shop, int count) { send("Buy", {shop.id, count}); }
    void drink() { send("Drink"); }
    void attack(ghosts::Ghost@ target) { send("Attack", {target.id}); }
    void give(ghosts::Ghost@ target, int amount) { send("Give", {target.id, amount}); }
}
