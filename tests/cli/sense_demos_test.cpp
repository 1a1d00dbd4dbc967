// The demos of reactive control and of perception, held to their levels' geometry and to control runs.

#include "program.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace fulcrum::cli {
namespace {

TEST(Demos, LayersThatTakeTurnsLeaveADeadEndWhereTheirSumStays) {
    const Row end = endOf("subsumption");
    // The goal is at y = 14.4. The cup's mouth is at 7.6, and the inside of its back at 11.1.
    EXPECT_GT(numberIn(end, "weight"), 14.4 - 11.1);
    EXPECT_LT(numberIn(end, "weight"), 14.4 - 7.6);
    EXPECT_EQ(numberIn(end, "priority_arrived"), 1);
    EXPECT_EQ(numberIn(end, "fuzzy_arrived"), 1);
    // Each goes up to the back, down to the mouth and up again, less its gap from the wall and the goal's radius.
    const double inAndOut = (10.1 - 1) + (10.1 - 7.6) + (13.9 - 7.6);
    EXPECT_GT(numberIn(end, "priority_path"), inAndOut);
    EXPECT_GT(numberIn(end, "fuzzy_path"), inAndOut);
    EXPECT_LT(numberIn(end, "fuzzy_jerk"), numberIn(end, "priority_jerk"));
    EXPECT_EQ(numberIn(end, "priority_touching"), 0);
}

TEST(Demos, EachLayerOfTheRobotEarnsItsPlace) {
    const Row withoutFollowing = endOf("subsumption --set follow=false");
    for (const char* column : {"weight_arrived", "priority_arrived", "fuzzy_arrived"}) {
        EXPECT_EQ(numberIn(withoutFollowing, column), 0) << column;
    }
    EXPECT_GT(numberIn(endOf("subsumption --set avoid=false"), "priority_touching"), 0);
    EXPECT_EQ(numberIn(endOf("subsumption --set follow_weight=3"), "weight_arrived"), 1);
}

TEST(Demos, AWallSilencesNearStepsAndMemoryHalvesOnTime) {
    const std::vector<Row> rows = metricsOf("senses --set sound_range=5 --set memory_half_life=2 --set noise=0");
    ASSERT_FALSE(rows.empty());
    EXPECT_EQ(numberIn(rows.back(), "sight_error"), 0);
    EXPECT_EQ(numberIn(rows.back(), "hearing_error"), 0);
    EXPECT_GT(numberIn(rows.back(), "hearing_rate"), 0);
    int behindTheWall = 0;
    int fading = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        // The listener is at (5.8, 3.6), and a wall at x = 7 reaches up to y = 7.5: the way round is over 5 m.
        const double x = numberIn(rows[i], "thief_x");
        if (x > 7.5 && std::hypot(x - 5.8, numberIn(rows[i], "thief_y") - 3.6) < 4.5) {
            ++behindTheWall;
            EXPECT_LE(numberIn(rows[i], "hearing_rate"), numberIn(rows[i - 1], "hearing_rate"));
        }
        const double kept = numberIn(rows[i], "sight");
        if (kept > 0 && numberIn(rows[i], "sight_rate") < numberIn(rows[i - 1], "sight_rate")) {
            ++fading;
            const double seconds = numberIn(rows[i], "time") - numberIn(rows[i - 1], "time");
            EXPECT_NEAR(kept, numberIn(rows[i - 1], "sight") * std::pow(0.5, seconds / 2), 1e-9);
        }
    }
    EXPECT_GT(behindTheWall, 0);
    EXPECT_GT(fading, 0);
}

TEST(Demos, TheDogFollowsOnlyAScentThatFades) {
    const Row end = endOf("senses");
    // The thief gains 0.3 m/s for 40 s on a dog that never loses the trail.
    EXPECT_LT(numberIn(end, "dog_gap"), 0.3 * 40);
    EXPECT_GT(numberIn(end, "smell_rate"), 0.9);
    EXPECT_GT(numberIn(endOf("senses --set scent_half_life=20"), "dog_gap"), 0.3 * 40);
    // On each of two axes the deviation is 2% of at most 11 m for sight, and 10% of at most 14 m for hearing.
    EXPECT_LT(numberIn(end, "sight_error"), std::sqrt(2.0) * 0.02 * 11);
    EXPECT_LT(numberIn(end, "hearing_error"), std::sqrt(2.0) * 0.1 * 14);
    EXPECT_GT(numberIn(end, "hearing_error"), numberIn(end, "sight_error"));
}

TEST(Demos, AThiefWhoHidesEndsBehindAWall) {
    // The guard is at (14.8, 10.8), and a wall at x = 16 comes down from the top to y = 4.5.
    const Row end = endOf("senses --set thief=hide");
    const double x = numberIn(end, "thief_x");
    EXPECT_GT(x, 16.5);
    EXPECT_GT(std::lerp(10.8, numberIn(end, "thief_y"), (16 - 14.8) / (x - 14.8)), 4.5);
}

} // namespace
} // namespace fulcrum::cli
