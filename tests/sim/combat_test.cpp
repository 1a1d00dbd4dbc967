#include "sim/projectile.hpp"
#include "sim/stage.hpp"
#include "sim/tile_layer.hpp"

#include <fmt/core.h>

namespace fulcrum::sim {
namespace {

double healthOf(Stage& stage, std::string_view name) {
    return stage.get(name).vitals().health.level;
}

void pullTrigger(Stage& stage, bool isDown = true) {
    stage.get<Player>("A").setMove({.direction = {}, .buttons = isDown ? std::uint8_t{1} : std::uint8_t{0}});
}

TEST(Health, DamageIsScaledByTypeAndKillsOnce) {
    Stage stage(
        R"(new Player(A) { class = "damage death"; maxHealth = 100; damageScale = 2; damageScale[Fire] = 0.5; }; new Item(B);)");
    SimObject& victim = stage.get("A");
    EXPECT_EQ(victim.damage(nullptr, 20, "fire"), 10);
    EXPECT_EQ(victim.damage(nullptr, 20, "ice"), 40);
    victim.setField("invulnerable", "true");
    EXPECT_EQ(victim.damage(nullptr, 20), 0);
    victim.setField("invulnerable", "false");
    EXPECT_EQ(healthOf(stage, "A"), 50);
    victim.damage(&stage.get("B"), 25);
    victim.damage(nullptr, 25);
    EXPECT_EQ(stage.take(), (Log{"0 A damage", "0 A damage", "0 A damage B", "0 A death B"}));
}

TEST(Health, TheLivingRecoverAndTheDeadNeitherRecoverNorWalk) {
    Stage stage("new Player(A) { maxHealth = 100; healthRegen = 10; maxEnergy = 50; energyRegen = 100; };");
    auto& player = stage.get<Player>("A");
    player.damage(nullptr, 50);
    player.setEnergy(0);
    stage.run(125); // Four seconds.
    EXPECT_NEAR(healthOf(stage, "A"), 90, 1e-9);
    EXPECT_EQ(player.vitals().energy.level, 50);
    player.setHealth(0);
    player.setMove({{1, 0}});
    stage.run(50);
    EXPECT_EQ(healthOf(stage, "A"), 0);
    EXPECT_EQ(player.position(), Vec2{});
    player.setHealth(1);
    stage.run(25);
    EXPECT_TRUE(isNear(player.position(), {4, 0}));
}

TEST(Weapons, AHeldTriggerFiresAtTheCooldownUntilTheAmmunitionIsGone) {
    Stage stage(R"(datablock WeaponData(Club) { damage = 1; cooldownMS = 320; ammo = 3; };
        new Player(A) { class = hit; weapon = Club; }; new StaticShape(B) { position = "1.5 0"; maxHealth = 10; };)");
    pullTrigger(stage);
    stage.run(100);
    EXPECT_EQ(stage.take(), (Log{"1 A hit B", "11 A hit B", "21 A hit B"}));
    EXPECT_EQ(stage.get<Player>("A").weapon(0)->state(), "Empty");
}

TEST(Weapons, EnergyLimitsFiringAndItsRecoveryResumesIt) {
    Stage stage(R"(datablock WeaponData(Wand) { damage = 1; cooldownMS = 32; energyCost = 10; };
        new Player(A) { weapon = Wand; maxEnergy = 20; energyRegen = 10; strength = 2; };
        new StaticShape(B) { position = "1.5 0"; maxHealth = 100; };)");
    pullTrigger(stage);
    stage.run(110); // 20 at first, and 35 more in 3.5 seconds: five shots.
    EXPECT_EQ(healthOf(stage, "B"), 90);
}

TEST(Weapons, ListedStatesFollowTorquesRules) {
    Stage stage(R"(datablock WeaponData(Bow) {
            stateName[0] = Ready; stateTransitionOnTriggerDown[0] = Draw;
            stateName[1] = Draw; stateTimeoutValue[1] = 0.32; stateWaitForTimeout[1] = false;
            stateTransitionOnTriggerUp[1] = Ready; stateTransitionOnTimeout[1] = Drawn;
            stateName[2] = Drawn; stateTransitionOnTriggerUp[2] = Loose;
            stateName[3] = Loose; stateFire[3] = true; stateTimeoutValue[3] = 0.16; stateTransitionOnTimeout[3] = Ready; };
        new Player(A) { class = state; weapon = Bow; };)");
    for (const int ticksHeld : {3, 20}) {
        pullTrigger(stage);
        stage.run(ticksHeld);
        pullTrigger(stage, false);
        stage.run(10);
    }
    EXPECT_EQ(stage.take(), (Log{"1 A state Ready", "1 A state Draw", "4 A state Ready", "14 A state Draw",
                                 "24 A state Drawn", "34 A state Loose", "39 A state Ready"}));
}

TEST(Weapons, ARingOfInstantStatesEndsAndFaultsAreNamedAtTheirLines) {
    Stage stage(
        R"(datablock WeaponData(W) { stateName[0] = X; stateTransitionOnTimeout[0] = X; }; new Player(A) { class = state; weapon = W; };)");
    stage.run(3);
    EXPECT_EQ(stage.take().size(), 4);
    const auto faultIn = [&](const char* text) { return refusal([&] { stage.create(text); }); };
    EXPECT_THAT(faultIn("datablock WeaponData(V) { stateName[0] = Fire; stateTransitionOnAmmo[0] = Fier; };"),
                HasSubstr("did you mean 'Fire'"));
    EXPECT_THAT(faultIn("datablock WeaponData(V) { stateName[0] = X; stateName[2] = Y; };"), HasSubstr("no gap"));
    EXPECT_THAT(faultIn("datablock WeaponData(V) {\n projectile = W; };"),
                HasSubstr("new.mis:2:2: error: 'W' is a WeaponData, where a ProjectileData is needed"));
    EXPECT_THAT(faultIn("datablock SpriteData(S) { image = \"../x.png\"; };"), HasSubstr("inside the game's folder"));
    EXPECT_THAT(faultIn("new Item() { sprite = Nothing; };"), HasSubstr("no datablock 'Nothing'"));
}

TEST(Melee, ReachesOnlyFoesInItsRangeAndArcWithNoWallBetween) {
    Stage stage(
        R"(datablock WeaponData(Pike) { range = 3; arc = 2; }; datablock AIPlayerData(Foe) { maxHealth = 5; radius = 0.2; };
        new Player(A) { class = hit; weapon = Pike; team = red; };
        new AIPlayer(Edge) { dataBlock = Foe; position = "3.6 0"; };
        new AIPlayer(Far) { dataBlock = Foe; position = "3.7 1"; };
        new AIPlayer(Behind) { dataBlock = Foe; position = "-1 0"; };
        new AIPlayer(Friend) { dataBlock = Foe; position = "2 1"; team = red; };
        new AIPlayer(Sheltered) { dataBlock = Foe; position = "2 -2"; };
        new StaticShape() { position = "1 -1"; scale = "0.3 0.3"; };)");
    pullTrigger(stage);
    stage.run(2);
    EXPECT_EQ(stage.take(), Log{"1 A hit Edge"});
}

TEST(Melee, HitsAsOftenAsItsChanceLessTheBlocks) {
    Stage stage(R"(datablock WeaponData(Fist) { damage = 1; hitChance = 0.8; cooldownMS = 32; };
        new Player(A) { weapon = Fist; }; new AIPlayer(B) { position = "1.5 0"; maxHealth = 1e6; blockChance = 0.25; };)");
    pullTrigger(stage);
    stage.run(4000);
    EXPECT_NEAR(stage.get("B").damageLevel(), 4000 * 0.6, 4 * std::sqrt(4000 * 0.6 * 0.4));
}

TEST(Projectiles, EvenTheFastestStopsAtAThinWallAndNeverAtItsOwnTeam) {
    for (const int speed : {5, 60, 5000}) {
        Stage stage(
            fmt::format(R"(datablock ProjectileData(Shot) {{ muzzleVelocity = {}; lifetimeMS = 9000; damage = 3; }};
            new Player(A) {{ team = red; }}; new Player(Friend) {{ position = "4 0"; team = red; maxHealth = 9; }};
            new StaticShape(Wall) {{ position = "10 0"; scale = "0.01 4"; maxHealth = 9; }};
            new Player(B) {{ position = "12 0"; maxHealth = 9; }};)",
                        speed));
        const Ref<Projectile> shot = Projectile::launch(stage.get("A"), "Shot", 0, 2);
        stage.remove("A");
        stage.run(100);
        EXPECT_TRUE(shot->isDeleted());
        EXPECT_NEAR(shot->position().x, 9.995, 1e-3);
        EXPECT_EQ((std::array{healthOf(stage, "Friend"), healthOf(stage, "Wall"), healthOf(stage, "B")}),
                  (std::array{9.0, 3.0, 9.0}));
    }
}

