// The planning demo's costs are held to routes that are added up here, from the island's map.

#include "program.hpp"

#include <gtest/gtest.h>

#include <string>

namespace fulcrum::cli {
namespace {

// Seconds. The camp, cottage, shed, forest and beach make triangles with sides of 3, 4 and 5.
constexpr int islandToShedWithMatches = 5 + 1 + 4;
constexpr int islandAxeAndHome = 1 + 4 + 2 + 5;
constexpr int islandBestDay = islandToShedWithMatches + islandAxeAndHome + 1;

TEST(Demos, OnAQuietDayBothPlannersTakeTheBestRouteAndHtnThinksLeast) {
    const Row end = endOf("planning --set upset=none");
    EXPECT_NEAR(numberIn(end, "goap_cost"), islandBestDay, 1e-6);
    EXPECT_NEAR(numberIn(end, "htn_cost"), islandBestDay, 1e-6);
    EXPECT_EQ(numberIn(end, "goap_thoughts"), 1);
    EXPECT_EQ(numberIn(end, "htn_thoughts"), 1);
    EXPECT_LT(numberIn(end, "htn_steps"), numberIn(end, "goap_steps"));
    EXPECT_LT(numberIn(end, "goap_steps"), numberIn(end, "mcts_steps"));
}

TEST(Demos, MctsFindsTheAxeUnlessItsGamesWander) {
    const Row end = endOf("planning --set upset=none");
    EXPECT_EQ(numberIn(end, "mcts_fire"), 1);
    EXPECT_GE(numberIn(end, "mcts_cost"), islandBestDay - 1e-6);
    EXPECT_LE(numberIn(end, "mcts_cost"), 3 + islandAxeAndHome + 12 + 1e-6);
    EXPECT_NEAR(numberIn(endOf("planning --set upset=none --set wander=true"), "mcts_cost"), 4 + 14 + 4 + 12, 1e-6);
}

TEST(Demos, GoapForcesALockedDoorAndHtnGoesBackForTheKey) {
    const Row late = endOf("planning --set upset=door");
    EXPECT_NEAR(numberIn(late, "goap_cost"), islandBestDay + 6, 1e-6);
    EXPECT_NEAR(numberIn(late, "htn_cost"), islandBestDay + 4 + 1 + 4 + 1, 1e-6);
    EXPECT_EQ(numberIn(late, "goap_thoughts"), 2);
    // Warned in time, both pick up the key with the matches.
    const Row early = endOf("planning --set upset=door --set when=0");
    EXPECT_NEAR(numberIn(early, "goap_cost"), islandBestDay + 1 + 1, 1e-6);
    EXPECT_NEAR(numberIn(early, "htn_cost"), islandBestDay + 1 + 1, 1e-6);
}

TEST(Demos, PlannersWhoLoseAToolTakeTheSlowWayAtAnySpeed) {
    for (const std::string speed : {"0.5", "10"}) {
        const Row noAxe = endOf("planning --set upset=axe --set speed=" + speed);
        const Row noMatches = endOf("planning --set upset=matches --set speed=" + speed);
        for (const char* cost : {"goap_cost", "htn_cost"}) {
            EXPECT_NEAR(numberIn(noAxe, cost), islandToShedWithMatches + 5 + 14 + 4 + 1, 1e-6) << cost;
            EXPECT_NEAR(numberIn(noMatches, cost), islandToShedWithMatches + islandAxeAndHome + 12, 1e-6) << cost;
        }
    }
}

TEST(Demos, ThePlanningTourEndsWithNoWoodAndNoFire) {
    const Row end = endOf("planning");
    EXPECT_EQ(end.at("upset"), "wood");
    for (const char* fire : {"goap_fire", "htn_fire", "mcts_fire"}) EXPECT_EQ(numberIn(end, fire), 0) << fire;
    EXPECT_NEAR(numberIn(end, "goap_cost"), islandToShedWithMatches, 1e-6);
}

} // namespace
} // namespace fulcrum::cli
