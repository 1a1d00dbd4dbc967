// The demos of maps are held to published lengths, and to geometry that is worked out here.

#include "program.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"
#include "support/files.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>
#include <tuple>

namespace fulcrum::cli {
namespace {

// Two blocked cells touch at the corner (2, 2), and a wall cuts off the last column.
constexpr const char* pinchedGrid = "type octile\nheight 4\nwidth 6\nmap\n....@.\n.@..@.\n..@.@.\n....@.\n";
constexpr const char* anyAngleColumns = "start_x start_y goal_x goal_y length\n";

std::string anyAngleRun(const std::filesystem::path& map, const std::filesystem::path& queries) {
    return fmt::format("visibility-graph --set map='{}' --set scen='{}'", map.string(), queries.string());
}

TEST(Demos, TheVisibilityGraphGivesEveryPublishedLength) {
    const auto data = support::publicData();
    if (!data) GTEST_SKIP() << "FULCRUM_PUBLIC_DATA is not set";
    const std::filesystem::path folder = *data / "anyangle";
    for (const auto& [map, queries, tolerance] : {std::tuple("scene_mp_2p_01.mesh", "scene_mp_2p_01.mesh.scen", 1e-6),
                                                  std::tuple("arena.mesh", "arena.euclid.tsv", 1e-4)}) {
        const std::string text = readText(folder / queries);
        const std::vector<std::string_view> lines = split(trimmed(text), "\n");
        const std::vector<Row> rows = metricsOf(anyAngleRun(folder / map, folder / queries) + " --set solver=native");
        ASSERT_EQ(rows.size(), lines.size() - 1);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const double published = parseNumber(words(lines[index + 1]).back()).value();
            EXPECT_NEAR(numberIn(rows[index], "length"), published, tolerance) << map << " " << index;
            EXPECT_EQ(rows[index].at("verdict"), "match") << map << " " << index;
        }
    }
}

TEST(Demos, OnAGridAPathJoinsCornersAndNeverPassesAPinch) {
    const support::ScratchFolder folder;
    const std::string queries = std::string(anyAngleColumns) + "1 3 3 1 4\n"      // Round the pinch, not through it.
                                                               "0 0 4 0 4\n"      // Along the edge of the map.
                                                               "0 1 4 2 9\n"      // A wrong length.
                                                               "0 0 6 0 -1\n"     // Not round the outside.
                                                               "1.5 1.5 0 0 -1\n" // From inside a cell.
                                                               "0 0 -1 0 1\n";    // To the outside.
    const std::vector<Row> rows =
        metricsOf(anyAngleRun(folder.write("a.map", pinchedGrid), folder.write("a.tsv", queries)));
    ASSERT_EQ(rows.size(), 6U);
    EXPECT_NEAR(numberIn(rows[0], "length"), 4, 1e-9);
    EXPECT_NEAR(numberIn(rows[1], "length"), 4, 1e-9);
    EXPECT_NEAR(numberIn(rows[2], "length"), 2 + std::sqrt(5.0), 1e-9);
    EXPECT_EQ(numberIn(rows[2], "published"), 9);
    std::vector<std::string> outcomes;
    for (const Row& row : rows) {
        outcomes.push_back(row.at("status") + " " + row.at("verdict"));
        EXPECT_EQ(row.at("length").empty(), row.at("status") != "found");
    }
    EXPECT_THAT(outcomes, testing::ElementsAre("found match", "found match", "found mismatch", "unreachable match",
                                               "startBlocked match", "goalBlocked mismatch"));
}

TEST(Demos, OctileLengthsAreNotCalledMismatches) {
    const support::ScratchFolder folder;
    const std::string run = anyAngleRun(folder.write("a.map", pinchedGrid),
                                        folder.write("a.scen", "version 1\n0\ta.map\t6\t4\t0\t0\t3\t1\t3.41421356\n"));
    const Row end = endOf(run + " --set radius=0 --set layout=door --set speed=2 --set every=1");
    EXPECT_NEAR(numberIn(end, "length"), std::hypot(3, 1), 1e-9);
    EXPECT_EQ(end.at("verdict"), "octile");
    EXPECT_THAT(fulcrum("demo " + run + " --headless").output, testing::HasSubstr("not comparable"));
}

TEST(Demos, TheAnyAngleBenchmarkSaysWhatItCannotRun) {
    const support::ScratchFolder folder;
    const std::filesystem::path map = folder.write("a.map", pinchedGrid);
    const std::string run = anyAngleRun(map, folder.write("a.tsv", std::string(anyAngleColumns) + "0 0 1 0 1\n"));
    const std::map<std::string, std::string> refusals = {
        {"visibility-graph --set map=" + map.string(), "needs its queries"},
        {"visibility-graph --set scen=" + map.string(), "needs its map"},
        {anyAngleRun(map, folder.write("empty.tsv", anyAngleColumns)), "has no queries"},
        {run + " --set solver=submission", "use --set solver=native"},
        {run + " --set radius=1", "are for a point"}};
    for (const auto& [arguments, reason] : refusals) {
        const Result result = fulcrum("demo " + arguments + " --headless");
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_THAT(result.errors, testing::HasSubstr(reason));
    }
}

TEST(Demos, OnlyTheFlierBeatsTheTautStringOnAnyMap) {
    // Over the end of the low wall; then through the door, or round the foot of its wall once the crate shuts it.
    const double toLowWall = std::hypot(7 - 2.2, 15 - 2.7);
    const double byDoor = toLowWall + std::hypot(9, 1) + std::hypot(21.8 - 16, 21.3 - 16);
    const double byFoot = toLowWall + 1 + std::hypot(7, 9) + 1 + std::hypot(21.8 - 16, 21.3 - 6);
    const std::vector<Row> rows = metricsOf("map-representations");
    ASSERT_EQ(rows.size(), 16U);
    for (const Row& row : rows) {
        const std::string map = row.at("map");
        SCOPED_TRACE(map + " in round " + row.at("round"));
        const bool isShut = numberIn(row, "round") == 2;
        const double shortest = isShut ? byFoot : byDoor;
        const double smoothed = numberIn(row, "smoothed");
        EXPECT_NEAR(numberIn(row, "shortest"), shortest, 1e-4);
        EXPECT_LE(smoothed, numberIn(row, "raw") + 1e-9);
        EXPECT_GT(smoothed, map == "octree" ? std::hypot(21.8 - 2.2, 21.3 - 2.7) : shortest - 1e-4);
        EXPECT_LT(smoothed, shortest * (map == "octree" ? 1 : map == "visibility" ? 1.00001 : 1.25));
        if (map == "navmesh" && isShut) {
            // Of its nine tiles, the crate has left one and come to where four meet.
            EXPECT_EQ(numberIn(row, "changed"), 1 + 4);
        }
    }
}

TEST(Demos, OnEveryMapDijkstraFindsAStarsLengthWithMoreWork) {
    const std::vector<Row> guided = metricsOf("map-representations");
    const std::vector<Row> blind = metricsOf("map-representations --set search=dijkstra");
    ASSERT_EQ(guided.size(), blind.size());
    for (std::size_t index = 0; index < guided.size(); ++index) {
        EXPECT_NEAR(numberIn(guided[index], "raw"), numberIn(blind[index], "raw"), 1e-6) << index;
        EXPECT_LT(numberIn(guided[index], "expansions"), numberIn(blind[index], "expansions")) << index;
    }
}

TEST(Demos, CoarseSquaresLoseTheWay) {
    const Row squares = metricsOf("map-representations --set cell=2").at(0);
    EXPECT_EQ(numberIn(squares, "nodes"), 12 * 12);
    EXPECT_EQ(squares.at("raw"), "");
}

TEST(Demos, OnOpenGroundAFlowFieldMeasuresTheStraightLine) {
    // The one agent sets out from the bottom left square, 44 across and 20 down from the goal's.
    const Row end = endOf("flow-field --set layout=open --set goals=1 --set agents=1");
    EXPECT_EQ(numberIn(end, "field"), 48 * 26);
    EXPECT_NEAR(numberIn(end, "field_cost"), std::hypot(44, 20), 0.02 * std::hypot(44, 20));
    EXPECT_NEAR(numberIn(end, "a_star_cost"), 24 + 20 * std::sqrt(2.0), 0.6);
    EXPECT_LT(numberIn(end, "a_star"), numberIn(end, "field"));
    EXPECT_EQ(numberIn(end, "arrived"), 1);
}

TEST(Demos, OneFlowFieldBringsEverybodyRoundWallsAndMud) {
    const Row end = endOf("flow-field");
    const int wallSquares = (4 + 10 + 4) + (12 + 5 + 5) + 9 * 2;
    EXPECT_EQ(numberIn(end, "field"), 48 * 26 - wallSquares);
    EXPECT_EQ(numberIn(end, "arrived"), 400);
    EXPECT_EQ(numberIn(end, "seconds_in_walls"), 0);
    // No search can expand fewer squares than lie between the herd and the goals.
    EXPECT_GT(numberIn(end, "a_star"), 400 * 37);
    // Though it is four times as slow to cross, they spend less time in mud than when it costs nothing extra.
    EXPECT_LT(numberIn(end, "seconds_in_mud"), numberIn(endOf("flow-field --set mud=1"), "seconds_in_mud") / 2);
}

} // namespace
} // namespace fulcrum::cli
