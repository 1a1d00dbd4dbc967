#include "core/random.hpp"
#include "sim/stage.hpp"

#include <fmt/core.h>

namespace fulcrum::sim {
namespace {

TEST(Motion, APlayerCoversSpeedTimesTimeAndFacesTheWayItGoes) {
    Stage stage("new Player(P) { maxSpeed = 5; };");
    auto& player = stage.get<Player>("P");
    player.setMove({{30, 40}});
    stage.run(25);
    EXPECT_TRUE(isNear(player.position(), {2.4, 3.2}));
    EXPECT_NEAR(player.angle(), std::atan2(4, 3), 1e-12);
    player.setMove({{}, -1});
    stage.run(25);
    EXPECT_TRUE(isNear(player.position(), {2.4, 3.2}));
    EXPECT_EQ(player.angle(), -1);
}

TEST(Motion, AccelerationLimitsStartingAndStopping) {
    Stage stage("new Player(P) { acceleration = 10; };");
    auto& player = stage.get<Player>("P");
    player.setMove({{1, 0}});
    stage.run(10);
    EXPECT_TRUE(isNear(player.velocity(), {3.2, 0}));
    EXPECT_TRUE(isNear(player.position(), {0.32 * 0.032 * 55, 0})); // 1 + 2 + ... + 10.
    player.setMove({});
    stage.run(40);
    EXPECT_TRUE(isNear(player.position(), {0.32 * 0.032 * 100, 0})); // And 9 + 8 + ... + 1.
}

TEST(Motion, APlayerSlidesAlongAWallAndCollidesWithItOnce) {
    Stage stage(R"(new StaticShape(Wall) { points = "-5 1  1 1  2 1  9 1  9 3  2 2  -5 3"; };
                   new Player(P) { class = collision; };)");
    stage.get<Player>("P").setMove({{0.6, 0.8}});
    stage.run(50);
    EXPECT_TRUE(isNear(stage.get("P").position(), {4.8, 0.5}, 0.05));
    EXPECT_EQ(stage.take(), Log{"4 P collision Wall"}); // Half a metre at 4 m/s is 3.9 ticks.
}

TEST(Motion, TheFastestBodyDoesNotPassTheThinnestWall) {
    Stage stage(R"(new StaticShape() { position = "9 0"; scale = "0.01 9"; }; new Player(P) { maxSpeed = 62.5; };)");
    stage.get<Player>("P").setMove({{1, 0}});
    stage.run(20);
    EXPECT_TRUE(isNear(stage.get("P").position(), {8.5, 0}, 0.03));
}

TEST(Motion, EqualBouncyMassesSwapVelocitiesEvenWhenOneSleeps) {
    Stage stage(R"(new Item(A) { solid = true; mass = 1; bounce = 1; velocity = "2 0"; };
                   new Item(B : A) { position = "5 0"; velocity = "0 0"; };)");
    stage.run(100);
    EXPECT_TRUE(isNear(stage.get("A").velocity(), {0, 0}));
    EXPECT_TRUE(isNear(stage.get("B").velocity(), {2, 0}));
    EXPECT_TRUE(isNear(stage.get("B").position(), {7, 0}, 0.1)); // 6.4 m in all, and they are 0.6 m wide.
}

TEST(Motion, DragStopsABodyWithinSpeedOverDrag) {
    Stage stage(R"(new Item(A) { mass = 1; drag = 2; velocity = "6 0"; };)");
    stage.run(300);
    EXPECT_TRUE(isNear(stage.get("A").position(), {3, 0}, 0.01));
    EXPECT_EQ(stage.get("A").velocity(), Vec2{});
}

TEST(Motion, ACharacterWithoutMassCannotBePushedAndGlidesThroughWalls) {
    Stage stage(R"(new Player(Ghost) { mass = 0; }; new Player(P) { position = "-2 0"; };
                   new StaticShape() { position = "2 0"; };)");
    stage.get<Player>("P").setMove({{1, 0}});
    stage.run(40);
    EXPECT_EQ(stage.get("Ghost").position(), Vec2{});
    EXPECT_TRUE(isNear(stage.get("P").position(), {-1, 0}, 0.02));
    stage.remove("P");
    stage.get<Player>("Ghost").setMove({{1, 0}});
    stage.run(25);
    stage.get<Player>("Ghost").setMove({});
    stage.run(25);
    EXPECT_TRUE(isNear(stage.get("Ghost").position(), {4, 0}));
}

TEST(Motion, AWallThatMovesOrAppearsPushesASleeperAside) {
    Stage stage(R"(new Player(A); new Player(B) { position = "0 9"; };
                   new StaticShape(Door) { position = "-2 0"; }; new StaticShape(Post) { position = "-0.8 10"; };)");
    stage.run(40);
    stage.get<Body>("Door").setVelocity({1, 0});
    stage.create(R"(new StaticShape() { position = "-0.8 9"; };)");
    stage.run(50);
    EXPECT_TRUE(isNear(stage.get("A").position(), {0.6, 0}, 0.05));
    EXPECT_GT(stage.get("B").position().x, 0.19);
    EXPECT_EQ(stage.get("Post").position(), (Vec2{-0.8, 10}));
}

TEST(Motion, BadValuesAreRefusedAndChangeNothing) {
    Stage stage("new Player(P);");
    auto& player = stage.get<Player>("P");
    EXPECT_THAT(refusal([&] { player.place({NAN, 1}, 0); }), HasSubstr("the position is (NaN, 1)"));
    EXPECT_THAT(refusal([&] { player.place({1e6, 1}, 0); }), HasSubstr("the limit is 100000"));
    EXPECT_THAT(refusal([&] { player.place({1, 1}, INFINITY); }), HasSubstr("the angle is infinite"));
    EXPECT_THAT(refusal([&] { player.setVelocity({0, NAN}); }), HasSubstr("the velocity is (0, NaN)"));
    EXPECT_THAT(refusal([&] { player.setMove({{NAN, 0}}); }), HasSubstr("the direction is (NaN, 0)"));
    EXPECT_THAT(refusal([&] { player.setMove({{1, 0}, NAN}); }), HasSubstr("the facing is NaN"));
    stage.run(2);
    EXPECT_EQ(player.position(), Vec2{});
    player.setVelocity({1000, 0});
    EXPECT_EQ(player.velocity(), (Vec2{62.5, 0}));
}

TEST(Motion, StopsAtTheLimitOfCoordinates) {
    Stage stage(R"(new Item(Shot) { position = "99999 0"; velocity = "60 0"; }; new AIPlayer(A) { class = see; };)");
    stage.get<AIPlayer>("A").setAimObject(stage.get("Shot"));
    stage.run(5);
    EXPECT_EQ(stage.get("Shot").position(), (Vec2{100'000, 0}));
}

TEST(Crowding, TooManyBodiesOnOneSpotAreRefusedHoweverTheyArrive) {
    Stage stage(R"(new Item(Late) { position = "9 9"; };)");
    for (int i = 0; i < Physics::mostOnOneSpot; ++i) stage.create("new Item();");
    EXPECT_THAT(refusal([&] { stage.create("new Item();"); }), HasSubstr("already 500 objects at (0, 0)"));
    EXPECT_THAT(refusal([&] { stage.get("Late").place({}, 0); }), HasSubstr("already 500 objects at (0, 0)"));
}

TEST(Crowding, CountsBodiesAndNotTheirPieces) {
    std::string star;
    for (int i = 0; i < 40; ++i) {
        const Vec2 corner = Vec2::fromAngle(2 * pi * i / 40) * (i % 2 == 0 ? 0.1 : 0.05);
        star += fmt::format("{} {} ", corner.x, corner.y);
    }
    Stage stage;
    for (int i = 0; i < 100; ++i) stage.create("new StaticShape() { points = \"" + star + "\"; };");
    EXPECT_EQ(stage.world.objects().size(), 101);
}

TEST(Collisions, AHearsWhenItReceivesAndBSends) {
    for (unsigned bits = 0; bits < 16; ++bits) {
        const std::array<unsigned, 4> flags{bits & 1U, bits >> 1U & 1U, bits >> 2U & 1U, bits >> 3U};
        const auto [aSends, aReceives, bSends, bReceives] = flags;
        Stage stage(
            fmt::format(R"(new Player(A) {{ class = collision; sendsCollisions = {}; receivesCollisions = {}; }};
            new StaticShape(B) {{ class = collision; sendsCollisions = {}; receivesCollisions = {}; position = "2 0"; }};)",
                        aSends, aReceives, bSends, bReceives));
        stage.get<Player>("A").setMove({{1, 0}});
        stage.run(60);
        Log expected; // One metre at 5 m/s is 6.25 ticks.
        if (aReceives && bSends) expected.emplace_back("7 A collision B");
        if (bReceives && aSends) expected.emplace_back("7 B collision A");
        EXPECT_EQ(stage.take(), expected) << bits;
        EXPECT_TRUE(isNear(stage.get("A").position(), {1, 0}, 0.02)) << bits;
    }
}

TEST(Collisions, ComeInOrderOfIdsAndAgainOnlyAfterParting) {
    Stage stage(R"(new Item(A) { position = "0.2 0"; }; new Player(P) { class = collision; }; new Item(B);)");
    stage.run(30);
    stage.get("P").place({5, 0}, 0);
    stage.run(1);
    stage.get("P").place({0, 0}, 0);
    stage.run(1);
    EXPECT_EQ(stage.take(), (Log{"1 P collision A", "1 P collision B", "32 P collision A", "32 P collision B"}));
}

TEST(Collisions, AnItemDroppedOnASleeperIsNoticedAndNotAgainWhenItStartsToMove) {
    Stage stage("new Player(P) { class = collision; };");
    stage.run(40);
    stage.create("new Item(Coin);");
    stage.run(40);
    stage.get<Body>("Coin").setVelocity({0.1, 0});
    stage.run(10);
    EXPECT_EQ(stage.take(), Log{"41 P collision Coin"});
}

TEST(Collisions, ACoinThatDeletesItselfIsTakenOnce) {
    Stage stage(R"(new Item(Coin) { class = collision; };
                   new Player(A) { position = "-0.6 0"; }; new Player(B) { position = "0.6 0"; class = collision; };)");
    stage.onEvent = [&](SimObject& self, const Event&) { stage.world.remove(self); };
    stage.run(3);
    EXPECT_EQ(stage.take(), Log{"1 Coin collision A"});
}

/// A crowd that chases, collides, dies and respawns. Returns every callback and every final position.
Log brawl(std::uint64_t seed) {
    Stage stage(R"(new Trigger(T) { scale = "6 6"; mask = AIPlayer; class = "enter stay leave"; };)");
    Random random(seed);
    int born = 0;
    const auto anywhere = [&] { return Vec2{10 * random.uniform() - 5, 10 * random.uniform() - 5}; };
    const auto spawn = [&] {
        const std::string name = fmt::format("A{}", ++born);
        stage.create("new AIPlayer(" + name + R"() { class = "collision reach stuck"; acceleration = 20; };)");
        stage.get(name).place(anywhere(), 0);
        stage.get<AIPlayer>(name).setMoveDestination(anywhere(), true);
    };
    stage.onEvent = [&](SimObject& self, const Event&) {
        auto* brawler = dynamic_cast<AIPlayer*>(&self);
        if (!brawler) return;
        brawler->setMoveDestination(anywhere(), true);
        if (random.below(10) > 0) return;
        stage.world.remove(self);
        spawn();
    };
    while (born < 30) spawn();
    stage.run(300);
    for (const auto& [id, object] : stage.world.objects()) {
        stage.note(fmt::format("{} {} {}", id, object->position().x, object->position().y));
    }
    return stage.take();
}

TEST(Determinism, TheSameSeedGivesTheSameRunToTheLastBit) {
    const Log first = brawl(1);
    EXPECT_GT(first.size(), 1000);
    EXPECT_NE(brawl(2), first); // It also leaves the heap in another state.
    EXPECT_EQ(brawl(1), first);
}

} // namespace
} // namespace fulcrum::sim
