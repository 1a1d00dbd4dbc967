// The behaviour tree demo, held to the geometry of its yard.

#include "program.hpp"

#include <gmock/gmock.h>

#include <string>

namespace fulcrum::cli {
namespace {

constexpr double treeGuardSpeed = 2.5;
constexpr double treeTickSeconds = 0.032;
constexpr double treeGuardStride = treeGuardSpeed * treeTickSeconds;

TEST(Demos, ATreeWithMemoryWalksThroughTheFire) {
    // There and back crosses the fire's diameter of 2 m twice, and each crossing is counted in whole ticks.
    const Row end = endOf("behavior-tree --set variant=memory");
    EXPECT_EQ(numberIn(end, "legs"), 2);
    EXPECT_EQ(numberIn(end, "halts"), 0);
    EXPECT_NEAR(numberIn(end, "seconds_in_fire"), 2 * 2 / treeGuardSpeed, 2 * treeTickSeconds);
}

TEST(Demos, AReactiveTreeBreaksOffWithinOneTickOfTheAlarm) {
    for (const double alarm : {1.8, 3.0}) {
        const Row end = endOf("behavior-tree --set variant=reactive --set alarm=" + std::to_string(alarm));
        EXPECT_EQ(numberIn(end, "legs"), 2);
        EXPECT_EQ(numberIn(end, "seconds_in_fire"), 0);
        EXPECT_LT(numberIn(end, "nearest"), alarm);
        EXPECT_GE(numberIn(end, "nearest"), alarm - treeGuardStride);
        EXPECT_GE(numberIn(end, "halts"), 4); // On each leg, the walk and then the sidestep.
    }
}

TEST(Demos, TheSolutionsNodesAndTheEnginesMoveTheGuardAlike) {
    EXPECT_EQ(metricsOf("behavior-tree --set solver=submission"), metricsOf("behavior-tree --set solver=native"));
}

} // namespace
} // namespace fulcrum::cli
