// The steering and boids demos, held to kinematics, to the statistics of random birds, and to control runs.

#include "program.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

namespace fulcrum::cli {
namespace {

TEST(Demos, SeekOvershootsByItsBrakingDistanceAndArriveDoesNot) {
    // Braking from 4 m/s takes v² / 2a. It may start up to one tick late, which is 0.128 m.
    for (const std::string solver : {"submission", "native"}) {
        for (const int acceleration : {4, 8}) {
            const Row end = endOf("steering --ticks 180 --set solver=" + solver +
                                  " --set max_acceleration=" + std::to_string(acceleration));
            EXPECT_NEAR(numberIn(end, "seek_overshoot"), 4.0 * 4.0 / (2 * acceleration), 0.128) << solver;
            EXPECT_LT(numberIn(end, "arrive_overshoot"), 0.05) << solver;
            EXPECT_LT(numberIn(end, "arrive"), 0.05) << solver;
        }
    }
}

TEST(Demos, EachSteeringBehaviourDoesItsJob) {
    for (const std::string solver : {"submission", "native"}) {
        const Row end = endOf("steering --set solver=" + solver);
        EXPECT_LT(numberIn(end, "velocity_error"), 0.05) << solver;
        EXPECT_LT(numberIn(end, "heading_error"), 0.01) << solver;
        // The quarry crosses its pane in 4.5 s, so 24 s hold at least five rounds. The path is 22 m long.
        EXPECT_GE(numberIn(end, "catches"), 5) << solver;
        EXPECT_GE(numberIn(end, "path_trips"), 3) << solver;
        for (const char* mishap : {"times_caught", "ticks_in_discs", "walls_bumps", "flow_bumps"})
            EXPECT_EQ(numberIn(end, mishap), 0) << solver << ": " << mishap;
    }
}

TEST(Demos, AVehicleThatTurnsWiderThanItsRoomHitsTheWalls) {
    EXPECT_GT(numberIn(endOf("steering --set max_speed=8 --set max_acceleration=2"), "walls_bumps"), 0);
}

TEST(Demos, BoidsStartAtRandom) {
    // Random points, one to 6 m², are sqrt(6) / 2 from their nearest. N random directions have a mean of
    // length sqrt(pi / 4N).
    const std::vector<Row> rows = metricsOf("boids --set solver=native --set birds=3000 --ticks 10");
    ASSERT_FALSE(rows.empty());
    EXPECT_NEAR(numberIn(rows.front(), "spacing"), std::sqrt(6.0) / 2, 0.12);
    EXPECT_LT(numberIn(rows.front(), "order"), 3 * std::sqrt(std::numbers::pi / (4 * 3000)));
}

TEST(Demos, BoidsNeedAlignmentForOrderAndSeparationForRoom) {
    for (const std::string solver : {"submission", "native"}) {
        const std::string options = " --set birds=150 --set hawk=false --set solver=" + solver;
        const Row flock = endOf("boids" + options);
        EXPECT_GT(numberIn(flock, "order"), 0.8) << solver;
        EXPECT_GT(numberIn(flock, "spacing"), 1) << solver; // Twice a bird's width.
        EXPECT_LT(numberIn(endOf("boids --set alignment=0" + options), "order"), 0.3) << solver;
        EXPECT_LT(numberIn(endOf("boids --set separation=0 --ticks 300" + options), "spacing"), 0.5) << solver;
    }
}

TEST(Demos, BoidsKeepAwayFromTheHawk) {
    // Birds that ignored it would put 1 in 6 m² within half its reach, which is 0.065 of the sky's height.
    const double heedless = std::numbers::pi * 0.065 * 0.065 * (400 * 6 / 1.2) / 6;
    const std::vector<Row> rows = metricsOf("boids --set solver=native --ticks 300");
    ASSERT_FALSE(rows.empty());
    double sum = 0;
    for (const Row& row : rows) sum += numberIn(row, "near_hawk");
    EXPECT_LT(sum / static_cast<double>(rows.size()), heedless / 4);
}

} // namespace
} // namespace fulcrum::cli
