#include "ai/maps/route_search.hpp"

#include "core/diagnostic.hpp"

namespace fulcrum::ai {

RouteSearch::RouteSearch(const Map& map, Place start, Place goal, Strategy strategy)
    : m_map(map), m_revision(map.revision()), m_start(start), m_goal(goal), m_startNode(map.nodeCount()) {
    if (!map.isOpen(goal)) m_outcome = Outcome::GoalBlocked;
    if (!map.isOpen(start)) m_outcome = Outcome::StartBlocked;
    if (m_outcome != Outcome::Searching) return;
    // On a map with floors, the ends drop to theirs, or the estimate could be too high.
    m_start = map.nearestOpen(start);
    m_goal = map.nearestOpen(goal);
    m_exitCosts.assign(m_startNode + 1, HUGE_VAL);
    for (const Edge& exit : map.exits(m_goal)) m_exitCosts[exit.to] = exit.cost;
    m_exitCosts[m_startNode] = map.directCost(m_start, m_goal);
    m_search.emplace(static_cast<const Graph&>(*this), m_startNode, goalNode(), strategy);
}

void RouteSearch::edgesFrom(int node, std::vector<Edge>& edges) const {
    if (node == m_startNode) {
        edges = m_map.entrances(m_start);
    } else {
        m_map.edgesFrom(node, edges);
    }
    if (std::isfinite(m_exitCosts[node])) edges.push_back({goalNode(), m_exitCosts[node]});
}

double RouteSearch::lowerBound(int from, int /*to*/) const {
    if (from == goalNode()) return 0;
    return m_map.leastCostPerMetre() * distanceBetween(from == m_startNode ? m_start : m_map.place(from), m_goal);
}

void RouteSearch::checkUnchanged() const {
    if (m_map.revision() != m_revision)
        throw InputError("the map has changed since this search began", "start another");
}

bool RouteSearch::step() {
    if (m_outcome != Outcome::Searching) return false;
    checkUnchanged();
    const Search::Status status = m_search->step();
    if (status == Search::Status::Found) m_outcome = Outcome::Found;
    if (status == Search::Status::Exhausted) m_outcome = Outcome::Unreachable;
    return m_outcome == Outcome::Searching;
}

std::vector<int> RouteSearch::withoutEnds(std::vector<int> nodes) const {
    std::erase_if(nodes, [&](int node) { return node >= m_startNode; });
    return nodes;
}

std::vector<int> RouteSearch::expanded() const {
    return m_search ? withoutEnds(m_search->expanded()) : std::vector<int>{};
}

std::vector<int> RouteSearch::nodes() const {
    return m_outcome == Outcome::Found ? withoutEnds(m_search->pathTo(goalNode())) : std::vector<int>{};
}

double RouteSearch::cost() const {
    return m_outcome == Outcome::Found ? m_search->costTo(goalNode()) : HUGE_VAL;
}

Route RouteSearch::route(bool isSmoothed) const {
    if (m_outcome != Outcome::Found) return {};
    checkUnchanged();
    return isSmoothed ? m_map.smoothRouteThrough(m_start, nodes(), m_goal)
                      : m_map.routeThrough(m_start, nodes(), m_goal);
}

} // namespace fulcrum::ai
