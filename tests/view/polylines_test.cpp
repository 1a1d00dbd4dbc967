#include "view/polylines.hpp"

#include <gtest/gtest.h>

namespace fulcrum::view {
namespace {

constexpr Bounds box{{0, 0}, {8, 8}};

TEST(Polylines, ALineThatLeavesAndReturnsIsTwoRuns) {
    const auto runs = clipPolyline({{-4, 2}, {12, 2}, {12, 6}, {4, 6}, {4, 7}}, box);
    ASSERT_EQ(runs.size(), 2);
    EXPECT_EQ(runs[0].points, (Polyline{{0, 2}, {8, 2}}));
    EXPECT_EQ(runs[0].start, 4);
    EXPECT_EQ(runs[1].points, (Polyline{{8, 6}, {4, 6}, {4, 7}}));
    EXPECT_EQ(runs[1].start, 24);
}

TEST(Polylines, ASegmentCanMissACornerOfTheBox) {
    EXPECT_FALSE(clipSegment({6, 12}, {12, 6}, box));
}

TEST(Polylines, APointThatIsNotFiniteBreaksTheLine) {
    const auto runs = clipPolyline({{1, 1}, {2, 1}, {NAN, 1}, {4, 1}, {5, 1}}, box);
    ASSERT_EQ(runs.size(), 2);
    EXPECT_EQ(runs[1].points, (Polyline{{4, 1}, {5, 1}}));
}

TEST(Polylines, DashesTurnCornersAndKeepTheirPhase) {
    const Polyline corner{{0, 0}, {2, 0}, {2, 8}};
    EXPECT_EQ(dashesOf({corner, 0}, 4, 2), (std::vector<Polyline>{{{0, 0}, {2, 0}, {2, 2}}, {{2, 4}, {2, 8}}}));
    EXPECT_EQ(dashesOf({{{0, 0}, {4, 0}}, 11}, 4, 2), (std::vector<Polyline>{{{1, 0}, {4, 0}}}));
}

TEST(Polylines, ShorteningPassesCorners) {
    EXPECT_EQ(shortened({{0, 0}, {4, 0}, {4, 1}}, 2), (Polyline{{0, 0}, {3, 0}}));
    EXPECT_EQ(shortened({{0, 0}, {4, 0}}, 9), (Polyline{{0, 0}}));
}

} // namespace
} // namespace fulcrum::view
