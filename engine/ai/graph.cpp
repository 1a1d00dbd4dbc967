#include "ai/graph.hpp"

#include "core/diagnostic.hpp"

#include <fmt/core.h>

namespace fulcrum::ai {

void Graph::checkNode(int node) const {
    if (node >= 0 && node < nodeCount()) return;
    throw InputError(fmt::format("there is no node {}: the graph has {}, numbered from 0", node, nodeCount()));
}

int Network::addNode(Vec2 position) {
    if (!position.isFinite()) throw InputError("a node's position is NaN or infinite");
    m_positions.push_back(position);
    m_edges.emplace_back();
    return nodeCount() - 1;
}

void Network::addEdge(int from, int to, double cost) {
    const double span = distance(position(from), position(to));
    if (!std::isfinite(cost) || cost < 0) {
        throw InputError(fmt::format("an edge cannot cost {}: costs are finite and not negative", cost));
    }
    m_edges[from].push_back({to, cost});
    ++m_edgeCount;
    if (span > 0) m_leastCostPerMetre = std::fmin(m_leastCostPerMetre, cost / span);
}

void Network::join(int a, int b) {
    addEdge(a, b, distance(position(a), position(b)));
    addEdge(b, a, distance(position(a), position(b)));
}

Vec2 Network::position(int node) const {
    checkNode(node);
    return m_positions[node];
}

double Network::lowerBound(int from, int to) const {
    if (std::isinf(m_leastCostPerMetre)) return 0;
    return m_leastCostPerMetre * distance(m_positions[from], m_positions[to]);
}

} // namespace fulcrum::ai
