#include "core/disk.hpp"
#include "core/refusal.hpp"
#include "mission/grid_map.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace fulcrum::mission {
namespace {

using support::refusal;
using testing::StartsWith;

TEST(GridMap, ReadsRowsFromTheTop) {
    const GridMap map = parseGridMap("type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.G@O\r\nTWS.", "a.map");
    EXPECT_EQ(map.width, 4);
    EXPECT_EQ(map.height, 2);
    EXPECT_EQ(map.isOpen, (std::vector{true, true, false, false, false, false, true, true}));
}

TEST(GridMap, ABrokenMapGetsItsLineAndCause) {
    const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "1: error: this is not the header"},
        {"height 0", "1: error: the height must be"},
        {"height 2\nwidth 99999999999", "2: error: the width must be"},
        {"height 2\nmap", "2: error: the header lacks"},
        {header + "...", "5: error: the map ends after 1 of its 2 rows"},
        {header + "...\n....", "6: error: this row has 4 cells"},
        {header + ".#.\n...", "5: error: unknown terrain in column 2"},
        {header + "...\n...\n...", "7: error: there are more rows"},
    };
    for (const auto& each : cases) {
        EXPECT_THAT(refusal([&] { parseGridMap(each.first, "a.map"); }), StartsWith("a.map:" + each.second));
    }
}

TEST(GridQueries, AMapsNameMayHaveSpaces) {
    const auto queries = parseGridQueries("version 1.0\n0\tmy maps/a.map\t5 4 1 2 4 3 3.41\n\n", "a.scen", 5, 4);
    ASSERT_EQ(queries.size(), 1);
    EXPECT_EQ(queries[0].start, (Cell{1, 2}));
    EXPECT_EQ(queries[0].goal, (Cell{4, 3}));
    EXPECT_EQ(queries[0].length, 3.41);
}

TEST(GridQueries, ABrokenQueryGetsItsLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"0 a 5 4 0 0 1 1 1", "1: error: a scenario file starts with"},
        {"version 1\n0 a 5 4 0 0 1 1", "2: error: expected 9 columns"},
        {"version 1\n0 a 4 5 0 0 1 1 1", "2: error: this query is for a 4x5 map"},
        {"version 1\n0 a 5 4 0 0 1 4 1", "2: error: the start or the goal is outside"},
        {"version 1\n0 a 5 4 -1 0 1 1 1", "2: error: '-1' is not a size or a cell"},
        {"version 1\n0 a 5 4 0 0 1 1 1,41", "2: error: '1,41' is not a length"},
    };
    for (const auto& each : cases) {
        EXPECT_THAT(refusal([&] { parseGridQueries(each.first, "a.scen", 5, 4); }),
                    StartsWith("a.scen:" + each.second));
    }
}

TEST(GridQueries, ThePublishedOnesJoinOpenCells) {
    const std::filesystem::path data = support::publicData().value_or("");
    if (data.empty()) GTEST_SKIP() << "FULCRUM_PUBLIC_DATA is not set";
    const std::map<std::string, std::size_t> counts{{"arena", 160},       {"den312d", 320},      {"maze-100-1", 2430},
                                                    {"room-100-10", 420}, {"Berlin_0_256", 930}, {"AR0012SR", 1280}};
    for (const auto& [name, count] : counts) {
        const std::string file = data / "movingai" / (name + ".map");
        const GridMap map = parseGridMap(readText(file), name);
        const std::vector<GridQuery> queries = parseGridQueries(readText(file + ".scen"), name, map.width, map.height);
        EXPECT_EQ(queries.size(), count) << name;
        for (const GridQuery& query : queries) {
            for (const Cell cell : {query.start, query.goal})
                ASSERT_TRUE(map.isOpen[cell.y * map.width + cell.x]) << name;
        }
    }
}

} // namespace
} // namespace fulcrum::mission
