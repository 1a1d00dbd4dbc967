#pragma once

#include "ai/terrain.hpp"

#include <cstdint>

namespace fulcrum::ai {

/// A* for many questions about one terrain, when only the answers matter. It finds paths as cheap as Search's, but
/// keeps its tables between questions, and queues cells in buckets of nearly equal estimates instead of sorting them.
class TerrainSearch {
public:
    explicit TerrainSearch(Terrain terrain);

    /// With both ends; empty if either is a wall or there is no way. Throws InputError for a cell that is outside.
    std::vector<Cell> findPath(Cell start, Cell goal);
    /// These are of the latest path. The cost of none is infinite.
    double cost() const { return m_cost; }
    std::size_t expansions() const { return m_expansions; }

private:
    struct Entry {
        double cost;
        int node;
        std::int16_t x;
        std::int16_t y;
    };

    void searchInBuckets(Cell start, Cell goal);

    Terrain m_terrain;
    std::vector<double> m_entryCosts;
    std::vector<std::uint8_t> m_ways; ///< For each cell, a bit for each step that it allows.
    double m_leastCost = HUGE_VAL;
    std::vector<std::vector<Entry>> m_buckets; ///< A ring; empty if the costs are too far apart for one.
    std::vector<double> m_costs;
    std::vector<std::uint8_t> m_arrivals; ///< The step that led to each cell.
    std::vector<int> m_reached;
    double m_cost = HUGE_VAL;
    std::size_t m_expansions = 0;
};

} // namespace fulcrum::ai
