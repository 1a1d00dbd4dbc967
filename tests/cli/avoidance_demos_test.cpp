// The avoidance demo, held to the geometry of two discs and to one method as a control for another.

#include "program.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::cli {
namespace {

/// How often a column turns sharply from rising to falling, or back.
int zigzagsOfSidewaysSpeed(const std::vector<Row>& rows, const char* column) {
    int count = 0;
    for (std::size_t index = 2; index < rows.size(); ++index) {
        const double middle = numberIn(rows[index - 1], column);
        const double before = middle - numberIn(rows[index - 2], column);
        const double after = numberIn(rows[index], column) - middle;
        if (before * after < -0.01) ++count;
    }
    return count;
}

/// How far the agent gets from its straight route, in metres.
double widestBerthOfAgent(const std::vector<Row>& rows, const char* column, double step) {
    double offset = 0;
    double widest = 0;
    for (const Row& row : rows) {
        offset += numberIn(row, column) * step;
        widest = std::max(widest, std::abs(offset));
    }
    return widest;
}

TEST(Demos, HeadOnEachAgentStepsAsideByItsRadiusAndOnlyVoZigzags) {
    for (const std::string solver : {"submission", "native"}) {
        const std::vector<Row> rows = metricsOf("avoidance --set scene=pair --set radius=0.4 --set solver=" + solver);
        ASSERT_FALSE(rows.empty());
        // They must pass two radii apart, and each does half. Their routes start up to 0.08 m off the axis.
        for (const char* column : {"vo_side", "rvo_side", "orca_side"})
            EXPECT_NEAR(widestBerthOfAgent(rows, column, 0.2), 0.4, 0.08) << column;
        // They close from 6 m at 2.4 m/s, which is 12 steps, and VO turns about in nearly every one.
        EXPECT_GE(zigzagsOfSidewaysSpeed(rows, "vo_side"), 10);
        EXPECT_LE(zigzagsOfSidewaysSpeed(rows, "rvo_side"), 2);
        EXPECT_EQ(zigzagsOfSidewaysSpeed(rows, "orca_side"), 0);
        EXPECT_LT(numberIn(rows.back(), "orca_overlap"), 1e-6);
        EXPECT_EQ(numberIn(rows.back(), "orca_arrived"), 2);
    }
}

TEST(Demos, ChoosingTwiceAsOftenAboutDoublesVosSwerving) {
    const double slow = numberIn(endOf("avoidance --set scene=pair --set step=0.1"), "vo");
    const double fast = numberIn(endOf("avoidance --set scene=pair --set step=0.05"), "vo");
    EXPECT_NEAR(fast / slow, 2, 0.3);
}

TEST(Demos, StreamsCrossMoreCalmlyByRvoThanVoAndByOrcaThanEither) {
    for (const std::string solver : {"submission", "native"}) {
        const Row end = endOf("avoidance --set scene=streams --set solver=" + solver);
        EXPECT_GT(numberIn(end, "vo"), 1.5 * numberIn(end, "rvo"));
        EXPECT_GT(numberIn(end, "rvo"), 1.5 * numberIn(end, "orca"));
        EXPECT_LT(numberIn(end, "orca_overlap"), numberIn(end, "vo_overlap"));
        EXPECT_EQ(numberIn(end, "orca_arrived"), 8);
    }
}

TEST(Demos, TheAvoidanceTourEndsWithEveryoneThroughTheCorridor) {
    const Row end = endOf("avoidance");
    EXPECT_EQ(end.at("scene"), "corridor");
    for (const char* column : {"vo_arrived", "rvo_arrived", "orca_arrived"}) EXPECT_EQ(numberIn(end, column), 8);
    EXPECT_LT(numberIn(end, "orca_overlap"), 0.05);
}

} // namespace
} // namespace fulcrum::cli
