#include "program.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"
#include "support/files.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace fulcrum::cli {
namespace {

using testing::HasSubstr;

TEST(Assignments, EachSolutionGetsFullMarksAndTheSameResultTwice) {
    for (const std::string& name : listFolders(courseFolder() / "assignments")) {
        const std::string command = fmt::format("grade {0} assignments/{0}/solution --instructor --format json", name);
        const std::string result = fulcrum(command).output;
        EXPECT_THAT(result, HasSubstr("\n  \"score\": 100.0,\n  \"max_score\": 100.0,")) << name;
        EXPECT_EQ(fulcrum(command).output, result) << name;
    }
}

TEST(TriggersDemo, OnlyTheMonstersOfOccupiedRoomsRun) {
    const std::vector<Row> rooms = metricsOf("triggers");
    ASSERT_EQ(rooms.size(), 6U);
    for (const Row& room : rooms) {
        const auto count = [&](const char* column) { return std::stoi(room.at(column)); };
        EXPECT_EQ(count("enters"), room.at("room") == "Vault" ? 0 : 1);
        EXPECT_EQ(count("leaves"), count("enters"));
        EXPECT_EQ(count("monster_callbacks"), count("monsters") * (count("enters") + count("ticks") + count("leaves")));
    }
}

TEST(SearchDemo, AStarMatchesDijkstraWithLessWork) {
    const Row aStar = metricsOf("search --set algorithm=aStar").at(0);
    const Row dijkstra = metricsOf("search --set algorithm=dijkstra --set solver=native").at(0);
    EXPECT_NEAR(std::stod(aStar.at("length")), std::stod(dijkstra.at("length")), 1e-9);
    EXPECT_LT(std::stoi(aStar.at("expansions")), std::stoi(dijkstra.at("expansions")));
}

struct MovingAi : testing::TestWithParam<const char*> {};

TEST_P(MovingAi, TheSearchDemoGivesThePublishedLengths) {
    const auto data = support::publicData();
    if (!data) GTEST_SKIP() << "FULCRUM_PUBLIC_DATA is not set";
    const std::string map = (*data / "movingai" / GetParam()).string() + ".map";
    std::vector<double> published;
    const std::string scenario = readText(map + ".scen");
    for (const std::string_view line : split(scenario, "\n")) {
        if (words(line).size() == 9) published.push_back(parseNumber(words(line).back()).value());
    }
    // That file has two decimal places; the others have at least six digits.
    const double tolerance = GetParam() == std::string_view("AR0012SR") ? 0.006 : 0.001;

    for (const auto& [options, every] : {std::pair("--set solver=native", 1U), std::pair("", 20U)}) {
        const std::vector<Row> rows = metricsOf(
            fmt::format("search --set map='{0}' --set scen='{0}.scen' --set every={1} {2}", map, every, options));
        ASSERT_EQ(rows.size(), (published.size() + every - 1) / every);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            EXPECT_NEAR(std::stod(rows[index].at("length")), published[index * every], tolerance) << index * every;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, MovingAi,
                         testing::Values("arena", "den312d", "room-100-10", "maze-100-1", "Berlin_0_256", "AR0012SR"));

} // namespace
} // namespace fulcrum::cli
