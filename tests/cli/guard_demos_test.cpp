// The guard's conduct on the intruder's tour, held to the arithmetic of its mood and the plan of the museum.

#include "program.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace fulcrum::cli {
namespace {

constexpr double guardHalfLife = 6;

TEST(Demos, TheGuardGoesToThePebbleAndFleesUntilItsFrightHasFaded) {
    const Row end = endOf("guard");
    EXPECT_EQ(end.at("problem"), "");
    EXPECT_LT(numberIn(end, "nearest_to_pebble"), 1);
    EXPECT_LT(numberIn(end, "nearest_to_refuge"), 1);
    EXPECT_GT(numberIn(end, "seconds_seen"), 0);
    EXPECT_EQ(numberIn(end, "hits"), 2);
    // The first hit fades for 0.4 s before the second. Fear ends 0.4 below the temperament.
    const double gap = 0.5 + 0.5 * std::exp2(-0.4 / guardHalfLife);
    EXPECT_NEAR(numberIn(end, "seconds_calling"), guardHalfLife * std::log2(gap / 0.4), 0.1);
}

TEST(Demos, TheSameHitsFrightenNoBoldGuard) {
    for (const std::string solver : {"submission", "native"}) {
        const Row end = endOf("guard --set dominance=1 --set solver=" + solver);
        EXPECT_EQ(numberIn(end, "hits"), 2) << solver;
        EXPECT_EQ(numberIn(end, "seconds_calling"), 0) << solver;
    }
}

TEST(Demos, AGuardTooTimidToRecoverCallsForHelpToTheEnd) {
    const Row end = endOf("guard --set dominance=-0.3");
    EXPECT_EQ(end.at("state"), "Flee");
    EXPECT_LT(numberIn(end, "dominance"), -0.3);
}

TEST(Demos, TheWatchmanOnlyStaresAtAPebbleAndPanicsWhileItIsAnxious) {
    const Row end = endOf("guard --set solver=native");
    EXPECT_GT(numberIn(end, "nearest_to_pebble"), 1);
    EXPECT_LT(numberIn(end, "nearest_to_refuge"), 1);
    // Two hits, 0.4 s apart, lift its arousal about 0.6 above its temperament. It leaves the octant 0.2 above.
    EXPECT_NEAR(numberIn(end, "seconds_calling"), 0.4 + guardHalfLife * std::log2(0.6 / 0.2), 0.5);
}

} // namespace
} // namespace fulcrum::cli
