#include "ai/pose_control.hpp"
#include "ai/search.hpp"
#include "ai/segregation.hpp"
#include "ai/terrain.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace fulcrum::ai {
namespace {

TEST(Segregation, NeighboursAreCountedOnceRoundASmallTorus) {
    EXPECT_EQ((Neighborhood{1, true}.around({0, 0}, {9, 9}).size()), 8U);
    EXPECT_EQ((Neighborhood{1, false}.around({0, 0}, {9, 9}).size()), 3U);
    EXPECT_EQ((Neighborhood{2, true}.around({0, 0}, {3, 2}).size()), 5U);
}

TEST(Segregation, AMildPreferenceGivesThePublishedSeparation) {
    Random random(1);
    std::vector<int> cells(51 * 51);
    for (int& cell : cells) cell = random.uniform() < 0.95 ? 1 + static_cast<int>(random.below(2)) : 0;
    const std::vector<int> before = cells;
    Town town(cells, {51, 51}, {});
    EXPECT_NEAR(town.similarity(), 0.5, 0.02);
    for (int round = 0; round < 100; ++round) town.moveUnhappy(0.3, random);
    EXPECT_TRUE(town.unhappy(0.3).empty());
    EXPECT_NEAR(town.similarity(), 0.748, 0.024);
    EXPECT_TRUE(std::ranges::is_permutation(cells, before));
}

TEST(PoseControl, ThePublishedGainsReachAnyPoseForwardsOrBackwards) {
    for (int trial = 0; trial < 32; ++trial) {
        Vec2 position = Vec2::fromAngle(trial + 0.1) * 5;
        double heading = 2.0 * trial;
        for (int step = 0; step < 7000; ++step) { // The slowest mode decays at 1.15 a second.
            const Drive drive = driveToPose(position, heading, {}, 1, {}, trial % 2 == 1);
            position = position + Vec2::fromAngle(heading) * (drive.speed * 0.001);
            heading += drive.turnRate * 0.001;
        }
        EXPECT_LT(position.length(), 0.01) << trial;
        EXPECT_NEAR(wrapAngle(heading - 1), 0, 0.01) << trial;
    }
}

TEST(IterativeDeepening, ItCostsWhatDijkstraDoes) {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        Terrain terrain(9, 7);
        for (int node = 1; node < terrain.nodeCount(); ++node) {
            terrain.setCost(terrain.cellOf(node), random.below(4) == 0 ? Terrain::wall : 1.0 + random.below(3));
        }
        const int goal = terrain.nodeCount() - 1;
        Search search(terrain, 0, goal, Strategy::IterativeDeepening);
        const double best = costsTo(terrain, goal)[0];
        ASSERT_EQ(search.run() == Search::Status::Found, std::isfinite(best));
        EXPECT_NEAR(std::fmin(search.costTo(goal), 1e3), std::fmin(best, 1e3), 1e-8);
    }
}

} // namespace
} // namespace fulcrum::ai
