#include "ai/terrain_search.hpp"

#include "ai/search.hpp"

#include <algorithm>
#include <bit>
#include <numbers>

namespace fulcrum::ai {
namespace {

using std::numbers::sqrt2;

/// Narrow enough that a cell is seldom expanded before its cost is final, and so again.
constexpr double bucketsPerStep = 16;
constexpr double mostBuckets = 1 << 14;
/// Equal paths differ by rounding, which must not count as an improvement.
constexpr double improvement = 1 - 1e-13;

} // namespace

TerrainSearch::TerrainSearch(Terrain terrain)
    : m_terrain(std::move(terrain)), m_ways(m_terrain.nodeCount()), m_costs(m_terrain.nodeCount(), HUGE_VAL),
      m_arrivals(m_terrain.nodeCount()) {
    double dearest = 0;
    for (int node = 0; node < m_terrain.nodeCount(); ++node) {
        const Cell cell = m_terrain.cellOf(node);
        m_entryCosts.push_back(m_terrain.cost(cell));
        if (!m_terrain.isOpen(cell)) continue;
        m_leastCost = std::min(m_leastCost, m_entryCosts.back());
        dearest = std::max(dearest, m_entryCosts.back());
        for (std::size_t way = 0; way < Terrain::steps.size(); ++way)
            m_ways[node] |= (m_terrain.allows(cell, Terrain::steps[way]) ? 1U : 0U) << way;
    }
    // One step raises an estimate by at most its own cost, and as much of the least again.
    const double span = sqrt2 * (dearest / m_leastCost + 1) * bucketsPerStep + 3;
    if (span <= mostBuckets) m_buckets.resize(std::bit_ceil(static_cast<std::size_t>(span)));
}

void TerrainSearch::searchInBuckets(Cell start, Cell goal) {
    const int width = m_terrain.width();
    const int goalNode = m_terrain.nodeAt(goal);
    const auto estimate = [&, least = m_leastCost](int x, int y) {
        const int across = std::abs(x - goal.x);
        const int down = std::abs(y - goal.y);
        return least * (std::max(across, down) + (sqrt2 - 1) * std::min(across, down));
    };
    const double lowest = estimate(start.x, start.y);
    const double perBucket = bucketsPerStep / m_leastCost;
    const std::size_t ringMask = m_buckets.size() - 1;
    double* const costs = m_costs.data();
    std::size_t waiting = 0;
    std::int64_t current = 0;
    const auto reach = [&](int node, int x, int y, double cost) {
        if (std::isinf(costs[node])) m_reached.push_back(node);
        costs[node] = cost;
        const auto bucket =
            std::max(current, static_cast<std::int64_t>((cost + estimate(x, y) - lowest) * perBucket + 0.5));
        m_buckets[bucket & ringMask].push_back(
            {cost, node, static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)});
        ++waiting;
    };

    reach(m_terrain.nodeAt(start), start.x, start.y, 0);
    // The order within a bucket is loose, so the search ends only when the goal's own is empty.
    for (; waiting > 0 && lowest + (static_cast<double>(current) - 0.5) / perBucket <= costs[goalNode]; ++current) {
        for (std::vector<Entry>& bucket = m_buckets[current & ringMask]; !bucket.empty();) {
            const Entry entry = bucket.back();
            bucket.pop_back();
            --waiting;
            if (entry.cost != costs[entry.node]) continue;
            if (entry.cost + estimate(entry.x, entry.y) >= costs[goalNode] * improvement) continue;
            ++m_expansions;
            for (unsigned ways = m_ways[entry.node]; ways != 0; ways &= ways - 1) {
                const int way = std::countr_zero(ways);
                const Cell step = Terrain::steps[way];
                const int node = entry.node + step.y * width + step.x;
                const double cost = entry.cost + m_entryCosts[node] * Terrain::stepLengths[way];
                if (cost >= costs[node] * improvement) continue;
                m_arrivals[node] = static_cast<std::uint8_t>(way);
                reach(node, entry.x + step.x, entry.y + step.y, cost);
            }
        }
    }
    m_cost = costs[goalNode];
    for (std::vector<Entry>& bucket : m_buckets) bucket.clear();
    for (const int node : m_reached) costs[node] = HUGE_VAL;
    m_reached.clear();
}

std::vector<Cell> TerrainSearch::findPath(Cell start, Cell goal) {
    const int startNode = m_terrain.nodeAt(start);
    const int goalNode = m_terrain.nodeAt(goal);
    std::vector<Cell> path;
    m_cost = HUGE_VAL;
    m_expansions = 0;
    if (!m_terrain.isOpen(start) || !m_terrain.isOpen(goal)) return path;
    if (m_buckets.empty()) {
        Search search(m_terrain, startNode, goalNode, Strategy::AStar);
        search.run();
        m_cost = search.costTo(goalNode);
        m_expansions = search.expanded().size();
        for (const int node : search.pathTo(goalNode)) path.push_back(m_terrain.cellOf(node));
        return path;
    }
    searchInBuckets(start, goal);
    if (std::isinf(m_cost)) return path;
    for (path.push_back(goal); path.back() != start;) {
        const Cell step = Terrain::steps[m_arrivals[path.back().y * m_terrain.width() + path.back().x]];
        path.push_back({path.back().x - step.x, path.back().y - step.y});
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace fulcrum::ai
