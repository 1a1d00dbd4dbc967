#include "sim/stage.hpp"

namespace fulcrum::sim {
namespace {

TEST(AIPlayer, WalksStraightToItsDestinationAndReportsOnce) {
    Stage stage(R"(new AIPlayer(A) { class = "reach stuck"; };)");
    auto& walker = stage.get<AIPlayer>("A");
    walker.setMoveDestination({3, 4}, true);
    stage.run(100);
    // 30 steps of 0.16 m bring it within 0.25 m, which it sees when it next thinks.
    EXPECT_EQ(stage.take(), Log{"31 A reach"});
    EXPECT_TRUE(isNear(walker.position(), Vec2{0.6, 0.8} * 4.8));
    EXPECT_FALSE(walker.isMoving());
}

TEST(AIPlayer, DoesNotOvershootAtAnySpeed) {
    Stage stage("new AIPlayer(A) { class = reach; maxSpeed = 62.5; moveTolerance = 0.01; };");
    stage.get<AIPlayer>("A").setMoveDestination({5, 0}, false);
    stage.run(9);
    EXPECT_EQ(stage.take(), Log{"4 A reach"});
    EXPECT_TRUE(isNear(stage.get("A").position(), {5, 0}));
}

TEST(AIPlayer, BrakesInTimeOnlyWhenAskedTo) {
    const auto restingPlace = [](bool slowDown) {
        Stage stage("new AIPlayer(A) { acceleration = 5; };");
        stage.get<AIPlayer>("A").setMoveDestination({20, 0}, slowDown);
        stage.run(300);
        return stage.get("A").position();
    };
    EXPECT_TRUE(isNear(restingPlace(true), {20, 0}, 0.25));
    EXPECT_TRUE(isNear(restingPlace(false), {19.75 + 2.5, 0}, 0.16)); // v^2 / 2a from where it arrives.
}

TEST(AIPlayer, MoveSpeedIsAFractionAndStopHalts) {
    Stage stage(R"(new AIPlayer(A) { class = "reach stuck"; };)");
    auto& walker = stage.get<AIPlayer>("A");
    walker.setMoveSpeed(7);
    EXPECT_EQ(walker.moveSpeed(), 1);
    walker.setMoveSpeed(0.5);
    walker.setMoveDestination({9, 0}, true);
    stage.run(10);
    walker.stop();
    stage.run(50);
    EXPECT_TRUE(isNear(walker.position(), {0.8, 0}));
    EXPECT_EQ(stage.take(), Log{});
}

TEST(AIPlayer, ANewDestinationFromOnReachIsTakenUpAtOnce) {
    Stage stage("new AIPlayer(A) { class = reach; };");
    auto& walker = stage.get<AIPlayer>("A");
    walker.setMoveDestination({}, true);
    stage.when("A reach", [&] { walker.setMoveDestination({0, 9}, true); });
    stage.run(2);
    EXPECT_TRUE(isNear(walker.position(), {0, 0.32}));
}

TEST(AIPlayer, ReportsOnlyTheEndOfARouteAndNeverALoop) {
    for (const bool isLooping : {false, true}) {
        Stage stage(R"(new AIPlayer(A) { class = "reach stuck"; };
                       new Trigger(T) { class = enter; mask = AIPlayer; position = "4 0"; forwardsToGroup = 0; };)");
        stage.get<AIPlayer>("A").followPoints({{4, 0}, {4, 3}, {0, 0}}, isLooping);
        Log heard;
        stage.onEvent = [&](SimObject& self, const Event&) { heard.push_back(self.name()); };
        stage.run(200); // A lap is 12 m, or about 70 ticks.
        EXPECT_EQ(heard, isLooping ? (Log{"T", "T", "T"}) : (Log{"T", "A"}));
    }
}

TEST(AIPlayer, IsStuckEveryThirtyTicksThoughItsDestinationIsSetAgain) {
    for (const double y : {0, 7}) {
        Stage stage(R"(new AIPlayer(A) { class = "reach stuck"; };
                       new StaticShape() { position = "1.005 0"; scale = "1 50"; };)");
        stage.get("A").place({0, y}, 0);
        for (int tick = 0; tick < 70; ++tick) {
            stage.get<AIPlayer>("A").setMoveDestination({5, y}, true);
            stage.run(1);
        }
        EXPECT_EQ(stage.take(), (Log{"31 A stuck", "61 A stuck"})) << y;
    }
}

TEST(AIPlayer, IsNotStuckWhenItCreepsOrIsSlowToGatherSpeed) {
    for (const std::string field : {"maxSpeed = 0.1", "acceleration = 0.1", "maxSpeed = 0"}) {
        Stage stage("new AIPlayer(A) { class = stuck; " + field + "; };");
        stage.get<AIPlayer>("A").setMoveDestination({50, 0}, true);
        stage.run(200);
        EXPECT_EQ(stage.take(), Log{}) << field;
    }
}

TEST(AIPlayer, FacesItsAimOrElseTheWayItGoes) {
    Stage stage(R"(new AIPlayer(A); new Marker(M) { position = "0 -5"; };)");
    auto& guard = stage.get<AIPlayer>("A");
    const auto angleNextTick = [&] {
        stage.run(1);
        return guard.angle();
    };
    stage.run(40);
    guard.setAimLocation({0, 5});
    EXPECT_NEAR(angleNextTick(), pi / 2, 1e-9);
    guard.setAimObject(stage.get("M"));
    EXPECT_NEAR(angleNextTick(), -pi / 2, 1e-9);
    stage.get("M").place({3, 3}, 0);
    guard.setMoveDestination({9, 0}, true);
    EXPECT_NEAR(angleNextTick(), pi / 4, 1e-9);
    guard.clearAim();
    EXPECT_NEAR(angleNextTick(), 0, 1e-9);
}

TEST(AIPlayer, HearsWhenItsTargetIsHiddenByAWallOrDeleted) {
    Stage stage(R"(new AIPlayer(A) { class = "see lose"; }; new Player(P) { position = "8 0"; };
                   new StaticShape() { position = "0 4"; };
                   new Player() { position = "2 0"; }; new StaticShape() { position = "4 0"; solid = false; };)");
    stage.get<AIPlayer>("A").setAimObject(stage.get("P"));
    for (const Vec2 place : {Vec2{8, 0}, {0, 8}, {0, 2}}) {
        stage.get("P").place(place, 0);
        stage.run(3);
    }
    stage.remove("P");
    EXPECT_FALSE(stage.get<AIPlayer>("A").aimObject());
    stage.run(3);
    EXPECT_EQ(stage.take(), (Log{"1 A see P", "4 A lose P", "7 A see P", "10 A lose P"}));
}

TEST(AIPlayer, SeesAWallThatItLooksAtAndWhatSharesItsSpot) {
    Stage stage(R"(new AIPlayer(A); new StaticShape(Wall) { position = "4 0"; }; new Marker(Here);)");
    const auto& guard = stage.get<AIPlayer>("A");
    EXPECT_TRUE(guard.checkInLos(stage.get("Wall")));
    EXPECT_TRUE(guard.checkInLos(stage.get("Here")));
    EXPECT_TRUE(guard.checkInFoV(stage.get("Here"), 0.1));
}

TEST(AIPlayer, TheFieldOfViewIsTheWholeConeAndWrapsRound) {
    Stage stage(R"(new AIPlayer(A) { angle = 3.14159265; }; new Marker(M) { position = "-1 -1"; };)");
    EXPECT_TRUE(stage.get<AIPlayer>("A").checkInFoV(stage.get("M"), pi / 2 + 0.01));
    EXPECT_FALSE(stage.get<AIPlayer>("A").checkInFoV(stage.get("M"), pi / 2 - 0.01));
}

TEST(AIPlayer, MayDeleteItselfInAnyCallback) {
    const Log all{"1 A tick", "1 A see A", "1 A reach"};
    for (std::size_t last = 0; last < all.size(); ++last) {
        Stage stage(R"(new AIPlayer(A) { class = "tick see reach"; };)");
        stage.get<AIPlayer>("A").setAimObject(stage.get("A"));
        stage.get<AIPlayer>("A").setMoveDestination({}, true);
        stage.when(all[last].substr(2), [&] { stage.remove("A"); });
        stage.run(3);
        EXPECT_EQ(stage.take(), Log(all.begin(), all.begin() + last + 1));
    }
}

TEST(AIPlayer, NanIsRefusedAndChangesNothing) {
    Stage stage("new AIPlayer(A);");
    auto& walker = stage.get<AIPlayer>("A");
    walker.setMoveDestination({1, 2}, true);
    EXPECT_THAT(refusal([&] { walker.setMoveDestination({NAN, 0}, true); }), HasSubstr("the destination is (NaN, 0)"));
    EXPECT_THAT(refusal([&] { walker.followPoints({{}, {0, NAN}}, false); }), HasSubstr("a point of the path"));
    EXPECT_THAT(refusal([&] { walker.setAimLocation({NAN, 0}); }), HasSubstr("the aim is (NaN, 0)"));
    EXPECT_THAT(refusal([&] { walker.setMoveSpeed(NAN); }), HasSubstr("the speed is NaN"));
    EXPECT_EQ(walker.moveDestination(), (Vec2{1, 2}));
}

} // namespace
} // namespace fulcrum::sim
