// The self-play demo is held to game theory, and to what its learners do untrained.

#include "program.hpp"

#include <gtest/gtest.h>

namespace fulcrum::cli {
namespace {

TEST(Demos, SelfPlayMakesTicTacToeUnbeatableAndSupervisionDoesNot) {
    // The game is a draw, so a perfect player's chance of losing, over every line, is exactly 0.
    const std::vector<Row> rows = metricsOf("self-play --seed 1 --set solver=native");
    ASSERT_FALSE(rows.empty());
    EXPECT_GT(numberIn(rows.front(), "td_zero"), 0.2);
    EXPECT_EQ(numberIn(rows.back(), "td_zero"), 0);
    EXPECT_GT(numberIn(rows.back(), "supervised"), 0.01);
}

TEST(Demos, SelfPlayLearnsNothingAtARateOfZero) {
    const std::vector<Row> rows = metricsOf("self-play --set solver=native --set games=100 --set table_rate=0");
    ASSERT_FALSE(rows.empty());
    for (const char* method : {"supervised", "rollout", "td_zero", "td_lambda"}) {
        EXPECT_EQ(rows.back().at(method), rows.front().at(method)) << method;
    }
}

TEST(Demos, SelfPlayTrainsAConnectFourNetworkPastItsUntrainedSelf) {
    const std::vector<Row> rows =
        metricsOf("self-play --seed 1 --set game=connect-four --set games=4000 --set alone=true");
    ASSERT_FALSE(rows.empty());
    EXPECT_GT(numberIn(rows.back(), "td_lambda"), numberIn(rows.front(), "td_lambda") + 0.05);
    EXPECT_GT(numberIn(rows.back(), "td_lambda"), 0.9);
}

TEST(Demos, SelfPlayRunsTheSubmittedLearner) {
    const Row end =
        endOf("self-play --set games=6000 --set alone=true --with assignments/td-learning/alternatives/traces.as");
    EXPECT_LT(numberIn(end, "submission"), 0.03); // The assignment's own bar.
}

} // namespace
} // namespace fulcrum::cli
