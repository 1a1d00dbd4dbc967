// Every demo runs headless, and its outcome is held to a figure that does not come from it.

#include "program.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"
#include "support/files.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>

namespace fulcrum::cli {
namespace {

using testing::AllOf;
using testing::Gt;
using testing::HasSubstr;
using testing::Lt;

TEST(Demos, EachHasItsPageItsPlaceInTheManualAndATestHere) {
    const std::filesystem::path course = courseFolder();
    std::string tests;
    for (const std::string& file : listFiles(course / "tests/cli")) tests += readText(course / "tests/cli" / file);
    for (const std::string& name : listFolders(course / "lecture_demos")) {
        EXPECT_THAT(readText(course / "lecture_demos" / name / "README.md"),
                    AllOf(HasSubstr("(screenshot.png)"), HasSubstr("## Questions")));
        for (const char* page : {"docs/gallery.md", "docs/syllabus.md"}) {
            EXPECT_THAT(readText(course / page), HasSubstr("lecture_demos/" + name + "/README.md")) << page;
        }
        EXPECT_NE(tests.find("Of(\"" + name), std::string::npos) << name;
    }
}

TEST(Demos, ACollisionIsHeardWhenOneReceivesAndTheOtherSends) {
    // Each of four kinds meets each of four. Two kinds receive and two send, on either side.
    const Row end = endOf("collisions");
    EXPECT_EQ(numberIn(end, "touches"), 4 * 4);
    EXPECT_EQ(numberIn(end, "callbacks"), 2 * 2 * 2);
    EXPECT_EQ(numberIn(endOf("collisions --set props=neither"), "callbacks"), 0);
}

TEST(Demos, RobotsParkOnlyWithStableGains) {
    EXPECT_EQ(numberIn(endOf("pose-control"), "on_goal"), 8);
    EXPECT_EQ(numberIn(endOf("pose-control --set solver=native"), "on_goal"), 8);
    EXPECT_EQ(numberIn(endOf("pose-control --set k_beta=1"), "on_goal"), 0);
    EXPECT_EQ(numberIn(endOf("pose-control --set k_alpha=2.5"), "on_goal"), 0);
}

TEST(Demos, OfSixSearchesTheThreeOptimalOnesAgree) {
    std::map<std::string, double> lengths;
    for (const Row& row : metricsOf("search")) lengths[row.at("algorithm")] = numberIn(row, "length");
    ASSERT_EQ(lengths.size(), 6U);
    for (const char* optimal : {"aStar", "idaStar"}) EXPECT_NEAR(lengths[optimal], lengths["dijkstra"], 1e-9);
    for (const char* other : {"depthFirst", "breadthFirst", "greedy"}) EXPECT_GT(lengths[other], lengths["dijkstra"]);
}

TEST(Demos, TheShortestPathTouchesADoorAndTheSafestKeepsToItsMiddle) {
    for (const std::string solver : {"submission", "native"}) {
        const Row end = endOf("visibility-graph --set layout=door --set radius=0 --set solver=" + solver);
        EXPECT_NEAR(numberIn(end, "shortest_length"), 2 * std::hypot(5, 3) + 2, 1e-6);
        EXPECT_NEAR(numberIn(end, "safest_clearance"), 1, 0.01);
    }
}

TEST(Demos, PerfectlyOrderedAlphaBetaReadsKnuthAndMooresLeaves) {
    const Row small = endOf("alpha-beta --set ordering=1");
    EXPECT_EQ(numberIn(small, "alpha_beta"), 11);
    EXPECT_EQ(numberIn(small, "minimax"), 27);
    EXPECT_EQ(numberIn(endOf("alpha-beta --set ordering=1 --set depth=6 --set branching=4"), "alpha_beta"),
              64 + 64 - 1);
}

TEST(Demos, ConnectFourWinsWithAnOpenThree) {
    EXPECT_EQ(endOf("connect-four --set moves=4455").at("outcome"), "red");
}

TEST(Demos, ConnectFourGivesEveryPublishedScore) {
    const auto data = support::publicData();
    if (!data) GTEST_SKIP() << "FULCRUM_PUBLIC_DATA is not set";
    const support::ScratchFolder folder;
    for (const char* name : {"Test_L3_R1", "Test_L2_R1"}) {
        const std::string text = readText(*data / "connect4" / name);
        std::string movesAlone;
        std::vector<double> published;
        for (const std::string_view line : split(trimmed(text), "\n")) {
            movesAlone += fmt::format("{}\r\n", words(line).at(0));
            published.push_back(parseNumber(words(line).at(1)).value());
        }
        std::vector<double> scores;
        for (const Row& row : metricsOf("connect-four --set positions=" + folder.write(name, movesAlone).string())) {
            scores.push_back(numberIn(row, "score"));
        }
        EXPECT_EQ(scores, published) << name;
    }
}

TEST(Demos, ConnectFourNamesAnIllegalLine) {
    const support::ScratchFolder folder;
    const Result result =
        fulcrum("demo connect-four --headless --set positions=" + folder.write("a", "4455\n\n1111111\n").string());
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr("line 3: move 7 is in column 1, which is full"));
}

TEST(Demos, SegregationLandsInThePublishedBand) {
    for (const std::string solver : {"submission", "native"}) {
        const std::vector<Row> rounds = metricsOf("segregation --set solver=" + solver);
        EXPECT_NEAR(numberIn(rounds.at(0), "similar"), 0.5, 0.02);
        EXPECT_THAT(numberIn(rounds.back(), "similar"), AllOf(Gt(0.724), Lt(0.772)));
    }
}

TEST(Demos, SegregationRunsAStudentsCodeWhenGivenIt) {
    const Row end = endOf("segregation --set size=12 --with assignments/segregation/alternatives/row_by_row.as");
    EXPECT_EQ(end.at("solver"), "submission");
}

TEST(Demos, EveryDoorOfTheTownCanBeWalkedTo) {
    const Row end = endOf("town --set size=8");
    EXPECT_GT(numberIn(end, "houses"), 20);
    EXPECT_EQ(end.at("lit"), end.at("houses"));
}

TEST(Demos, HidingScattersACrowdAndSteppingBetweenKnotsIt) {
    EXPECT_GT(numberIn(endOf("protector"), "growth"), 2);
    EXPECT_LT(numberIn(endOf("protector --set rule=between"), "growth"), 0.5);
    EXPECT_GT(numberIn(endOf("protector --set rule=alike"), "likeness"), 0.9);
}

TEST(Demos, TheRubberBandSolvesItsDifferentialEquation) {
    // The gap grows at 2 m/s, less 0.15 of itself, for 30 s.
    const Row end = endOf("rubber-band");
    EXPECT_NEAR(numberIn(end, "negative"), 2 / 0.15 * (1 - std::exp(-0.15 * 30)), 0.05);
    EXPECT_NEAR(numberIn(end, "none"), 2 * 30, 0.1);
    EXPECT_GT(numberIn(end, "positive"), numberIn(end, "none"));
}

TEST(Demos, LifeHasItsKnownLifetimes) {
    const Row pentomino = endOf("life --set pattern=r-pentomino");
    EXPECT_EQ(numberIn(pentomino, "generation"), 1103);
    EXPECT_EQ(numberIn(pentomino, "population"), 116);
    const Row diehard = endOf("life --set pattern=diehard");
    EXPECT_EQ(numberIn(diehard, "generation"), 130);
    EXPECT_EQ(numberIn(diehard, "population"), 0);
}

TEST(Demos, LatencyCostsARoundTripUnlessItIsPredicted) {
    // The delay is 160 ms each way, the speed 4 m/s, and poses go in every second tick of 32 ms.
    const Row predicted = endOf("latency --set delay=160");
    EXPECT_EQ(numberIn(predicted, "own_response_ms"), 0);
    EXPECT_NEAR(numberIn(predicted, "server_response_ms"), 160, 1e-6);
    EXPECT_NEAR(numberIn(predicted, "own_lead"), 4 * 0.16, 1e-3);
    EXPECT_NEAR(numberIn(predicted, "other_trail"), 4 * (0.16 + 3.5 * 0.032), 4 * 0.017);
    EXPECT_NEAR(numberIn(endOf("latency --set delay=160 --set prediction=false"), "own_response_ms"), 320 + 16, 17);
    EXPECT_LT(numberIn(endOf("latency --set loss=10 --set jitter=60"), "disagreement"), 1e-5);
}

TEST(Demos, ASweepWritesARowForEachRunAndAPlot) {
    const support::ScratchFolder folder;
    const std::string file = (folder.path() / "wanted").string();
    ASSERT_EQ(fulcrum("demo segregation --sweep wanted=0.1:0.3:0.1 --runs 2 --metrics " + file + ".csv").status, 0);
    EXPECT_EQ(std::ranges::count(readText(file + ".csv"), '\n'), 1 + 3 * 2);
    EXPECT_THAT(readText(file + ".svg"), HasSubstr("similar"));
}

} // namespace
} // namespace fulcrum::cli
