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
    /// A cell that has been reached at some cost, and waits in a bucket.
    struct Entry {
        double cost;
        int next; ///< The one before it in its bucket.
        int node;
        std::int16_t x;
        std::int16_t y;
        std::uint8_t ways; ///< The steps from it that are worth trying.
    };

    void searchInBuckets(Cell start, Cell goal);

    Terrain m_terrain;
    std::vector<double> m_entryCosts;
    std::vector<std::uint8_t> m_ways; ///< For each cell, a bit for each step that it allows.
    double m_leastCost = HUGE_VAL;
    bool m_isUniform = true;
    std::vector<Entry> m_entries;
    std::vector<int> m_buckets; ///< A ring of each one's latest entry; empty if the costs are too far apart for one.
    std::vector<std::uint64_t> m_isInUse; ///< A bit for each bucket.
    std::vector<double> m_costs;
    std::vector<std::uint8_t> m_arrivals; ///< The step that led to each cell.
    double m_cost = HUGE_VAL;
    std::size_t m_expansions = 0;
};

} // namespace fulcrum::ai
