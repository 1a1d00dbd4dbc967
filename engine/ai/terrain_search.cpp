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
constexpr int noEntry = -1;
constexpr std::size_t wordBits = 64;

/// By the steps that a cell allows and the one taken: the next steps that do not end where that cell could have gone at
/// once, which on uniform ground is never dearer.
constexpr auto worthTrying = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (std::size_t taken = 0; taken < 8; ++taken) {
        for (std::size_t next = 0; next < 8; ++next) {
            const Cell both{Terrain::steps[taken].x + Terrain::steps[next].x,
                            Terrain::steps[taken].y + Terrain::steps[next].y};
            const auto direct = std::ranges::find(Terrain::steps, both) - Terrain::steps.begin();
            for (unsigned allowed = 0; allowed < table.size(); ++allowed) {
                if (both != Cell{} && (allowed >> direct & 1U) == 0) table[allowed][taken] |= 1U << next;
            }
        }
    }
    return table;
}();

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
    const bool staysFinite = m_leastCost > 1e-100 && dearest < 1e100; // Or a bucket's number could be NaN.
    if (span <= mostBuckets && staysFinite)
        m_buckets.resize(std::bit_ceil(std::max(wordBits, static_cast<std::size_t>(span))));
    m_isInUse.resize(m_buckets.size() / wordBits);
    m_isUniform = dearest == m_leastCost;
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
    const unsigned dominates = m_isUniform ? 0xFF : 0;
    double* const costs = m_costs.data();
    int* const buckets = m_buckets.data();
    std::size_t waiting = 0;
    std::int64_t current = 0;
    const auto reach = [&](int node, int x, int y, double cost, std::uint8_t ways) {
        costs[node] = cost;
        // Half a bucket up, so that rounding cannot part the many that equal the lowest estimate.
        const double place = (cost + estimate(x, y) - lowest) * perBucket + 0.5;
        const std::size_t bucket = std::max(current, static_cast<std::int64_t>(place)) & ringMask;
        m_entries.push_back(
            {cost, buckets[bucket], node, static_cast<std::int16_t>(x), static_cast<std::int16_t>(y), ways});
        buckets[bucket] = static_cast<int>(m_entries.size() - 1);
        m_isInUse[bucket / wordBits] |= std::uint64_t{1} << bucket % wordBits;
        ++waiting;
    };

    std::ranges::fill(m_buckets, noEntry);
    std::ranges::fill(m_isInUse, 0);
    reach(m_terrain.nodeAt(start), start.x, start.y, 0, m_ways[m_terrain.nodeAt(start)]);
    // The order within a bucket is loose, so finding the goal only lets the rest be dropped, as they prove no better.
    while (waiting > 0) {
        const std::size_t bucket = current & ringMask;
        if (buckets[bucket] == noEntry) {
            const std::uint64_t later =
                (m_isInUse[bucket / wordBits] &= ~(std::uint64_t{1} << bucket % wordBits)) >> bucket % wordBits;
            current += later != 0 ? std::countr_zero(later) : wordBits - bucket % wordBits;
            continue;
        }
        const Entry entry = m_entries[buckets[bucket]];
        buckets[bucket] = entry.next;
        --waiting;
        if (entry.cost != costs[entry.node]) continue;
        if (costs[goalNode] < HUGE_VAL && entry.cost + estimate(entry.x, entry.y) >= costs[goalNode] * improvement)
            continue;
        ++m_expansions;
        const std::array<std::uint8_t, 8>& onward = worthTrying[m_ways[entry.node] & dominates];
        for (unsigned ways = entry.ways; ways != 0; ways &= ways - 1) {
            const int way = std::countr_zero(ways);
            const Cell step = Terrain::steps[way];
            const int node = entry.node + step.y * width + step.x;
            const double cost = entry.cost + m_entryCosts[node] * Terrain::stepLengths[way];
            if (cost >= costs[node] * improvement) continue;
            m_arrivals[node] = static_cast<std::uint8_t>(way);
            reach(node, entry.x + step.x, entry.y + step.y, cost, m_ways[node] & onward[way]);
        }
    }
    m_cost = costs[goalNode];
    for (const Entry& entry : m_entries) costs[entry.node] = HUGE_VAL;
    m_entries.clear();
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
