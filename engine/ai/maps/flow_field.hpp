#pragma once

#include "ai/maps/tiling.hpp"

#include <memory>
#include <queue>

namespace fulcrum::ai {

/// The cost from every square of a grid to the nearest goal, by fast marching: Dijkstra's order, but a front that is
/// round, so that the way down it is not held to eight directions.
class FlowField {
public:
    /// Not yet begun. A goal in a wall or off the grid is left out. Throws InputError unless the cells are squares.
    FlowField(std::shared_ptr<const Tiling> grid, std::vector<Vec2> goals);

    /// Settles one more square, and returns it; noCell once none is left.
    int step();
    const Tiling& grid() const { return *m_grid; }
    /// Infinite until it is settled.
    double costOf(int square) const {
        return square != Map::noCell && m_isSettled[square] ? m_costs[square] : HUGE_VAL;
    }
    /// Of length 1; zero on a goal, and where no way is known. From the rim of a wall it leads out.
    Vec2 directionAt(Vec2 point) const;

private:
    void offer(int square, double cost);
    Vec2 downhillFrom(int square) const;

    std::shared_ptr<const Tiling> m_grid;
    std::vector<Vec2> m_goals;
    std::vector<int> m_goalIn; ///< By square; -1 for none.
    std::vector<double> m_costs;
    std::vector<bool> m_isSettled;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> m_front;
};

/// Throws InputError unless its cells are squares.
void requireSquares(const Tiling& grid);

} // namespace fulcrum::ai
