#include "fed_replica.hpp"

#include <gtest/gtest.h>

namespace fulcrum::client {
namespace {

struct ReplicaTest : testing::Test, FedReplica {
    ObjectId addWalker(Vec2 position, double angle = 0) {
        const ObjectId id = add(disc(Look::Character, 0.5, palette::blue), position, angle);
        deliver();
        return id;
    }

    net::Pose poseOf(ObjectId id, double fraction) const { return replica.ghosts().at(id).poseAt(fraction); }
};

TEST_F(ReplicaTest, ANewGhostDoesNotSlideInFromTheOrigin) {
    const ObjectId id = addWalker({1, 1}, 2);
    EXPECT_EQ(poseOf(id, 0), (net::Pose{{1, 1}, 2}));
}

TEST_F(ReplicaTest, InterpolatesOneStepAndThenRests) {
    const ObjectId id = addWalker({1, 1});
    move(id, {2, 0});
    deliver();
    EXPECT_EQ(poseOf(id, 0).position, (Vec2{1, 1}));
    EXPECT_EQ(poseOf(id, 0.25).position, (Vec2{1.25, 0.75}));
    EXPECT_EQ(poseOf(id, 1).position, (Vec2{2, 0}));

    deliver();
    EXPECT_EQ(poseOf(id, 0).position, (Vec2{2, 0}));
}

TEST_F(ReplicaTest, TurnsTheShortWayRound) {
    const ObjectId id = addWalker({}, 3);
    move(id, {}, -3);
    deliver();
    EXPECT_NEAR(std::abs(poseOf(id, 0.5).angle), pi, 1e-12);
}

TEST_F(ReplicaTest, AJumpIsNotSmearedButTheFastestRunIs) {
    const ObjectId id = addWalker({});
    move(id, {2, 0});
    deliver();
    EXPECT_EQ(poseOf(id, 0.5).position, (Vec2{1, 0}));

    move(id, {7, 0});
    deliver();
    EXPECT_EQ(poseOf(id, 0.5).position, (Vec2{7, 0}));
}

TEST_F(ReplicaTest, RestylingKeepsThePose) {
    const ObjectId id = addWalker({3, 4});
    next.styled.push_back({id, disc(Look::Character, 0.5, palette::red)});
    deliver();
    EXPECT_EQ(replica.find(id)->appearance.color, palette::red);
    EXPECT_EQ(poseOf(id, 0).position, (Vec2{3, 4}));
}

TEST_F(ReplicaTest, AGhostThatChangesAsItLeavesIsGone) {
    const ObjectId id = addWalker({});
    deliver();
    next.styled.push_back({id, replica.find(id)->appearance});
    next.removed = {id};
    deliver();
    EXPECT_EQ(replica.find(id), nullptr);
}

TEST_F(ReplicaTest, AGhostCanBeRemovedInMidStride) {
    const ObjectId id = addWalker({});
    move(id, {1, 0});
    deliver();
    next.removed = {id, 99};
    deliver();
    deliver();
    EXPECT_EQ(replica.find(id), nullptr);
    EXPECT_TRUE(replica.isOpen());
}

TEST_F(ReplicaTest, GreetsThenNumbersItsMovesAndRepeatsTheLastFew) {
    net::sendDown(*ends.server, net::Seat{1, "Ann"});
    deliver();
    EXPECT_EQ(std::get<net::Hello>(net::receiveUp(*ends.server).value()).version, net::protocolVersion);
    net::Moves last;
    for (int number = 1; number <= 10; ++number) {
        replica.sendMove({{0, number / 10.0}});
        last = std::get<net::Moves>(net::receiveUp(*ends.server).value());
    }
    EXPECT_EQ(last.first, 3);
    EXPECT_EQ(last.moves.front().direction, (Vec2{0, 0.3}));
    EXPECT_EQ(last.moves.back().direction, (Vec2{0, 1}));
}

TEST_F(ReplicaTest, QueuesCommandsInOrderAndHandsThemOverOnce) {
    net::sendDown(*ends.server, net::Command{"first", {"1"}});
    deliver();
    net::sendDown(*ends.server, net::Command{"second"});
    deliver();
    EXPECT_EQ(replica.takeCommands(), (std::vector<net::Command>{{"first", {"1"}}, {"second"}}));
    EXPECT_TRUE(replica.takeCommands().empty());
}

TEST_F(ReplicaTest, AMalformedMessageClosesItAndKeepsThePicture) {
    const ObjectId id = addWalker({});
    ends.server->send("nonsense", net::Delivery::Reliable);
    replica.receive();
    EXPECT_FALSE(replica.isOpen());
    EXPECT_TRUE(replica.goodbye());
    EXPECT_NE(replica.find(id), nullptr);
}

TEST_F(ReplicaTest, JoinsTheTwoOverlays) {
    overlay().title = "Server's";
    overlay().caption = "Server's";
    overlay().log = {"one"};
    deliver();
    replica.localCanvas().editOverlay().caption = "Client's";
    replica.localCanvas().editOverlay().log = {"two"};

    const draw::Overlay both = replica.overlay();
    EXPECT_EQ(both.title, "Server's");
    EXPECT_EQ(both.caption, "Client's");
    EXPECT_EQ(both.log, (std::vector<std::string>{"one", "two"}));
}

} // namespace
} // namespace fulcrum::client
