#include "net/link.hpp"

#include <gtest/gtest.h>

namespace fulcrum::net {
namespace {

TEST(MemoryLink, CarriesWholeMessagesInOrderEachWay) {
    const LinkEnds ends = makeMemoryLink();
    ends.client->send("one", Delivery::Reliable);
    ends.client->send("", Delivery::Unreliable);
    ends.server->send("back", Delivery::Reliable);

    EXPECT_EQ(ends.server->receive(), "one");
    EXPECT_EQ(ends.server->receive(), "");
    EXPECT_EQ(ends.server->receive(), std::nullopt);
    EXPECT_EQ(ends.client->receive(), "back");
    EXPECT_EQ(ends.client->receive(), std::nullopt);
}

TEST(MemoryLink, LastWordsOutliveTheEndThatSentThem) {
    LinkEnds ends = makeMemoryLink();
    ends.server->send("goodbye", Delivery::Reliable);
    ends.server.reset();

    EXPECT_FALSE(ends.client->isOpen());
    EXPECT_EQ(ends.client->receive(), "goodbye");
}

TEST(MemoryLink, AnEndThatClosesHearsNoMore) {
    const LinkEnds ends = makeMemoryLink();
    ends.client->send("before", Delivery::Reliable);
    ends.server->close();
    ends.client->send("after", Delivery::Reliable);

    EXPECT_FALSE(ends.client->isOpen());
    EXPECT_EQ(ends.server->receive(), std::nullopt);
}

} // namespace
} // namespace fulcrum::net
