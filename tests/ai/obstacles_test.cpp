#include "ai/obstacles.hpp"
#include "ai/search.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace fulcrum::ai {
namespace {

Polygon rectangle(Vec2 low, Vec2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

TEST(Obstacles, ASegmentMayGrazeButNotEnterOrFollowASeam) {
    const Obstacles blocks{rectangle({0, 0}, {2, 2}), rectangle({0, 2}, {2, 4})};
    EXPECT_TRUE(isClear(blocks, {-1, 0}, {3, 0}));
    EXPECT_TRUE(isClear(blocks, {-1, 1}, {1, -1}));
    EXPECT_TRUE(isClear(blocks, {0, 0}, {0, 4}));
    EXPECT_FALSE(isClear(blocks, {0, 0}, {2, 2}));
    EXPECT_FALSE(isClear(blocks, {-1, 2}, {3, 2}));
    EXPECT_FALSE(isClear(blocks, {0.5, 1}, {1.5, 1}));
}

TEST(Obstacles, DistancesAreSigned) {
    const Polygon block = rectangle({0, 0}, {4, 2});
    EXPECT_DOUBLE_EQ(signedDistance(block, {7, 6}), 5);
    EXPECT_DOUBLE_EQ(signedDistance(block, {2, 0.5}), -0.5);
    EXPECT_DOUBLE_EQ(clearance(block, {-9, 3}, {9, 3}), 1);
    EXPECT_DOUBLE_EQ(clearance(block, {2, -5}, {2, 5}), -1);
}

TEST(Obstacles, GrowingMovesEveryEdgeOutInEitherDirection) {
    Polygon ell{{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 4}, {0, 4}};
    EXPECT_NEAR(signedArea(grown(ell, 0.5)), 5 * 5 - 3 * 3, 1e-6);
    std::ranges::reverse(ell);
    EXPECT_NEAR(signedArea(grown(ell, 0.5)), 5 * 5 - 3 * 3, 1e-6);
}

TEST(Obstacles, AWalledInGoalHasNoPath) {
    const Obstacles walls{rectangle({-2, -2}, {2, -1}), rectangle({-2, 1}, {2, 2}), rectangle({-2, -1}, {-1, 1}),
                          rectangle({1, -1}, {2, 1})};
    EXPECT_TRUE(shortestPath(walls, {5, 5}, {0, 0}).empty());
}

TEST(Obstacles, TheRoadmapKeepsMidwayBetweenWalls) {
    const Network roadmap = voronoiRoadmap({rectangle({-4, -1}, {4, 1})}, {{-8, -5}, {8, 5}}, 1, 0.25);
    int beside = 0;
    for (int node = 0; node < roadmap.nodeCount(); ++node) {
        if (std::abs(roadmap.position(node).x) > 3.5) continue;
        EXPECT_NEAR(std::abs(roadmap.position(node).y), 3, 0.01);
        ++beside;
    }
    EXPECT_GT(beside, 40);
    for (const double cost : costsTo(roadmap, 0)) EXPECT_TRUE(std::isfinite(cost));
}

// Each run of wall in a row is one rectangle, so the obstacles touch and are collinear everywhere.
TEST(Obstacles, ShortestPathsHaveThePublishedLengthsOfArena) {
    const auto data = support::publicData();
    if (!data) GTEST_SKIP() << "FULCRUM_PUBLIC_DATA is not set";
    const std::string map = readText(*data / "movingai/arena.map");
    const std::vector<std::string_view> lines = split(trimmed(map), "\n");
    Obstacles walls;
    for (std::size_t y = 0; y + 4 < lines.size(); ++y) {
        const std::string_view row = lines[y + 4];
        for (std::size_t x = row.find_first_not_of('.'), end = 0; x < row.size(); x = row.find_first_not_of('.', end)) {
            end = std::min(row.find('.', x), row.size());
            walls.push_back(rectangle({1.0 * x, 1.0 * y}, {1.0 * end, y + 1.0}));
        }
    }
    const std::string table = readText(*data / "anyangle/arena.euclid.tsv");
    std::vector<Vec2> ends;
    std::vector<double> lengths;
    for (const std::string_view line : split(trimmed(table), "\n")) {
        const auto number = [&](int index) { return parseNumber(words(line).at(index)); };
        if (!number(0)) continue;
        ends.insert(ends.end(), {{*number(0), *number(1)}, {*number(2), *number(3)}});
        lengths.push_back(*number(4));
    }
    ASSERT_EQ(lengths.size(), 160U);
    const Network graph = visibilityGraph(walls, ends);
    for (int query = 0; query < 160; ++query) {
        Search search(graph, 2 * query, 2 * query + 1, Strategy::AStar);
        search.run();
        EXPECT_NEAR(search.costTo(2 * query + 1), lengths[query], 1e-4) << query;
    }
}

} // namespace
} // namespace fulcrum::ai