TEST(Projectiles, OneThatHitsNothingGoesItsSpeedTimesItsLife) {
    Stage stage("new Projectile(P) { muzzleVelocity = 10; lifetimeMS = 320; angle = 1; };");
    const Ref<SimObject> shot = &stage.get("P");
    stage.run(11);
    EXPECT_TRUE(shot->isDeleted());
    EXPECT_TRUE(isNear(shot->position(), Vec2::fromAngle(1) * 3.2));
}

TEST(Blasts, FallOffEvenlyAndStopAtWallsThoughVictimsDeleteEachOther) {
    Stage stage(R"(datablock AIPlayerData(Foe) { maxHealth = 100; class = damage; };
        new AIPlayer(Near) { dataBlock = Foe; position = "1.5 0"; }; new AIPlayer(Far) { dataBlock = Foe; position = "0 3.5"; };
        new AIPlayer(Doomed) { dataBlock = Foe; position = "0 -2"; }; new AIPlayer(Safe) { dataBlock = Foe; position = "-3 0"; };
        new StaticShape() { position = "-1.5 0"; };)");
    stage.when("Near damage", [&] { stage.remove("Doomed"); });
    blast(stage.world, {}, {}, 4, {.damage = 80});
    EXPECT_EQ((std::array{healthOf(stage, "Near"), healthOf(stage, "Far"), healthOf(stage, "Safe")}),
              (std::array{40.0, 80.0, 100.0}));
}

