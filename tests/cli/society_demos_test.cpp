// The demos of whole populations, held to closed forms and to control runs.

#include "program.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <string>
#include <vector>

namespace fulcrum::cli {
namespace {

/// Four standard errors of a share that is measured over the adoption demo's 500 runs.
double adoptionTolerance(double chance) {
    return 4 * std::sqrt(chance * (1 - chance) / 500);
}

/// The chance that the worse standard takes an endless market when appeal is the square of the owners. Each standard
/// is then a birth process that explodes at a sum of exponential times with rates k², and the first to do so wins.
double chanceOfWorseLockIn(double quality) {
    double sum = 0;
    for (int k = 1; k <= 10; ++k) {
        const double x = std::numbers::pi * k * std::sqrt(quality);
        sum += (k % 2 == 1 ? 2 : -2) * x / std::sinh(x);
    }
    return sum;
}

TEST(Demos, RandomExchangeMakesWealthExponential) {
    const std::vector<Row> rows = metricsOf("economy --set mode=exchange");
    ASSERT_EQ(rows.size(), 240U);
    EXPECT_LT(numberIn(rows.front(), "gini"), 0.05);
    const auto settled = [&rows](const char* column) {
        double sum = 0;
        for (std::size_t i = 140; i < 240; ++i) sum += numberIn(rows[i], column);
        return sum / 100;
    };
    // The exponential's Lorenz curve is p + (1 - p) ln(1 - p).
    EXPECT_NEAR(settled("gini"), 0.5, 0.01);
    EXPECT_NEAR(settled("poorest_half"), 0.5 + 0.5 * std::log(0.5), 0.005);
    EXPECT_NEAR(settled("richest_percent"), 0.01 - 0.01 * std::log(0.01), 0.003);
    EXPECT_EQ(numberIn(rows.back(), "cents_astray"), 0);
    EXPECT_EQ(numberIn(endOf("economy --set mode=exchange --set saving=1"), "gini"), 0);
}

TEST(Demos, AnEconomySwingsOnlyWhenHerdingOutweighsTheDamping) {
    // Made linear, the rules are stable for herding below 0.66 with no benefit, and below 1.09 with the default one.
    const Row below = endOf("economy --set herding=0.5");
    const Row between = endOf("economy");
    const Row above = endOf("economy --set herding=1.25");
    for (const Row& calm : {below, between}) {
        EXPECT_LT(numberIn(calm, "insured_gain"), 1);
        EXPECT_LT(numberIn(calm, "insured_swing"), 0.1);
    }
    for (const Row& wild : {between, above}) {
        EXPECT_GT(numberIn(wild, "bare_gain"), 1);
        EXPECT_GT(numberIn(wild, "bare_swing"), 0.2);
    }
    EXPECT_LT(numberIn(below, "bare_gain"), 1);
    EXPECT_LT(numberIn(below, "bare_swing"), 0.1);
    EXPECT_GT(numberIn(above, "insured_gain"), 1);
    EXPECT_GT(numberIn(above, "insured_swing"), 0.2);
}

TEST(Demos, ShocksMoveAnEconomyAtOnce) {
    // Each strikes after month 12. With no herding a job is worth under a thousandth of the sales.
    const auto jump = [](const std::string& shock) {
        const std::vector<Row> rows = metricsOf("economy --ticks 45 --set herding=0 --set shock=" + shock);
        return numberIn(rows.at(12), "bare_activity") / numberIn(rows.at(11), "bare_activity");
    };
    const double sixtyJobs = 60 * 0.8 / (900 * 0.8 + 1000 * 0.01 * 40);
    EXPECT_NEAR(jump("closure"), 1 - sixtyJobs, 0.015);
    EXPECT_NEAR(jump("opening"), 1 + sixtyJobs, 0.015);
    EXPECT_NEAR(jump("prices"), 1 / 1.08, 0.015);
    EXPECT_NEAR(jump("none"), 1, 0.015);
}

TEST(Demos, WealthKeepsAHeavyTailUnlessItIsTaxed) {
    const Row untaxed = endOf("economy");
    // Twice what the richest hundredth hold of exponential wealth.
    EXPECT_GT(numberIn(untaxed, "insured_richest_percent"), 2 * 0.056);
    EXPECT_LT(numberIn(endOf("economy --set wealth_tax=0.1"), "insured_gini"), numberIn(untaxed, "insured_gini") - 0.1);
}

TEST(Demos, NoCentIsMadeOrLostInTheWildestEconomy) {
    const std::vector<Row> rows =
        metricsOf("economy --set herding=1.5 --set hiring=0.5 --set prices=1.25 --set benefit=1 --set wealth_tax=0.2");
    ASSERT_EQ(rows.size(), 240U);
    for (const Row& row : rows) EXPECT_EQ(numberIn(row, "cents_astray"), 0);
    EXPECT_LT(numberIn(rows.back(), "insured_treasury"), 0);
}

TEST(Demos, AdoptionUnderFullMixingFollowsBass) {
    const double p = 0.05;
    const double q = 0.4;
    const std::vector<Row> rows = metricsOf("adoption --set mode=polya --set advertising=0.05 --set imitation=0.4");
    ASSERT_FALSE(rows.empty());
    for (const Row& row : rows) {
        const double decay = std::exp(-(p + q) * numberIn(row, "year"));
        const double bass = (1 - decay) / (1 + q / p * decay);
        EXPECT_NEAR(numberIn(row, "bass"), bass, 1e-9);
        EXPECT_NEAR(numberIn(row, "betamax") + numberIn(row, "vhs"), bass, 0.15); // One run strays from the mean.
    }
    EXPECT_NEAR(numberIn(rows.back(), "half_year"), std::log(2 + q / p) / (p + q), 1e-9);
    EXPECT_NEAR(numberIn(rows.back(), "owners_by_then"), 0.5, 0.01);
}

TEST(Demos, PolyasUrnEndsAnywhereWithEqualChance) {
    const Row end = endOf("adoption --set mode=polya");
    for (int i = 0; i < 10; ++i) {
        EXPECT_NEAR(numberIn(end, ("tenth_" + std::to_string(i)).c_str()), 0.1, adoptionTolerance(0.1)) << i;
    }
    EXPECT_NEAR(numberIn(end, "worse_won_in_theory"), 300.0 / 601, 1e-9);
}

TEST(Demos, IncreasingReturnsLockInTheWorseStandardAsOftenAsTheorySays) {
    for (const double quality : {1.25, 3.0}) {
        const Row end = endOf("adoption --set mode=arthur --set quality=" + std::to_string(quality));
        const double chance = chanceOfWorseLockIn(quality);
        EXPECT_NEAR(numberIn(end, "worse_won_in_theory"), chance, 0.001);
        EXPECT_NEAR(numberIn(end, "worse_won"), chance, adoptionTolerance(chance));
        EXPECT_GT(numberIn(end, "locked_in"), 0.95);
    }
}

TEST(Demos, AmongFriendsLockInNeedsConformityAndASharedMarket) {
    const Row usual = endOf("adoption");
    EXPECT_GT(numberIn(usual, "locked_in"), 0.7);
    EXPECT_GT(numberIn(usual, "worse_won"), 0.15);
    EXPECT_LT(numberIn(usual, "owners_by_then"), 0.45); // Slower than Bass, since owners' friends are often owners.
    // With no conformity each sale is a toss of a coin, at odds of 1.25 to 1.
    const Row independent = endOf("adoption --set conformity=0");
    EXPECT_NEAR(numberIn(independent, "mean_share"), 1 / 2.25, 0.004);
    EXPECT_EQ(numberIn(independent, "locked_in"), 0);
    EXPECT_LT(numberIn(endOf("adoption --set reach=0"), "locked_in"), 0.05);
}

} // namespace
} // namespace fulcrum::cli
