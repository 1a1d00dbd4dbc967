// A walled town of 2,000 objects: 1,000 who stroll without rest, 500 coins, 400 crates, 64 houses and 32 players.

const double half = 100; // Metres from the middle to a wall.
const int playerCount = 32;

array<Player@> standIns;

Vec2 anywhere() {
    return Vec2(random::uniform(2 - half, half - 2), random::uniform(2 - half, half - 2));
}

class Stroller : AIPlayerBehavior {
    void onAdd() override { setOut(); }
    void onReachDestination() override { setOut(); }
    void onMoveStuck() override { setOut(); }

    private void setOut() { self.setMoveDestination(anywhere()); }
}

// A coin that is taken comes back elsewhere as a new object, so that ghosts are made and deleted all the time.
class Coin : ItemBehavior {
    void onCollision(SimObject@ other) override {
        self.delete();
        sim::spawn("Coin", anywhere());
    }
}

void main() {
    sim::create("datablock PlayerData(Hero) { scopeRadius = 25; };"
                "datablock AIPlayerData(Walker) { class = Stroller; maxSpeed = 2; };"
                "datablock ItemData(Coin) { class = Coin; };"
                "datablock StaticShapeData(Crate) { mass = 30; drag = 4; spins = true; };"
                "datablock StaticShapeData(House) { scale = \"4 4\"; };"
                "datablock StaticShapeData(Wall) { scale = \"200 200\"; };");
    for (int side = 0; side < 4; side++) sim::spawn("Wall", Vec2(side < 2 ? 2 * half : 0, side < 2 ? 0 : 2 * half) * (side % 2 * 2 - 1));
    scatter("House", 64);
    scatter("Crate", 400);
    scatter("Coin", 500);
    scatter("Walker", 1000);
    for (int i = param::integer("standIns", 0, 0, playerCount); i > 0; i--) standIns.insertLast(spawnHero());
}

void scatter(const string&in dataBlock, int count) {
    for (int i = 0; i < count; i++) sim::spawn(dataBlock, anywhere());
}

Player@ spawnHero() {
    return cast<Player>(sim::spawn("Hero", anywhere()));
}

void onClientEnterGame(net::Client@ client) {
    client.setControlObject(spawnHero());
}

// As often as a bot that wanders turns.
void onTick() {
    if (sim::tick() % 40 != 1) return;
    for (int i = 0; i < standIns.length(); i++) standIns[i].setMove(random::direction());
}
