// What the generated cases use on the server.

class Agent {
    bt::Status act() { return bt::success; }
    bool holds() { return true; }
    int opCmp(const Agent@ other) const { return 0; }
}

class Robot : AIPlayerBehavior {
    void wake() {}
}

Agent@ resident = Agent();
evolve::GenePool@ pool = aPool();
net::Client@ departed;
const string datablocks = """
    datablock SpriteData(Dot) { image = "client/dot.png"; animation[walk] = "0"; };
    datablock WeaponData(Bow) { projectile = Arrow; ammo = 20; };
    datablock ProjectileData(Arrow) { muzzleVelocity = 18; damage = 15; };
    datablock PlayerData(Hero) { maxHealth = 10; maxEnergy = 10; a = 1; };
    datablock AIPlayerData(Robot) { class = Robot; sprite = Dot; maxHealth = 10; maxEnergy = 10; a = 1; b = "1 2"; };""";

void setTheStage() {
    sim::create(datablocks);
    makeTheGone();
}

void shift(Agent@ agent) {
    @resident = Agent();
}

sim::RayHit@ aHit() {
    sim::create("new StaticShape() { position = \"20 0\"; };");
    return sim::castRay(Vec2(18, 0), Vec2(22, 0));
}

geo::Walls@ someWalls() {
    return geo::Walls({geo::rectangle(Vec2(1, 1), Vec2(2, 2))}, Vec2(), Vec2(6, 6));
}

nav::Tiling@ someSquares() {
    return nav::Tiling(nav::squares, Vec2(), Vec2(6, 6), 1);
}

bt::Blackboard@ aBlackboard() {
    bt::Blackboard board;
    board.set("a", 1.0);
    board.set("flag", true);
    board.set("point", Vec2());
    board.set("text", "a");
    return board;
}

evolve::GenePool@ aPool() {
    evolve::GenePool made;
    made.add("scout", "isNear?(approach*, swipe*)");
    made.add("brute", "twice!(swipe*)");
    return made;
}

evolve::Genome@ aGenome() {
    return pool.genome(0).bonded(0, 0, pool.genome(0));
}

boards::Position@ playedOut(boards::Position@ position) {
    return position.isOver ? position : playedOut(position.after(position.moves()[0]));
}

motion::MotionGraph@ someClips() {
    motion::MotionGraph graph;
    const motion::Stance upright(Vec2(), Vec2(0.3, 0.3), 0, 1.8);
    graph.add("stand", 1, "a", "a", {upright, upright});
    graph.add("sway", 2, "a", "a", {upright, upright});
    return graph;
}

motion::FiringRange@ aRange() {
    motion::FiringRange range(someClips(), someWalls());
    for (int i = 0; i < 2; i++) range.fire(0, Vec2(0.5, 5), 1, Vec2(5, 0));
    return range;
}

rules::Engine@ anEngine() {
    rules::Engine engine("data/lamps.toml", "data/lamps.clp");
    engine.add("lamp", "a");
    return engine;
}
