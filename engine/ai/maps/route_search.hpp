#pragma once

#include "ai/maps/map.hpp"
#include "ai/search.hpp"

#include <optional>

namespace fulcrum::ai {

/// A search between two places of any map, a node at a time. The map must outlive it.
class RouteSearch final : Graph {
public:
    enum class Outcome : int { Searching, Found, StartBlocked, GoalBlocked, Unreachable };

    RouteSearch(const Map& map, Place start, Place goal, Strategy strategy);
    RouteSearch(const RouteSearch&) = delete;

    /// False once it is over. This and route throw InputError if the map has changed.
    bool step();
    Outcome outcome() const { return m_outcome; }
    /// The map's nodes whose edges have been read, in order.
    std::vector<int> expanded() const;
    /// The map's nodes on the way; none unless it is found.
    std::vector<int> nodes() const;
    /// Infinite unless it is found.
    double cost() const;
    Route route(bool isSmoothed) const;

private:
    // The map's graph, and then the two ends.
    int nodeCount() const override { return m_startNode + 2; }
    void edgesFrom(int node, std::vector<Edge>& edges) const override;
    double lowerBound(int from, int to) const override;

    int goalNode() const { return m_startNode + 1; }
    std::vector<int> withoutEnds(std::vector<int> nodes) const;
    void checkUnchanged() const;

    const Map& m_map;
    int m_revision;
    Place m_start;
    Place m_goal;
    int m_startNode;
    std::vector<double> m_exitCosts; ///< By node, the start's included.
    std::optional<Search> m_search;
    Outcome m_outcome = Outcome::Searching;
};

} // namespace fulcrum::ai
