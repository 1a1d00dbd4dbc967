#include "ai/search.hpp"
#include "core/diagnostic.hpp"

#include <algorithm>
#include <utility>

namespace fulcrum::ai {

Strategy checkedStrategy(Strategy strategy) {
    if (strategy >= Strategy::BreadthFirst && strategy <= Strategy::IterativeDeepening) return strategy;
    throw InputError("there is no such strategy");
}

bool Search::Candidate::operator<(const Candidate& other) const {
    if (priority != other.priority) return priority > other.priority;
    if (cost != other.cost) return cost < other.cost;
    return node > other.node;
}

Search::Search(const Graph& graph, int start, int goal, Strategy strategy)
    : m_graph(graph), m_start(start), m_goal(goal), m_strategy(strategy), m_costs(graph.nodeCount(), HUGE_VAL),
      m_parents(graph.nodeCount(), -1), m_isClosed(graph.nodeCount()) {
    graph.checkNode(start);
    if (goal != noGoal) graph.checkNode(goal);
    if (goal != noGoal) m_bound = graph.lowerBound(start, goal);
    reach(start, -1, 0);
}

void Search::reach(int node, int parent, double cost) {
    const auto estimate = [&] { return m_goal == noGoal ? 0 : m_graph.lowerBound(node, m_goal); };
    if (m_strategy == Strategy::IterativeDeepening) {
        constexpr double rounding = 1e-9;
        if (cost + estimate() > m_bound + rounding) {
            m_nextBound = std::min(m_nextBound, cost + estimate());
            return;
        }
        m_isClosed[node] = false;
    }
    m_costs[node] = cost;
    m_parents[node] = parent;
    const auto arrival = static_cast<double>(++m_arrivals);
    double priority = cost;
    switch (m_strategy) {
    case Strategy::BreadthFirst: priority = arrival; break;
    case Strategy::IterativeDeepening:
    case Strategy::DepthFirst: priority = -arrival; break;
    case Strategy::Greedy: priority = estimate(); break;
    case Strategy::AStar: priority = cost + estimate(); break;
    case Strategy::Dijkstra: break;
    }
    m_frontier.push({priority, cost, node});
}

bool Search::deepen() {
    if (std::isinf(m_nextBound)) return false;
    m_bound = std::exchange(m_nextBound, HUGE_VAL);
    std::ranges::fill(m_costs, HUGE_VAL);
    reach(m_start, -1, 0);
    return true;
}

bool Search::accepts(int node, double cost) const {
    // Without this memory of costs, IDA* would try each of a grid's countless equal paths.
    if (m_strategy == Strategy::IterativeDeepening) return cost < m_costs[node] * (1 - 1e-12);
    // The others never reopen a node: every Graph's lower bound is consistent.
    if (m_isClosed[node]) return false;
    if (m_strategy == Strategy::DepthFirst) return true;
    if (m_strategy == Strategy::Dijkstra || m_strategy == Strategy::AStar) return cost < m_costs[node];
    return std::isinf(m_costs[node]);
}

Search::Status Search::step() {
    if (m_status != Status::Running) return m_status;
    while (!m_frontier.empty() && m_isClosed[m_frontier.top().node]) m_frontier.pop();
    if (m_frontier.empty() && !deepen()) return m_status = Status::Exhausted;

    const int node = m_frontier.top().node;
    m_frontier.pop();
    if (node == m_goal) return m_status = Status::Found;

    m_isClosed[node] = true;
    m_expanded.push_back(node);
    m_graph.edgesFrom(node, m_edges);
    for (const Edge& edge : m_edges) {
        const double cost = m_costs[node] + edge.cost;
        if (accepts(edge.to, cost)) reach(edge.to, node, cost);
    }
    return m_status;
}

Search::Status Search::run() {
    while (m_status == Status::Running) step();
    return m_status;
}

double Search::costTo(int node) const {
    m_graph.checkNode(node);
    return m_costs.at(node);
}

std::vector<int> Search::pathTo(int node) const {
    std::vector<int> path;
    if (std::isinf(costTo(node))) return path;
    for (; node >= 0; node = m_parents[node]) path.push_back(node);
    std::ranges::reverse(path);
    return path;
}

std::vector<double> costsTo(const Graph& graph, int goal) {
    Network reversed;
    for (int node = 0; node < graph.nodeCount(); ++node) reversed.addNode({});
    std::vector<Edge> edges;
    for (int node = 0; node < graph.nodeCount(); ++node) {
        graph.edgesFrom(node, edges);
        for (const Edge& edge : edges) reversed.addEdge(edge.to, node, edge.cost);
    }

    Search search(reversed, goal, Search::noGoal, Strategy::Dijkstra);
    search.run();
    std::vector<double> costs(graph.nodeCount());
    for (int node = 0; node < graph.nodeCount(); ++node) costs[node] = search.costTo(node);
    return costs;
}

} // namespace fulcrum::ai
