// The demos of crowds: evacuation and crowd-brush.

#include "program.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <string>
#include <vector>

namespace fulcrum::cli {
namespace {

TEST(Demos, ACalmCrowdLeavesThroughAThickWallAtNearlyHelbingsRate) {
    // The wall is that of the authors' simulator. Through the demo's thinner one the flow is 28% over: see its README.
    // A calm crowd hardly touches, so it needs no fine substep.
    const std::string options = " --set wall=1 --set substep=8";
    double sum = 0;
    for (int seed = 1; seed <= 5; ++seed) {
        sum += numberIn(endOf("evacuation --seed " + std::to_string(seed) + options), "steady_flow");
    }
    EXPECT_NEAR(sum / 5, 0.73, 0.25 * 0.73);
    EXPECT_NEAR(numberIn(endOf("evacuation --set wall=1 --set substep=4"), "steady_flow"), sum / 5, 0.1 * sum / 5);
}

TEST(Demos, InAnEvacuationFasterIsSlowerAndTheInjuredBlockTheDoor) {
    const Row hurry = endOf("evacuation --set substep=4 --set speed=2");
    const Row panic = endOf("evacuation --set substep=4 --set speed=5");
    EXPECT_EQ(numberIn(hurry, "escaped"), 200);
    EXPECT_EQ(numberIn(panic, "escaped"), 200);
    EXPECT_LT(numberIn(panic, "steady_flow"), numberIn(hurry, "steady_flow"));
    EXPECT_GT(numberIn(panic, "peak_pressure"), numberIn(hurry, "peak_pressure"));

    const Row crush = endOf("evacuation --set substep=4 --set speed=2 --set injury=1600");
    EXPECT_GT(numberIn(crush, "injured"), 0);
    EXPECT_LT(numberIn(crush, "escaped"), numberIn(hurry, "escaped"));
}

TEST(Demos, EachCrowdBrushLeavesItsMark) {
    const std::vector<Row> rows = metricsOf("crowd-brush");
    std::map<std::string, Row> after;
    for (const Row& row : rows) after[row.at("brush")] = row;
    ASSERT_EQ(after.size(), 9U);
    const auto gain = [&](const char* before, const char* brush, const char* column) {
        return numberIn(after.at(brush), column) - numberIn(after.at(before), column);
    };
    EXPECT_GT(gain("Spray", "Rows", "seated"), 0);
    EXPECT_EQ(gain("Spray", "Rows", "people"), gain("Spray", "Rows", "seated"));
    EXPECT_LT(gain("Rows", "Erase", "people"), 0);

    // Before any mood is sprayed, all keep within the path at the neutral speed. Relaxing slows them.
    const Row& calm = after.at("March");
    EXPECT_GT(numberIn(calm, "walking"), 0);
    EXPECT_EQ(numberIn(calm, "on_path"), numberIn(calm, "walking"));
    EXPECT_NEAR(numberIn(calm, "walking_speed"), 1.1, 0.05);
    EXPECT_LT(gain("March", "Relaxed", "walking_speed"), -0.1);

    // Nothing is sprayed in the last three seconds, and a mood halves in ten.
    const Row& end = rows.back();
    const Row& earlier = rows.at(rows.size() - 10);
    const double seconds = numberIn(end, "time") - numberIn(earlier, "time");
    EXPECT_NEAR(numberIn(end, "strongest_mood") / numberIn(earlier, "strongest_mood"), std::exp2(-seconds / 10), 1e-6);

    // The control also sends the widest formation through the gate.
    const Row control = endOf("crowd-brush --set contagion=0 --set formation=line");
    EXPECT_GT(numberIn(end, "moody"), numberIn(control, "moody"));
    for (const Row& row : {end, control}) {
        EXPECT_EQ(numberIn(row, "band_to_go"), 0);
        EXPECT_LT(numberIn(row, "band_gap"), 0.05);
    }
}

} // namespace
} // namespace fulcrum::cli
