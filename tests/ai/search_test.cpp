#include "ai/search.hpp"
#include "ai/terrain.hpp"
#include "core/random.hpp"
#include "core/refusal.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <numbers>
#include <set>

namespace fulcrum::ai {
namespace {

using std::numbers::sqrt2;
using support::refusal;
using testing::ElementsAre;
using testing::HasSubstr;

using Table = std::vector<std::vector<double>>;

/// The cheapest edge between each pair of nodes, or 1 for any edge when only steps count.
Table edgeTable(const Graph& graph, bool countsSteps) {
    Table table(graph.nodeCount(), std::vector(graph.nodeCount(), HUGE_VAL));
    std::vector<Edge> edges;
    for (int from = 0; from < graph.nodeCount(); ++from) {
        graph.edgesFrom(from, edges);
        for (const Edge& edge : edges)
            table[from][edge.to] = std::min(table[from][edge.to], countsSteps ? 1 : edge.cost);
    }
    return table;
}

Table floydWarshall(Table table) {
    for (std::size_t node = 0; node < table.size(); ++node) table[node][node] = 0;
    for (std::size_t via = 0; via < table.size(); ++via) {
        for (std::vector<double>& row : table) {
            for (std::size_t to = 0; to < row.size(); ++to) row[to] = std::min(row[to], row[via] + table[via][to]);
        }
    }
    return table;
}

bool isSameCost(double a, double b) {
    return a == b || std::abs(a - b) < 1e-9;
}

void checkAgainstFloydWarshall(const Graph& graph, int goal) {
    const Table edges = edgeTable(graph, false);
    const Table cheapest = floydWarshall(edges);
    const Table fewestSteps = floydWarshall(edgeTable(graph, true));
    const std::vector<double> toGoal = costsTo(graph, goal);
    for (int start = 0; start < graph.nodeCount(); ++start) {
        const double best = cheapest[start][goal];
        ASSERT_PRED2(isSameCost, toGoal[start], best);
        ASSERT_LE(graph.lowerBound(start, goal), best + 1e-9);
        for (const Strategy strategy :
             {Strategy::BreadthFirst, Strategy::DepthFirst, Strategy::Dijkstra, Strategy::Greedy, Strategy::AStar}) {
            Search search(graph, start, goal, strategy);
            ASSERT_EQ(search.run() == Search::Status::Found, std::isfinite(best));
            ASSERT_EQ(std::set(search.expanded().begin(), search.expanded().end()).size(), search.expanded().size());
            const std::vector<int> path = search.pathTo(goal);
            ASSERT_EQ(path.empty(), std::isinf(best));
            if (path.empty()) continue;

            ASSERT_TRUE(path.front() == start && path.back() == goal);
            double cost = 0;
            for (std::size_t i = 1; i < path.size(); ++i) cost += edges[path[i - 1]][path[i]];
            ASSERT_LE(cost, search.costTo(goal) + 1e-9);
            if (strategy == Strategy::BreadthFirst) {
                ASSERT_EQ(path.size() - 1, fewestSteps[start][goal]);
            } else if (strategy == Strategy::Dijkstra || strategy == Strategy::AStar) {
                ASSERT_PRED2(isSameCost, search.costTo(goal), best);
            }
        }
    }
}

TEST(Search, AgreesWithFloydWarshallOnNetworks) {
    for (int seed = 0; seed < 200 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const auto pick = [&](int bound) { return static_cast<int>(random.below(bound)); };
        Network network;
        const int count = 1 + pick(20);
        for (int node = 0; node < count; ++node) network.addNode({1.0 * pick(6), 1.0 * pick(6)});
        // Loops, parallel edges and shared positions all occur. Odd seeds have free edges and short cuts too.
        for (int left = pick(4 * count); left > 0; --left) {
            const int from = pick(count);
            const int to = pick(count);
            const double span = distance(network.position(from), network.position(to));
            network.addEdge(from, to, seed % 2 == 0 ? span * (1 + random.uniform()) : pick(5));
        }
        checkAgainstFloydWarshall(network, pick(count));
    }
}

TEST(Search, AgreesWithFloydWarshallOnWeightedTerrain) {
    for (int seed = 0; seed < 40 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Terrain terrain(7, 5);
        const std::array costs{Terrain::wall, 1.0, 4.0, seed % 2 == 0 ? 1 : 0.25};
        for (int node = 0; node < 35; ++node) terrain.setCost(terrain.cellOf(node), costs.at(random.below(4)));
        checkAgainstFloydWarshall(terrain, static_cast<int>(random.below(35)));
    }
}

TEST(Search, EachStrategyExpandsInItsOwnOrder) {
    Network network;
    for (int node = 0; node < 5; ++node) network.addNode({});
    network.addEdge(0, 1, 5);
    network.addEdge(0, 2, 1);
    network.addEdge(1, 3, 1);
    network.addEdge(2, 4, 9);
    const auto order = [&](Strategy strategy) {
        Search search(network, 0, Search::noGoal, strategy);
        search.run();
        return search.expanded();
    };
    EXPECT_THAT(order(Strategy::BreadthFirst), ElementsAre(0, 1, 2, 3, 4));
    EXPECT_THAT(order(Strategy::DepthFirst), ElementsAre(0, 2, 4, 1, 3));
    EXPECT_THAT(order(Strategy::Dijkstra), ElementsAre(0, 2, 1, 3, 4));
}

TEST(Search, AStarStepsStraightAcrossOpenGround) {
    const Terrain terrain(9, 9);
    Search search(terrain, terrain.nodeAt({0, 4}), terrain.nodeAt({8, 4}), Strategy::AStar);
    for (int x = 0; x < 8; ++x) {
        ASSERT_EQ(search.step(), Search::Status::Running);
        EXPECT_EQ(search.expanded().back(), terrain.nodeAt({x, 4}));
    }
    EXPECT_EQ(search.step(), Search::Status::Found);
    EXPECT_EQ(search.step(), Search::Status::Found);
    EXPECT_EQ(search.expanded().size(), 8);
}

TEST(Terrain, AStepCostsItsLengthTimesTheCellEnteredAndCutsNoCorner) {
    Terrain terrain(2, 2);
    terrain.setCost({1, 1}, 2);
    EXPECT_THAT(edgeTable(terrain, false)[0], ElementsAre(HUGE_VAL, 1, 1, 2 * sqrt2));
    EXPECT_THAT(edgeTable(terrain, false)[3], ElementsAre(sqrt2, 1, 1, HUGE_VAL));
    terrain.setCost({1, 0}, Terrain::wall);
    EXPECT_THAT(edgeTable(terrain, false)[0], ElementsAre(HUGE_VAL, HUGE_VAL, 1, HUGE_VAL));
}

TEST(Graph, BadValuesAreNamed) {
    Terrain terrain(3, 2);
    EXPECT_THAT(refusal([] { Terrain(0, 5).width(); }), HasSubstr("cannot be 0x5"));
    EXPECT_THAT(refusal([&] { terrain.cost({3, 0}); }), HasSubstr("cell (3, 0) is outside the 3x2 terrain"));
    EXPECT_THAT(refusal([&] { terrain.setCost({0, 0}, NAN); }), HasSubstr("costs are positive"));
    EXPECT_THAT(refusal([&] { Search(terrain, 0, 6, Strategy::AStar).run(); }), HasSubstr("there is no node 6"));
    EXPECT_THAT(refusal([&] { Search(terrain, 0, 1, Strategy::AStar).pathTo(-1); }), HasSubstr("there is no node -1"));

    Network network;
    network.addNode({});
    EXPECT_THAT(refusal([&] { network.addNode({NAN, 0}); }), HasSubstr("NaN"));
    EXPECT_THAT(refusal([&] { network.addEdge(0, 1, 1); }), HasSubstr("there is no node 1"));
    EXPECT_THAT(refusal([&] { network.addEdge(0, 0, -1); }), HasSubstr("cannot cost -1"));
}

Terrain readMovingAiMap(const std::string& path) {
    std::ifstream file(path);
    std::string word;
    int height = 0;
    int width = 0;
    file >> word >> word >> word >> height >> word >> width >> word;
    Terrain terrain(width, height);
    char cell = 0;
    for (int node = 0; file >> cell; ++node) {
        if (cell != '.') terrain.setCost(terrain.cellOf(node), Terrain::wall);
    }
    return terrain;
}

TEST(Search, FindsThePublishedMovingAiLengths) {
    const std::filesystem::path data = support::publicData().value_or("");
    if (data.empty()) GTEST_SKIP() << "FULCRUM_PUBLIC_DATA is not set";
    for (const std::string name : {"arena", "den312d", "maze-100-1", "room-100-10", "Berlin_0_256", "AR0012SR"}) {
        const std::string path = data / "movingai" / (name + ".map");
        const Terrain terrain = readMovingAiMap(path);
        const double tolerance = name == "AR0012SR" ? 0.006 : 0.001; // That file has two decimals.
        const int stride = terrain.width() > 100 ? 20 : 4;

        std::ifstream queries(path + ".scen");
        std::string word;
        queries >> word >> word;
        Cell start;
        Cell goal;
        double length = 0;
        int row = 0;
        while (queries >> word >> word >> word >> word >> start.x >> start.y >> goal.x >> goal.y >> length) {
            if (++row % stride != 0) continue;
            Search search(terrain, terrain.nodeAt(start), terrain.nodeAt(goal), Strategy::AStar);
            search.run();
            ASSERT_NEAR(search.costTo(terrain.nodeAt(goal)), length, tolerance) << name << " query " << row;
        }
        EXPECT_GE(row, 160) << name;
    }
}

} // namespace
} // namespace fulcrum::ai
