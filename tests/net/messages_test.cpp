#include "net/messages.hpp"

#include "core/bytes.hpp"
#include "core/diagnostic.hpp"

#include "core/random.hpp"
#include "net/lag.hpp"
#include <gtest/gtest.h>

namespace fulcrum::net {
namespace {

using namespace std::string_literals;

Snapshot busySnapshot() {
    Snapshot snapshot{.tick = 7, .removed = {4, 5}, .controlled = 3};
    snapshot.styled.push_back({3, {Look::Zone, {0, boxPolygon({2, 4})}, palette::red, "Café", false, true}});
    snapshot.moved.push_back({3, {{0.1, -2}, 1.5}});
    snapshot.canvas.layers["path"] = {-2, {draw::Circle{{1, 2}, 3, palette::blue}}};
    snapshot.canvas.overlay.emplace().title = "Title";
    return snapshot;
}

TEST(Messages, HelloAndGoodbyeHaveTheBytesOfEveryVersion) {
    const LinkEnds ends = makeMemoryLink();
    sendUp(*ends.client, Hello{7});
    sendDown(*ends.server, Goodbye{"go", true});
    EXPECT_EQ(ends.server->receive(), "\0\7\0\0\0"s);
    EXPECT_EQ(ends.client->receive(), "\0\2\0\0\0go\1"s);
}

TEST(Messages, AReceiptKnowsWhatASetOfTheLastThirtyThreeWould) {
    Random random(3);
    Receipt receipt;
    std::set<std::uint32_t> arrived;
    for (std::uint32_t clock = 50; clock < 3000; clock += random.below(20) == 0 ? random.below(40) : 1) {
        const auto number = static_cast<std::uint32_t>(clock - random.below(6));
        receipt.note(number);
        arrived.insert(number);
        for (std::uint32_t asked = clock - 45; asked < clock + 2; ++asked) {
            ASSERT_EQ(receipt.has(asked), arrived.contains(asked) && asked + 32 >= *arrived.rbegin()) << asked;
        }
    }
}

TEST(Messages, APackedPoseKeepsAFloatsPositionAndTheAngleToAHundredthOfADegree) {
    for (const double angle : {-3.14, -1.0, 0.0, 0.5, 3.14}) {
        const auto packed = fromBytes<PackedPose>(toBytes(PackedPose::of(1, {{0.1F, -7e4F}, angle}, angle > 0)));
        EXPECT_EQ(toBytes(packed).size(), PackedPose::bytes);
        EXPECT_EQ(packed.pose().position, (Vec2{0.1F, -7e4F}));
        EXPECT_NEAR(packed.pose().angle, angle, 0.01 * pi / 180);
        EXPECT_EQ(packed.isJump(), angle > 0);
    }
}

TEST(Lag, DelaysAllLosesOnlyTheUnreliableAndKeepsTheReliableInOrder) {
    LinkEnds ends = makeMemoryLink();
    double now = 0;
    const auto link = lagged(
        std::move(ends.client), std::make_shared<Conditions>(Conditions{0.15, 0.05, 0.1}), [&] { return now; }, 1);
    constexpr int count = 5000;
    for (int number = 0; number < count; ++number) {
        for (Link* end : {link.get(), ends.server.get()}) {
            end->send(std::to_string(number), Delivery::Reliable);
            end->send("u", Delivery::Unreliable);
        }
        now = 0.149;
        ASSERT_FALSE(link->receive() || ends.server->receive());
        now = 0;
    }
    now = 100;
    link->receive();
    now = 200;
    int reliable = 0;
    int unreliable = 0;
    while (const auto bytes = ends.server->receive()) {
        if (*bytes == "u") ++unreliable;
        if (*bytes == std::to_string(reliable)) ++reliable;
    }
    EXPECT_EQ(reliable, count);
    EXPECT_NEAR(unreliable, 0.9 * count, 4 * std::sqrt(count * 0.9 * 0.1)); // Four deviations of a binomial.
}

TEST(Messages, ASnapshotArrivesAsItWasSent) {
    const LinkEnds ends = makeMemoryLink();
    sendDown(*ends.server, busySnapshot());
    const auto snapshot = std::get<Snapshot>(receiveDown(*ends.client).value());

    EXPECT_EQ(snapshot.tick, 7);
    EXPECT_EQ(snapshot.controlled, 3);
    EXPECT_EQ(snapshot.removed, (std::vector<ObjectId>{4, 5}));
    EXPECT_EQ(snapshot.moved.at(0).part, (Pose{{0.1, -2}, 1.5}));
    EXPECT_EQ(snapshot.styled.at(0).part.label, "Café");
    EXPECT_EQ(snapshot.styled.at(0).part.shape.corners.at(2), (Vec2{1, 2}));
    EXPECT_TRUE(snapshot.styled.at(0).part.isActive);
    EXPECT_EQ(std::get<draw::Circle>(snapshot.canvas.layers.at("path").figures.at(0)).radius, 3);
    EXPECT_EQ(snapshot.canvas.overlay.value().title, "Title");
}

TEST(Messages, ACommandTakesTwentyArgumentsAndNoMore) {
    const LinkEnds ends = makeMemoryLink();
    Command command{"many", std::vector<std::string>(20, "x")};
    sendUp(*ends.client, command);
    EXPECT_EQ(std::get<Command>(receiveUp(*ends.server).value()), command);

    command.arguments.emplace_back();
    EXPECT_THROW(sendUp(*ends.client, command), InputError);
    EXPECT_THROW(sendDown(*ends.server, command), InputError);
    EXPECT_FALSE(ends.server->receive());

    ends.client->send(toBytes(UpMessage(command)), Delivery::Reliable);
    EXPECT_THROW(receiveUp(*ends.server), MalformedBytes);
}

TEST(Messages, OneThatIsCutShortAnywhereIsMalformed) {
    const LinkEnds ends = makeMemoryLink();
    const std::string whole = toBytes(DownMessage(busySnapshot()));
    for (std::size_t length = 0; length < whole.size(); ++length) {
        ends.server->send(whole.substr(0, length), Delivery::Reliable);
        EXPECT_THROW(receiveDown(*ends.client), MalformedBytes) << length;
    }
}

TEST(Messages, OnlyMovesAndMotionsMayBeLost) {
    struct Recorder final : Link {
        void send(std::string /*bytes*/, Delivery delivery) override { asked.push_back(delivery); }
        std::optional<std::string> receive() override { return std::nullopt; }
        void close() override {}
        bool isOpen() const override { return true; }
        std::vector<Delivery> asked;
    } link;
    sendUp(link, Moves{});
    sendUp(link, Command{"up"});
    sendDown(link, Snapshot{});
    sendDown(link, Motion{});

    EXPECT_EQ(link.asked,
              (std::vector{Delivery::Unreliable, Delivery::Reliable, Delivery::Reliable, Delivery::Unreliable}));
}

} // namespace
} // namespace fulcrum::net
