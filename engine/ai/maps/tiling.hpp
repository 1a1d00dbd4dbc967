#pragma once

#include "ai/maps/map.hpp"
#include "ai/maps/walls.hpp"

#include <array>

namespace fulcrum::ai {

/// A grid of equal cells over a rectangle, numbered row by row from the bottom left. Each is a node.
///
/// A step costs its length times the cost of the cell entered. Squares also step diagonally, past two open cells.
class Tiling final : public Map {
public:
    enum class Shape : int { Squares, Hexagons, Triangles };

    static constexpr double mostCells = 1'000'000;

    /// All open, at cost 1. `side` is the length of a cell's edges. Throws InputError for too many cells.
    Tiling(Shape shape, const Bounds& room, double side);

    Shape shape() const { return m_shape; }
    Cell size() const { return m_size; }
    double side() const { return m_side; }
    Vec2 low() const { return m_low; }

    double cost(int index) const { return m_costs[index]; }
    /// These throw InputError for a cost that is not positive.
    void setCost(int index, double cost);
    /// Sets it for the cells whose centres are in the polygon.
    void paint(const Polygon& polygon, double cost);
    /// Blocks each cell that is not wholly open ground.
    void block(const Walls& walls);

    /// The cells across its edges, counter-clockwise; noCell at the rim and past the last edge.
    const std::array<int, 6>& neighbors(int index) const { return m_neighbors[index]; }
    bool isOpenCell(int index) const { return index != noCell && std::isfinite(m_costs[index]); }

    int nodeCount() const override { return m_size.x * m_size.y; }
    void edgesFrom(int node, std::vector<Edge>& edges) const override;
    Place place(int node) const override { return {centerOf({node % m_size.x, node / m_size.x})}; }
    bool isOpen(Place place) const override { return isOpenCell(cellAt(place)); }
    Place nearestOpen(Place place) const override;
    std::vector<Edge> entrances(Place start) const override;
    double directCost(Place start, Place goal) const override;
    Route smoothRouteThrough(Place start, const std::vector<int>& nodes, Place goal) const override;
    int cellCount() const override { return nodeCount(); }
    Patch cell(int index) const override { return {outlineOf(index), 0, 0, m_costs[index]}; }
    int cellAt(Place place) const override;

private:
    Vec2 centerOf(Cell cell) const;
    Polygon outlineOf(int index) const;

    Shape m_shape;
    Vec2 m_low;
    double m_side;
    Vec2 m_pitch; ///< From one column, and one row, to the next.
    Cell m_size;
    std::vector<double> m_costs;
    std::vector<std::array<int, 6>> m_neighbors;
};

} // namespace fulcrum::ai
