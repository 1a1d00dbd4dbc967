#include "core/refusal.hpp"
#include "core/text.hpp"
#include "mission/mesh_map.hpp"

#include <gmock/gmock.h>

namespace fulcrum::mission {
namespace {

/// A square of two triangles, of which version 3 closes the second.
const std::string squareInVersion2 =
    "mesh\n2\n4 2\n0 0 1 0\n2 0 1 0\n2 2 1 0\n0 2 1 1\n3 0 1 2 1 -1 -1\n3 0 2 3 -1 0 -1\n";
const std::string squareInVersion3 = "mesh\n3\n4 2\n0 0\n2 0\n2 2\n0 2\n1 3 1 2 3 -2 0 0\n0 3 1 3 4 0 -1 0\n";

TEST(MeshMaps, WallsAreTheEdgesWithNothingOpenBeyond) {
    using Wall = std::array<Vec2, 2>;
    EXPECT_THAT(parseMeshWalls(squareInVersion2, "a.mesh"),
                testing::ElementsAre(Wall{{{0, 0}, {2, 0}}}, Wall{{{2, 0}, {2, 2}}}, Wall{{{0, 2}, {0, 0}}},
                                     Wall{{{2, 2}, {0, 2}}}));
    EXPECT_THAT(parseMeshWalls(squareInVersion3, "a.mesh"),
                testing::ElementsAre(Wall{{{2, 2}, {0, 0}}}, Wall{{{0, 0}, {2, 0}}}, Wall{{{2, 0}, {2, 2}}}));
    for (const char* lineEnd : {"\r\n", " \n\n", "\t"})
        EXPECT_EQ(parseMeshWalls(replaced(squareInVersion2, "\n", lineEnd), "a.mesh"),
                  parseMeshWalls(squareInVersion2, "a.mesh"));
}

TEST(MeshMaps, AFaultIsNamedWithItsLine) {
    const std::vector<std::array<std::string, 3>> cases{
        {"mesh\n3", "mesh\n4", "a.mesh:2: error: the version must be"},
        {"2 2\n", "2,5 2\n", "a.mesh:6: error: '2,5' is not a number"},
        {"1 3 1 2 3", "1 3 1 2 9", "a.mesh:8: error: a vertex must be a whole number from 1 to 4"},
        {"1 3 1 2 3", "1 3 3 2 1", "counter-clockwise"},
        {"4 2\n", "4 3\n", "the mesh ends where a face's flag should be"},
        {"4 2\n", "4 1\n", "a.mesh:8"},
    };
    for (const std::array<std::string, 3>& each : cases) {
        EXPECT_THAT(support::refusal([&] { parseMeshWalls(replaced(squareInVersion3, each[0], each[1]), "a.mesh"); }),
                    testing::HasSubstr(each[2]));
    }
}

TEST(MeshMaps, TripsComeFromAScenarioOrATable) {
    for (const char* text : {"version 1\r\n0\tmy map.mesh\t9\t9\t1.5\t-2\t3\t4\t6.25\r\n\r\n",
                             "start_x\tstart_y\tgoal_x\tgoal_y\tlength\n1.5 -2 3 4 6.25"}) {
        const std::vector<Trip> trips = parseTrips(text, "a.scen");
        ASSERT_EQ(trips.size(), 1U);
        EXPECT_TRUE(trips[0].start == (Vec2{1.5, -2}) && trips[0].goal == (Vec2{3, 4}) && trips[0].length == 6.25);
    }
    EXPECT_THAT(support::refusal([] { parseTrips("version 1\n0 m 9 9 1 2 3 4", "a.scen"); }),
                testing::HasSubstr("a.scen:2: error: expected 9"));
    EXPECT_THAT(support::refusal([] { parseTrips("start_x goal_x start_y goal_y length", "a.tsv"); }),
                testing::HasSubstr("just these five"));
}

} // namespace
} // namespace fulcrum::mission
