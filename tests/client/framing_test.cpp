#include "client/framing.hpp"

#include "fed_replica.hpp"

#include <gtest/gtest.h>

namespace fulcrum::client {
namespace {

struct FramingTest : testing::Test, FedReplica {
    /// Where the frame comes to rest once the picture is one circle.
    Bounds settleOn(Vec2 center, double radius) {
        draw(draw::Circle{center, radius, palette::red});
        deliver();
        return framing.follow(replica, 1000);
    }

    Framing framing;
};

TEST_F(FramingTest, TheSubjectIsEveryGhostAndFigure) {
    add(box(Look::Block, {4, 2}, palette::slate), {-10, 0});
    draw(draw::Circle{{5, 5}, 1, palette::red});
    deliver();
    replica.localCanvas().add(draw::Text{{0, -7}, "local", palette::ink});
    EXPECT_EQ(subjectOf(replica), (Bounds{{-12, -7}, {6, 6}}));
}

TEST_F(FramingTest, AFocusWins) {
    add(box(Look::Block, {400, 200}, palette::slate), {});
    overlay().focus = {{1, 2}, {3, 4}};
    deliver();
    EXPECT_EQ(subjectOf(replica), (Bounds{{1, 2}, {3, 4}}));
    EXPECT_EQ(framing.follow(replica, 0), (Bounds{{1, 2}, {3, 4}}));
}

TEST_F(FramingTest, LeavesOutTheHiddenAndTheAbsurd) {
    Appearance hidden = disc(Look::Pin, 0, palette::gray);
    hidden.isHidden = true;
    add(hidden, {500, 500});
    draw(draw::Circle{{0, 0}, 1, palette::red});
    draw(draw::Circle{{NAN, NAN}, 1, palette::red});
    draw(draw::Circle{{0, 0}, HUGE_VAL, palette::red});
    draw(draw::Line{{{0, 0}, {1e200, 0}}, palette::red});
    overlay().focus = {{0, 0}, {NAN, 1}};
    deliver();
    EXPECT_EQ(subjectOf(replica), (Bounds{{-1, -1}, {1, 1}}));
}

TEST_F(FramingTest, GrowsButDoesNotPump) {
    EXPECT_EQ(settleOn({}, 10), (Bounds{{-10, -10}, {10, 10}}));
    EXPECT_EQ(settleOn({}, 8), (Bounds{{-10, -10}, {10, 10}}));
    EXPECT_EQ(settleOn({4, 0}, 8), (Bounds{{-10, -10}, {12, 10}}));
}

TEST_F(FramingTest, RefitsAMuchSmallerScene) {
    settleOn({}, 100);
    EXPECT_EQ(settleOn({}, 5), (Bounds{{-5, -5}, {5, 5}}));
}

TEST_F(FramingTest, GlidesRatherThanJumps) {
    settleOn({}, 10);
    draw(draw::Circle{{}, 20, palette::red});
    deliver();
    const double edge = framing.follow(replica, 0.016).high.x;
    EXPECT_GT(edge, 10);
    EXPECT_LT(edge, 15);
}

} // namespace
} // namespace fulcrum::client