TEST(Props, AnImpulseGivesTheVelocityAndSpinOfMechanics) {
    Stage stage(R"(new StaticShape(Crate) { scale = "2 1"; mass = 12; spins = true; };)");
    stage.run(1);
    stage.get<Body>("Crate").applyImpulse({0, 6}, {0.5, 0});
    stage.run(25);
    // v = J / m, and w = r J / I with I = m (a^2 + b^2) / 12 = 5.
    EXPECT_TRUE(isNear(stage.get("Crate").position(), {0, 0.5 * 0.8}));
    EXPECT_NEAR(stage.get("Crate").angle(), 0.6 * 0.8, 1e-4);
}

TEST(Dashes, OverrideMovesForTheirTime) {
    Stage stage("new Player(A);");
    stage.get<Player>("A").dash({0, 10}, 0.32);
    stage.run(30);
    EXPECT_TRUE(isNear(stage.get("A").position(), {0, 3.2}));
}

TEST(TileLayers, TheirWallsCoverExactlyTheSolidTiles) {
    Random random(2);
    std::vector<std::string> rows(14);
    std::string text = R"(new TileLayer(Map) { position = "-3 5"; tileSize = 2; symbols = ".#%"; solidSymbols = "#%";)";
    for (std::string& row : rows) {
        for (int column = 0; column < 17; ++column) row += " .#%#"[random.below(5)];
        text += "row = \"" + row + "\";";
    }
    Stage stage(text + "};");
    for (int row = 0; row < 14; ++row) {
        for (int column = 0; column < 17; ++column) {
            const Vec2 offset{2.0 * column + 1, -2.0 * row - 1};
            const char symbol = rows[row][column];
            EXPECT_EQ(stage.get("Map").appearance().tiles.symbolAt(offset), symbol);
            const auto walls = stage.world.physics().overlapping({.radius = 0.9}, Vec2{-3, 5} + offset, 0, mask::all);
            EXPECT_EQ(walls.size(), symbol == '#' || symbol == '%' ? 1 : 0);
        }
    }
    EXPECT_THAT(refusal([&] { stage.create("new TileLayer() {\nrow = \"#.\";\nrow = \"#x\"; };"); }),
                HasSubstr("new.mis:3:1: error: character 2"));
}

TEST(TileLayers, OneWithNoSymbolsNeedsNoCosts) {
    Stage stage(R"(new TileLayer(Map) { symbols = ""; tileCosts = ""; row = " "; };)");
    EXPECT_EQ(stage.get<TileLayer>("Map").costAt({0.5, -0.5}), 0);
}

} // namespace
} // namespace fulcrum::sim
