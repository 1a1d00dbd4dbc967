#pragma once

#include "ai/graph.hpp"

#include <cstdint>
#include <queue>

namespace fulcrum::ai {

/// Which node of the frontier comes next.
enum class Strategy : int { BreadthFirst, DepthFirst, Dijkstra, Greedy, AStar, IterativeDeepening };

/// Throws InputError for a number that is none of them.
Strategy checkedStrategy(Strategy strategy);

/// One search, which can be run a node at a time. The graph must outlive it and keep its nodes.
class Search {
public:
    static constexpr int noGoal = -1;

    enum class Status : std::uint8_t { Running, Found, Exhausted };

    /// With `noGoal` it reaches all that it can. Throws InputError for an unknown node.
    Search(const Graph& graph, int start, int goal, Strategy strategy);

    /// Expands one node, or finds that the search is over.
    Status step();
    Status run();
    Status status() const { return m_status; }

    /// The nodes whose edges have been read, in order.
    const std::vector<int>& expanded() const { return m_expanded; }
    /// Of the best path known so far; infinite when there is none. Throws InputError for an unknown node.
    double costTo(int node) const;
    /// That path, from the start to `node`; empty when there is none.
    std::vector<int> pathTo(int node) const;

private:
    struct Candidate {
        double priority;
        double cost;
        int node;

        /// The top of the queue has the lowest priority; of equals, the one farthest along.
        bool operator<(const Candidate& other) const;
    };

    void reach(int node, int parent, double cost);
    bool accepts(int node, double cost) const;
    /// Starts IDA* again with the next bound. False if nothing was past the last one.
    bool deepen();

    const Graph& m_graph;
    int m_start;
    int m_goal;
    Strategy m_strategy;
    Status m_status = Status::Running;
    std::vector<double> m_costs;
    std::vector<int> m_parents;
    std::vector<bool> m_isClosed;
    std::priority_queue<Candidate> m_frontier;
    std::int64_t m_arrivals = 0;
    double m_bound = 0; ///< IDA* goes no farther than this cost plus estimate.
    double m_nextBound = HUGE_VAL;
    std::vector<int> m_expanded;
    std::vector<Edge> m_edges;
};

/// The cost of the cheapest path from every node to `goal`; infinite where there is none.
std::vector<double> costsTo(const Graph& graph, int goal);

} // namespace fulcrum::ai
