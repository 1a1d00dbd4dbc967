#pragma once

#include "ai/maps/map.hpp"
#include "ai/maps/walls.hpp"

#include <memory>

namespace fulcrum::ai {

/// A map of points and the lines between them, among walls.
class LineMap : public Map {
public:
    const std::shared_ptr<const Walls>& walls() const { return m_walls; }

    bool isOpen(Place place) const override { return m_walls->isOpen(place.point); }
    Place nearestOpen(Place place) const override;
    double directCost(Place start, Place goal) const override;
    Route smoothRouteThrough(Place start, const std::vector<int>& nodes, Place goal) const override;
    std::size_t takeWork() const override { return Map::takeWork() + m_walls->takeWork(); }

protected:
    explicit LineMap(std::shared_ptr<const Walls> walls) : m_walls(std::move(walls)) {}

private:
    std::shared_ptr<const Walls> m_walls;
};

/// A network that one joins and leaves at the nearest node in sight.
class Roadmap final : public LineMap {
public:
    Roadmap(std::shared_ptr<const Walls> walls, Network network);

    int nodeCount() const override { return m_network.nodeCount(); }
    void edgesFrom(int node, std::vector<Edge>& edges) const override;
    Place place(int node) const override { return {m_network.position(node)}; }
    std::vector<Edge> entrances(Place start) const override;

private:
    Network m_network;
};

/// Joins each two points that see each other and are within `reach`.
Network waypointNetwork(const Walls& walls, const std::vector<Vec2>& points, double reach);

/// The corners that jut out, and the lines between them that graze both ends: all that a shortest path can use.
/// A corner's lines are found when they are first asked for, and kept.
class VisibilityMap final : public LineMap {
public:
    explicit VisibilityMap(std::shared_ptr<const Walls> walls);

    int nodeCount() const override { return static_cast<int>(m_corners.size()); }
    void edgesFrom(int node, std::vector<Edge>& edges) const override;
    Place place(int node) const override { return {m_corners[node].point}; }
    std::vector<Edge> entrances(Place start) const override;

private:
    /// `corner` is the one at that point, if any.
    std::vector<Edge> linesFrom(Vec2 point, const Walls::Corner* corner) const;

    std::vector<Walls::Corner> m_corners;
    mutable std::vector<std::optional<std::vector<Edge>>> m_lines;
};

} // namespace fulcrum::ai
