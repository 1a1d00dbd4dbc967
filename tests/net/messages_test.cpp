#include "net/messages.hpp"

#include "core/bytes.hpp"
#include "core/diagnostic.hpp"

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

TEST(Messages, HaveTheBytesOfProtocolOne) {
    const LinkEnds ends = makeMemoryLink();
    sendUp(*ends.client, Hello{});
    sendUp(*ends.client, Command{"go", {"x"}});
    sendUp(*ends.client, TimedMove{2, {{1, 0}}});

    EXPECT_EQ(ends.server->receive(), "\0\1\0\0\0"s);
    EXPECT_EQ(ends.server->receive(), "\2\2\0\0\0go\1\0\0\0\1\0\0\0x"s);
    EXPECT_EQ(ends.server->receive(), "\1\2\0\0\0\0\0\0\0"s + "\0\0\0\0\0\0\xF0\x3F"s + std::string(9, '\0'));
}

TEST(Messages, ASnapshotArrivesAsItWasSent) {
    const LinkEnds ends = makeMemoryLink();
    sendDown(*ends.server, busySnapshot());
    const auto snapshot = std::get<Snapshot>(receiveDown(*ends.client).value());

    EXPECT_EQ(snapshot.tick, 7);
    EXPECT_EQ(snapshot.controlled, 3);
    EXPECT_EQ(snapshot.removed, (std::vector<ObjectId>{4, 5}));
    EXPECT_EQ(snapshot.moved.at(0).pose, (Pose{{0.1, -2}, 1.5}));
    EXPECT_EQ(snapshot.styled.at(0).appearance.label, "Café");
    EXPECT_EQ(snapshot.styled.at(0).appearance.shape.corners.at(2), (Vec2{1, 2}));
    EXPECT_TRUE(snapshot.styled.at(0).appearance.isActive);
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

TEST(Messages, OnlyMovesMayBeLost) {
    struct Recorder final : Link {
        void send(std::string /*bytes*/, Delivery delivery) override { asked.push_back(delivery); }
        std::optional<std::string> receive() override { return std::nullopt; }
        void close() override {}
        bool isOpen() const override { return true; }
        std::vector<Delivery> asked;
    } link;
    sendUp(link, TimedMove{});
    sendUp(link, Command{"up"});
    sendDown(link, Snapshot{});

    EXPECT_EQ(link.asked, (std::vector{Delivery::Unreliable, Delivery::Reliable, Delivery::Reliable}));
}

} // namespace
} // namespace fulcrum::net
