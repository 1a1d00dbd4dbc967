#pragma once

#include "core/random.hpp"
#include "core/vec2.hpp"

#include <span>
#include <vector>

namespace fulcrum::ai {

/// The square of cells round one, without that cell.
struct Neighborhood {
    int radius = 1;
    bool wraps = true;

    /// Each cell once, even when the square meets itself round a small torus.
    std::vector<Cell> around(Cell center, Cell size) const;
};

/// Schelling's model, on somebody else's cells: row by row, 0 where nobody lives and else the resident's kind.
class Town {
public:
    struct Neighbors {
        int alike = 0;
        int all = 0;
    };

    Town(std::span<int> cells, Cell size, Neighborhood neighborhood)
        : m_cells(cells), m_size(size), m_neighborhood(neighborhood) {}

    Neighbors neighborsOf(Cell home) const;
    /// At least `wanted` of the neighbours are alike, or there are none. An empty cell is happy.
    bool isHappy(Cell home, double wanted) const;
    /// In order of rows.
    std::vector<Cell> unhappy(double wanted) const;
    /// The share of all pairs of neighbours that are alike; 1 if there is no pair.
    double similarity() const;
    /// Moves each who is unhappy at the start, in random order, to a random empty cell. Returns how many moved.
    int moveUnhappy(double wanted, Random& random);

private:
    int& at(Cell cell) const { return m_cells[cell.y * m_size.x + cell.x]; }
    std::vector<Cell> allCells() const;

    std::span<int> m_cells;
    Cell m_size;
    Neighborhood m_neighborhood;
};

} // namespace fulcrum::ai
