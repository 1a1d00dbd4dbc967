// The demos that optimise a motion and adapt to a player, held to mechanics and to control runs.

#include "program.hpp"

#include <gmock/gmock.h>

#include <numbers>

namespace fulcrum::cli {
namespace {

void expectAPhysicalJump(const std::vector<Row>& rows, double landing) {
    ASSERT_FALSE(rows.empty());
    const Row& sketch = rows.front();
    const Row& end = rows.back();
    // A toe and an ankle at either end, and one flight between the keyframes of take-off and landing.
    EXPECT_EQ(numberIn(end, "contacts"), 4);
    EXPECT_EQ(numberIn(end, "flights"), 1);
    EXPECT_NEAR(numberIn(end, "take_off"), 0.48, 1e-9);
    EXPECT_NEAR(numberIn(end, "landing"), landing, 1e-9);
    EXPECT_GT(numberIn(sketch, "drift"), 0.5);
    EXPECT_LT(numberIn(end, "drift"), 0.02);
    EXPECT_GT(numberIn(sketch, "miss"), 0.1);
    EXPECT_LT(numberIn(end, "miss"), 0.005);
    EXPECT_LT(numberIn(end, "slip"), 0.01);
    EXPECT_LT(numberIn(end, "key_error"), 20);
}

TEST(Demos, ALongJumpKeepsItsContactsItsParabolaAndItsMomentum) {
    expectAPhysicalJump(metricsOf("jump --set move=long-jump"), 1.08);
}

TEST(Demos, ASomersaultsTuckSpeedsItsSpin) {
    const std::vector<Row> rows = metricsOf("jump");
    ASSERT_NO_FATAL_FAILURE(expectAPhysicalJump(rows, 1.2));
    const Row& end = rows.back();
    // At its tightest the body is nearly rigid, so its spin is its momentum over its inertia.
    const double rigidSpin = numberIn(end, "momentum") / numberIn(end, "inertia_tucked") / (2 * std::numbers::pi);
    EXPECT_NEAR(numberIn(end, "spin_tucked"), rigidSpin, 0.1 * rigidSpin);
    EXPECT_GT(numberIn(end, "spin_tucked"), 2 * numberIn(end, "spin_open"));
    EXPECT_GT(numberIn(end, "inertia_open"), 2 * numberIn(end, "inertia_tucked"));
}

TEST(Demos, AParabolaAloneDoesNotKeepAJumpsMomentum) {
    const Row end = endOf("jump --set momentum=false");
    EXPECT_LT(numberIn(end, "miss"), 0.005);
    EXPECT_GT(numberIn(end, "drift"), 0.5);
}

TEST(Demos, AdaptiveGuardsBeatEveryFixedKind) {
    // Any other fixed chances are a mixture of the last three.
    for (const char* control : {"designed", "Challenge", "Shoot", "Hide"}) {
        const Row end = endOf("adaptive-guards --set visits=50 --set control=" + std::string(control));
        EXPECT_GT(numberIn(end, "adaptive"), numberIn(end, "fixed") + 30) << control;
    }
}

TEST(Demos, ANewGuardShootsFirstOnlyIfTheOddsAreShared) {
    const auto lastNewGuardsChance = [](const std::vector<Row>& rows) {
        double chance = -1;
        for (const Row& row : rows) {
            if (numberIn(row, "is_new_guard") == 1 && numberIn(row, "visit") > 1) chance = numberIn(row, "shoot");
        }
        return chance;
    };
    // The designer's chance is 0.2, and it decides 15% of choices, so the most is 0.85 + 0.15 * 0.2.
    EXPECT_NEAR(lastNewGuardsChance(metricsOf("adaptive-guards --set player=rush")), 0.88, 0.05);
    EXPECT_NEAR(lastNewGuardsChance(metricsOf("adaptive-guards --set player=rush --set shared=false")), 0.2, 1e-9);
}

TEST(Demos, GuardsWhoLearnFasterAreLessSteady) {
    EXPECT_EQ(numberIn(endOf("adaptive-guards --set rate=0"), "jitter"), 0);
    EXPECT_GT(numberIn(endOf("adaptive-guards --set rate=1"), "jitter"),
              2 * numberIn(endOf("adaptive-guards --set rate=0.1"), "jitter"));
}

} // namespace
} // namespace fulcrum::cli
