#pragma once

#include "ai/graph.hpp"

#include <array>
#include <numbers>

namespace fulcrum::ai {

/// A square grid as a graph; cell (x, y) is node y * width + x.
///
/// A step goes to one of eight neighbours and costs its length (1 or sqrt 2) times the cost of the cell entered.
/// A diagonal step needs both cells beside it open.
class Terrain final : public Graph {
public:
    static constexpr double wall = HUGE_VAL;
    static constexpr std::array<Cell, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    static constexpr std::array<double, 8> stepLengths{
        1, 1, 1, 1, std::numbers::sqrt2, std::numbers::sqrt2, std::numbers::sqrt2, std::numbers::sqrt2};

    /// Every cell starts open, at cost 1. Throws InputError for a size that is not positive or is absurd.
    Terrain(int width, int height);
    /// With walls where `isOpen`, which runs row by row, is false.
    Terrain(int width, int height, const std::vector<bool>& isOpen);

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool isInside(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < m_width && cell.y < m_height; }
    /// False outside the grid.
    bool isOpen(Cell cell) const { return isInside(cell) && m_costs[indexOf(cell)] != wall; }

    /// Whether one of the steps can be taken from an open cell.
    bool allows(Cell from, Cell step) const {
        const Cell to{from.x + step.x, from.y + step.y};
        return isOpen(to) && (step.x == 0 || step.y == 0 || (isOpen({to.x, from.y}) && isOpen({from.x, to.y})));
    }

    /// These throw InputError outside the grid.
    int nodeAt(Cell cell) const;
    Cell cellOf(int node) const;
    double cost(Cell cell) const { return m_costs[nodeAt(cell)]; }
    /// `cost` is positive, or `wall`.
    void setCost(Cell cell, double cost);

    int nodeCount() const override { return m_width * m_height; }
    void edgesFrom(int node, std::vector<Edge>& edges) const override;
    double lowerBound(int from, int to) const override;

private:
    int indexOf(Cell cell) const { return cell.y * m_width + cell.x; }

    int m_width;
    int m_height;
    std::vector<double> m_costs;
    double m_leastCost = 1; ///< Of any cell ever, so it stays a lower bound when cells change.
};

} // namespace fulcrum::ai
