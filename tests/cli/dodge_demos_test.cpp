// The dodge demo's outcomes, against control runs that face the same volleys.

#include "program.hpp"

#include <gmock/gmock.h>

namespace fulcrum::cli {
namespace {

double dodgeHitRate(const std::string& options) {
    const Row end = endOf("dodge --set volleys=200 " + options);
    EXPECT_EQ(numberIn(end, "volleys"), 200);
    return numberIn(end, "hit_rate");
}

TEST(Demos, TheAssignmentsDodgerAndTheEnginesAreSeldomHit) {
    // Every volley is centred on the character, so one who only waited would be hit by them all.
    EXPECT_LT(dodgeHitRate("--set solver=submission"), 0.05);
    EXPECT_LT(dodgeHitRate("--set solver=native"), 0.05);
}

TEST(Demos, ADodgerIsHitLessWithMoreRoomOrMoreBudget) {
    const double cramped = dodgeHitRate("--set solver=native --set distance=3 --set budget=6");
    EXPECT_LT(dodgeHitRate("--set solver=native --set distance=8 --set budget=6"), cramped / 2);
    EXPECT_LT(dodgeHitRate("--set solver=native --set distance=3 --set budget=16"), cramped / 2);
}

TEST(Demos, BestFirstGrowthDodgesBetterOnASmallBudget) {
    EXPECT_LT(dodgeHitRate("--set solver=native --set budget=4"),
              dodgeHitRate("--set growth=breadth-first --set budget=4") / 2);
}

TEST(Demos, TheDodgeSurveyMeasuresEveryPoint) {
    // Two growths, four budgets and six distances.
    EXPECT_EQ(metricsOf("dodge --set survey=true --set volleys=5").size(), 2U * 4 * 6);
}

} // namespace
} // namespace fulcrum::cli
