#include "game.hpp"

#include "core/bytes.hpp"
#include "core/random.hpp"

#include <gmock/gmock.h>

namespace fulcrum::server {
namespace {

struct Input : Game {
    Input() {
        connection.setControlObject(hero.get());
        send(net::Hello{});
    }

    void send(const net::UpMessage& message) { net::sendUp(*ends.client, message); }
    void sendMove(std::uint32_t number, Move move) { send(net::Moves{number, {move}}); }

    Ref<sim::Player> hero = createHero();
};

TEST_F(Input, AMoveDrivesTheControlObjectUntilTheNext) {
    sendMove(1, {{1, 0}});
    for (int i = 0; i < 8; ++i) world.tick();
    sendMove(9, {});
    for (int i = 0; i < 8; ++i) world.tick();
    EXPECT_NEAR(hero->position().x, 2, 1e-4);
}

TEST_F(Input, MovesAreObeyedOneATickAndOnlyOnce) {
    send(net::Moves{1, {Move{{1, 0}}, Move{{0, 1}}}});
    send(net::Moves{1, {Move{{1, 0}}, Move{{0, 1}}, Move{}}});
    sendMove(2, {{-1, 0}});
    for (int i = 0; i < 8; ++i) world.tick();
    EXPECT_LT(distance(hero->position(), {0.25, 0.25}), 1e-5);
}

TEST_F(Input, SendingMoreMovesGainsNoSpeedAndLosesNoPress) {
    sendMove(1, {{1, 0}, {}, 4});
    for (std::uint32_t number = 2; number <= 100; ++number) sendMove(number, {{1, 0}});
    world.tick();
    EXPECT_TRUE(hero->move().isDown(2));
    for (int i = 1; i < 8; ++i) world.tick();
    EXPECT_NEAR(hero->position().x, 2, 1e-4);
}

TEST_F(Input, ThePlayerOfASilentClientStopsAfterHalfASecond) {
    sendMove(1, {{1, 0}});
    for (int i = 0; i < 60; ++i) world.tick();
    EXPECT_NEAR(hero->position().x, 0.25 * MoveQueue::ticksOfPatience, 1e-4);
}

TEST_F(Input, AMoveThatIsNotFiniteIsIgnored) {
    sendMove(1, {{1, 0}});
    sendMove(2, {{NAN, 0}});
    sendMove(3, {{0, 1}, HUGE_VAL});
    world.tick();
    EXPECT_EQ(hero->move(), (Move{{1, 0}}));
    EXPECT_TRUE(connection.door().isOpen());
}

TEST_F(Input, AHugeMoveIsNoFasterThanFullSpeed) {
    sendMove(1, {{1e12, 0}, 1e300});
    world.tick();
    EXPECT_NEAR(hero->position().x, 0.25, 1e-5);
    sendMove(2, {{1e308, -1e308}});
    EXPECT_NO_THROW(world.tick());
}

TEST_F(Input, TheControlObjectMayBeDeleted) {
    world.tick();
    world.remove(*hero);
    sendMove(2, {{1, 0}});
    world.tick();
    EXPECT_EQ(connection.controlObject(), nullptr);
    EXPECT_NO_THROW(connection.setControlObject(nullptr));
}

TEST_F(Input, APlayerThatIsLetGoStops) {
    const Ref<sim::Player> other = createHero("0 5");
    sendMove(1, {{1, 0}});
    world.tick();
    connection.setControlObject(other.get());
    sendMove(2, {{0, 1}});
    world.tick();
    EXPECT_EQ(hero->move(), Move{});
    EXPECT_EQ(other->move(), (Move{{0, 1}}));
}

TEST_F(Input, ThePlayerOfAClientThatLeavesStops) {
    sendMove(1, {{1, 0}});
    world.tick();
    ends.client.reset();
    world.tick();
    EXPECT_FALSE(connection.door().isOpen());
    EXPECT_EQ(hero->move(), Move{});
}

TEST_F(Input, CommandsComeInOrderAndOnce) {
    send(net::Command{"a", {"1", "2"}});
    sendMove(1, {});
    send(net::Command{"b"});
    world.tick();
    EXPECT_EQ(connection.takeCommands(), (std::vector<net::Command>{{"a", {"1", "2"}}, {"b"}}));
    EXPECT_TRUE(connection.takeCommands().empty());
}

TEST_F(Input, AMalformedMessageClosesTheConnection) {
    send(net::Command{"before"});
    ends.client->send("nonsense", net::Delivery::Reliable);
    send(net::Command{"after"});
    world.tick();
    EXPECT_FALSE(ends.client->isOpen());
    EXPECT_NE(connection.door().closeReason(), "");
    EXPECT_EQ(connection.takeCommands(), (std::vector<net::Command>{{"before"}}));
}

TEST_F(Input, NoCorruptionOfAMoveUpsetsTheWorld) {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        std::string bytes = toBytes(net::UpMessage(net::Moves{1, {Move{{1, 1}, 1}}}));
        for (int i = 0; i < 4; ++i) bytes[random.below(bytes.size())] = static_cast<char>(random.next());

        net::LinkEnds link = net::makeMemoryLink();
        Connection other(std::make_shared<Door>(std::move(link.server), false), 2, "Bo");
        other.setControlObject(hero.get());
        net::sendUp(*link.client, net::Hello{});
        link.client->send(bytes, net::Delivery::Reliable);
        other.startTick();
        world.tick();
        ASSERT_TRUE(hero->position().isFinite());
    }
}

using Greeting = Game;

TEST_F(Greeting, AnotherProtocolIsRefusedByNumber) {
    net::sendUp(*ends.client, net::Hello{999});
    world.tick();
    EXPECT_FALSE(connection.door().isOpen());
    EXPECT_THAT(connection.door().closeReason(), testing::HasSubstr("999"));
    client::Replica told(std::move(ends.client));
    told.receive();
    EXPECT_THAT(told.goodbye().value_or(net::Goodbye{}).reason, testing::HasSubstr("protocol 999, and the server 2"));
}

TEST_F(Greeting, MustComeBeforeAnyCommand) {
    net::sendUp(*ends.client, net::Command{"early"});
    world.tick();
    EXPECT_FALSE(connection.door().isOpen());
    EXPECT_TRUE(connection.takeCommands().empty());
}

} // namespace
} // namespace fulcrum::server
