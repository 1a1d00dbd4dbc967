#include "view/pace.hpp"

#include <gtest/gtest.h>

namespace fulcrum::view {
namespace {

int ticksInFrames(Pace& pace, int frames, double seconds) {
    int ticks = 0;
    for (int i = 0; i < frames; ++i) ticks += pace.advance(seconds);
    return ticks;
}

TEST(Pace, TicksAtOnceAndThenEvery32Milliseconds) {
    Pace pace;
    EXPECT_EQ(pace.advance(0), 1);
    EXPECT_EQ(pace.advance(0.008), 0);
    EXPECT_NEAR(pace.fraction(), 0.25, 1e-9);
    EXPECT_EQ(ticksInFrames(pace, 320, 0.01), 100);
}

TEST(Pace, NeverMakesUpALongStall) {
    Pace pace;
    pace.advance(0);
    EXPECT_EQ(pace.advance(60), 3);
    EXPECT_EQ(pace.advance(0), 0);
}

TEST(Pace, SpeedDoublesAndHalvesWithinLimits) {
    Pace pace;
    pace.advance(0.008);
    pace.speedUp();
    EXPECT_EQ(ticksInFrames(pace, 320, 0.01), 200);
    for (int i = 0; i < 50; ++i) pace.speedUp();
    EXPECT_EQ(pace.speed(), 64);
    for (int i = 0; i < 50; ++i) pace.slowDown();
    EXPECT_EQ(pace.speed(), 1.0 / 16);
}

TEST(Pace, AStepPausesOnExactlyOneMoreTick) {
    Pace pace;
    pace.advance(0.01);
    pace.step();
    EXPECT_TRUE(pace.isPaused());
    EXPECT_EQ(ticksInFrames(pace, 100, 0.05), 1);
    EXPECT_EQ(pace.fraction(), 1);
    pace.togglePause();
    EXPECT_EQ(pace.advance(0), 1);
}

} // namespace
} // namespace fulcrum::view
