// The navmesh demo's routes are held to the geometry of its level.

#include "program.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

namespace fulcrum::cli {
namespace {

Row navmeshChapter(const std::string& chapterAndOptions) {
    return endOf("navmesh --set tour=false --set chapter=" + chapterAndOptions);
}

TEST(Demos, APointOnANavmeshBendsOnlyAtTheCornersOfWalls) {
    // From (2, 2) by the door's post at (4, 5), and over the end of a wall from (24.5, 10) to (25.5, 10), to (28, 2).
    const double shortest = std::hypot(2, 3) + std::hypot(20.5, 5) + 1 + std::hypot(2.5, 8);
    for (const std::string solver : {"submission", "native"}) {
        const Row end = navmeshChapter("funnel --set radius=0 --set water_cost=1 --set solver=" + solver);
        EXPECT_EQ(end.at("solver"), solver);
        EXPECT_NEAR(numberIn(end, "length"), shortest, 1e-3);
        EXPECT_GT(numberIn(end, "by_middles"), shortest + 1);
    }
}

TEST(Demos, ANavmeshRouteGoesRoundCostlyWaterAndANarrowDoor) {
    const double roundTheRiver = std::hypot(11, 13) + 4 + std::hypot(8.5, 5) + std::hypot(2.5, 8);
    EXPECT_LT(numberIn(navmeshChapter("play"), "length"), roundTheRiver);
    EXPECT_GT(numberIn(navmeshChapter("play --set water_cost=10"), "length"), roundTheRiver);
    EXPECT_GT(numberIn(navmeshChapter("play --set swims=false"), "length"), roundTheRiver);
    const double roundTheWall = std::hypot(2, 11) + std::hypot(21.5, 3) + std::hypot(2.5, 8);
    EXPECT_GT(numberIn(navmeshChapter("play --set radius=1.1 --set water_cost=1"), "length"), roundTheWall);
}

TEST(Demos, ANavmeshRouteJumpsALink) {
    // The link runs from (12.5, 10.5) to (17.5, 10.5).
    const double byTheLink = std::hypot(2, 3) + std::hypot(8.5, 5.5) + 5 + std::hypot(8, 0.5) + std::hypot(2.5, 8);
    EXPECT_NEAR(numberIn(navmeshChapter("link --set radius=0"), "length"), byTheLink, 1e-3);
}

TEST(Demos, TheNavmeshTourCoversTheFloorCrossesABridgeAndRebuildsFewTiles) {
    std::map<std::string, Row> chapters;
    for (const Row& row : metricsOf("navmesh")) chapters[row.at("chapter")] = row;
    ASSERT_EQ(chapters.size(), 13U);
    const double octagons = 8 * std::tan(std::numbers::pi / 8) * (1.5 * 1.5 + 1.25 * 1.25);
    const double openArea = 30 * 18 - (5 + 6 + 10 + 2.5 * 2.5) - octagons;
    EXPECT_NEAR(numberIn(chapters["voxels"], "pieces") * 0.25 * 0.25, openArea, 0.01 * openArea);
    EXPECT_NEAR(numberIn(chapters["bridge"], "highest"), 2.5, 0.05);
    EXPECT_NEAR(numberIn(chapters["bridge"], "towpath"), 8, 1e-6);
    // The cart and its margin are narrower than a tile, so they touch at most two each way.
    EXPECT_GE(numberIn(chapters["cart"], "rebuilt_tiles"), 1);
    EXPECT_LE(numberIn(chapters["cart"], "rebuilt_tiles"), 4);
}

TEST(Demos, TheNavmeshDemoRunsAStudentsCodeOnlyOnFlatGround) {
    const std::string student = " --with assignments/navmesh/alternatives/centers_and_sight_lines.as";
    const Row flat = navmeshChapter("funnel" + student);
    EXPECT_EQ(flat.at("solver"), "submission");
    EXPECT_GT(numberIn(flat, "length"), 26); // The ends are that far apart.
    EXPECT_EQ(navmeshChapter("bridge" + student).at("solver"), "native");
}

} // namespace
} // namespace fulcrum::cli
