// A* on the Moving AI maps, against Boost.Graph's.

#include "bench.hpp"

#include "ai/search.hpp"
#include "ai/terrain_search.hpp"
#include "core/disk.hpp"
#include "mission/grid_map.hpp"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <fmt/core.h>

#include <cstdlib>

namespace fulcrum::bench {
namespace {

/// Boost at its best: the compact kind of graph, built beforehand, and tables that are allocated once.
class BoostSearch {
public:
    explicit BoostSearch(const ai::Terrain& terrain)
        : m_terrain(terrain), m_parents(terrain.nodeCount()), m_costs(terrain.nodeCount()),
          m_ranks(terrain.nodeCount()), m_colors(terrain.nodeCount()) {
        std::vector<std::pair<int, int>> ends;
        std::vector<Step> steps;
        std::vector<ai::Edge> edges;
        for (int node = 0; node < terrain.nodeCount(); ++node) {
            terrain.edgesFrom(node, edges);
            for (const ai::Edge& edge : edges) {
                ends.emplace_back(node, edge.to);
                steps.push_back({edge.cost});
            }
        }
        m_graph = Graph(boost::edges_are_sorted, ends.begin(), ends.end(), steps.begin(), terrain.nodeCount());
    }

    double costOf(Cell start, Cell goal) {
        const unsigned target = m_terrain.nodeAt(goal);
        const auto estimate = [&](unsigned node) { return m_terrain.lowerBound(node, target); };
        try {
            boost::astar_search(m_graph, m_terrain.nodeAt(start), estimate,
                                boost::weight_map(boost::get(&Step::cost, m_graph))
                                    .predecessor_map(m_parents.data())
                                    .distance_map(m_costs.data())
                                    .rank_map(m_ranks.data())
                                    .color_map(m_colors.data())
                                    .visitor(StopAt{{}, target}));
        } catch (const Arrival&) {
            return m_costs[target];
        }
        return HUGE_VAL;
    }

private:
    struct Step {
        double cost;
    };
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step, boost::no_property,
                                                     unsigned, unsigned>;

    /// Throwing is how Boost's manual ends a search.
    struct Arrival {};
    struct StopAt : boost::default_astar_visitor {
        void examine_vertex(unsigned node, const Graph& /*graph*/) const { // NOLINT(readability-identifier-naming)
            if (node == goal) throw Arrival();
        }

        unsigned goal;
    };

    const ai::Terrain& m_terrain;
    Graph m_graph;
    std::vector<unsigned> m_parents;
    std::vector<double> m_costs;
    std::vector<double> m_ranks;
    std::vector<boost::default_color_type> m_colors;
};

/// Throws unless each answer is the published one.
double timeQueries(const std::vector<mission::GridQuery>& queries, const std::function<double(Cell, Cell)>& costOf) {
    constexpr double rounding = 0.006; // One file has two decimals.
    return millisecondsOf([&] {
        for (const mission::GridQuery& query : queries) {
            if (std::abs(costOf(query.start, query.goal) - query.length) > rounding)
                throw std::logic_error("a wrong length");
        }
    });
}

} // namespace

void gridSearch() {
    constexpr double target = 3;
    const char* data = std::getenv("FULCRUM_PUBLIC_DATA");
    if (!data) return fmt::print("Grid A* is skipped: FULCRUM_PUBLIC_DATA must name a folder with movingai/ in it\n");
    const std::filesystem::path folder = std::filesystem::path(data) / "movingai";
    fmt::print("Grid A*, as a multiple of the speed of Boost.Graph's astar_search (target {:g}x)\n", target);
    double ourTotal = 0;
    double peerTotal = 0;
    for (const std::string& name : listFiles(folder)) {
        if (!name.ends_with(".map")) continue;
        const mission::GridMap map = mission::parseGridMap(readText(folder / name), name);
        const auto queries =
            mission::parseGridQueries(readText(folder / (name + ".scen")), name, map.width, map.height);
        const ai::Terrain terrain(map.width, map.height, map.isOpen);
        BoostSearch peer(terrain);
        ai::TerrainSearch pathfinder(terrain);
        std::vector<double> peerTimes;
        std::vector<double> ourTimes;
        std::vector<double> steppedTimes;
        for (int round = 0; round < 3; ++round) {
            peerTimes.push_back(timeQueries(queries, [&](Cell start, Cell goal) { return peer.costOf(start, goal); }));
            ourTimes.push_back(timeQueries(queries, [&](Cell start, Cell goal) {
                pathfinder.findPath(start, goal);
                return pathfinder.cost();
            }));
            steppedTimes.push_back(timeQueries(queries, [&](Cell start, Cell goal) {
                ai::Search search(terrain, terrain.nodeAt(start), terrain.nodeAt(goal), ai::Strategy::AStar);
                search.run();
                return search.costTo(terrain.nodeAt(goal));
            }));
        }
        const double ratio = median(peerTimes) / median(ourTimes);
        fmt::print("  {:<18} {:7.1f} ms against {:7.1f} ms: {:.2f}x{}; the steppable Search: {:.2f}x\n", name,
                   median(ourTimes), median(peerTimes), ratio, ratio >= target ? "" : " (MISSED)",
                   median(peerTimes) / median(steppedTimes));
        ourTotal += median(ourTimes);
        peerTotal += median(peerTimes);
    }
    fmt::print("  All together: {:.2f}x\n", peerTotal / ourTotal);
}

} // namespace fulcrum::bench
