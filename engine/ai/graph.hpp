#pragma once

#include "core/vec2.hpp"

#include <vector>

namespace fulcrum::ai {

/// A one-way step to the node `to`. Its cost is finite and not negative.
struct Edge {
    int to = 0;
    double cost = 0;
};

/// What a search needs of any map. Nodes are numbered from 0.
class Graph {
public:
    virtual ~Graph() = default;

    virtual int nodeCount() const = 0;
    /// Replaces the contents of `edges`, so that a search can reuse one buffer.
    virtual void edgesFrom(int node, std::vector<Edge>& edges) const = 0;
    /// Never more than the cost of the cheapest path.
    virtual double lowerBound(int from, int to) const = 0;

    /// Throws InputError unless `node` is one of the graph's.
    void checkNode(int node) const;
};

/// A graph that lists its edges.
class Network final : public Graph {
public:
    int addNode(Vec2 position);
    /// Throws InputError for an unknown node, or a cost that is negative or not finite.
    void addEdge(int from, int to, double cost);
    /// Both ways, at the cost of the distance.
    void join(int a, int b);
    Vec2 position(int node) const;
    std::size_t edgeCount() const { return m_edgeCount; }
    /// Infinite until an edge joins two places.
    double leastCostPerMetre() const { return m_leastCostPerMetre; }

    int nodeCount() const override { return static_cast<int>(m_positions.size()); }
    void edgesFrom(int node, std::vector<Edge>& edges) const override { edges = m_edges[node]; }
    double lowerBound(int from, int to) const override;

private:
    std::vector<Vec2> m_positions;
    std::vector<std::vector<Edge>> m_edges;
    double m_leastCostPerMetre = HUGE_VAL;
    std::size_t m_edgeCount = 0;
};

} // namespace fulcrum::ai
