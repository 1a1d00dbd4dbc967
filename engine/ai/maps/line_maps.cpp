#include "ai/maps/line_maps.hpp"

namespace fulcrum::ai {

Place LineMap::nearestOpen(Place place) const {
    return {isOpen(place) ? place.point : m_walls->nearest(place.point)};
}

double LineMap::directCost(Place start, Place goal) const {
    return m_walls->isClearFromOpen(start.point, goal.point) ? distance(start.point, goal.point) : HUGE_VAL;
}

Route LineMap::smoothRouteThrough(Place start, const std::vector<int>& nodes, Place goal) const {
    return pulledTaut(routeThrough(start, nodes, goal),
                      [&](Place from, Place to) { return m_walls->isClearFromOpen(from.point, to.point); });
}

Roadmap::Roadmap(std::shared_ptr<const Walls> walls, Network network)
    : LineMap(std::move(walls)), m_network(std::move(network)) {
    m_leastCostPerMetre = std::fmin(1, m_network.leastCostPerMetre());
}

void Roadmap::edgesFrom(int node, std::vector<Edge>& edges) const {
    m_network.edgesFrom(node, edges);
    m_work += edges.size();
}

std::vector<Edge> Roadmap::entrances(Place start) const {
    std::vector<Edge> nearest;
    m_work += nodeCount();
    for (int node = 0; node < nodeCount(); ++node) {
        const Vec2 point = m_network.position(node);
        const double gap = distance(start.point, point);
        if ((nearest.empty() || gap < nearest.front().cost) && walls()->isClearFromOpen(start.point, point))
            nearest = {{node, gap}};
    }
    return nearest;
}

Network waypointNetwork(const Walls& walls, const std::vector<Vec2>& points, double reach) {
    Network network;
    for (const Vec2 point : points) {
        const int node = network.addNode(point);
        for (int other = walls.isOpen(point) ? 0 : node; other < node; ++other) {
            if (distance(point, points[other]) <= reach && walls.isClearFromOpen(point, points[other]))
                network.join(node, other);
        }
    }
    return network;
}

VisibilityMap::VisibilityMap(std::shared_ptr<const Walls> walls) : LineMap(std::move(walls)) {
    for (const Walls::Corner& corner : this->walls()->corners()) {
        if (corner.jutsOut()) m_corners.push_back(corner);
    }
    m_lines.resize(m_corners.size());
}

std::vector<Edge> VisibilityMap::linesFrom(Vec2 point, const Walls::Corner* corner) const {
    std::vector<Edge> lines;
    m_work += m_corners.size();
    for (int node = 0; node < nodeCount(); ++node) {
        const Walls::Corner& other = m_corners[node];
        const Vec2 way = other.point - point;
        if (&other == corner || !other.isGrazedBy(way) || (corner && !corner->isGrazedBy(way))) continue;
        if (!other.opensTo(-way) || (corner && !corner->opensTo(way))) continue;
        if (walls()->isClearFromOpen(point, other.point)) lines.push_back({node, way.length()});
    }
    return lines;
}

void VisibilityMap::edgesFrom(int node, std::vector<Edge>& edges) const {
    if (!m_lines[node]) m_lines[node] = linesFrom(m_corners[node].point, &m_corners[node]);
    edges = *m_lines[node];
    m_work += edges.size();
}

std::vector<Edge> VisibilityMap::entrances(Place start) const {
    return linesFrom(start.point, nullptr);
}

} // namespace fulcrum::ai
