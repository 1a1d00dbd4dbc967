#include "ai/terrain.hpp"

#include "core/diagnostic.hpp"

#include <fmt/core.h>

namespace fulcrum::ai {
namespace {

constexpr int longestSide = 8192;

} // namespace

Terrain::Terrain(int width, int height) : m_width(width), m_height(height) {
    if (width < 1 || height < 1 || width > longestSide || height > longestSide) {
        throw InputError(
            fmt::format("a terrain cannot be {}x{}: each side is from 1 to {}", width, height, longestSide));
    }
    m_costs.assign(static_cast<std::size_t>(width) * height, 1.0);
}

Terrain::Terrain(int width, int height, const std::vector<bool>& isOpen) : Terrain(width, height) {
    for (int node = 0; node < width * height; ++node) m_costs[node] = isOpen[node] ? 1 : wall;
}

int Terrain::nodeAt(Cell cell) const {
    if (isInside(cell)) return indexOf(cell);
    throw InputError(fmt::format("cell ({}, {}) is outside the {}x{} terrain", cell.x, cell.y, m_width, m_height),
                     "isOpen is false outside the terrain, so ask it first");
}

Cell Terrain::cellOf(int node) const {
    checkNode(node);
    return {node % m_width, node / m_width};
}

void Terrain::setCost(Cell cell, double cost) {
    if (!(cost > 0)) throw InputError(fmt::format("a cell cannot cost {}: costs are positive", cost));
    m_costs[nodeAt(cell)] = cost;
    m_leastCost = std::fmin(m_leastCost, cost);
}

void Terrain::edgesFrom(int node, std::vector<Edge>& edges) const {
    edges.clear();
    const Cell from{node % m_width, node / m_width};
    if (!isOpen(from)) return;
    for (std::size_t way = 0; way < steps.size(); ++way) {
        const int to = node + indexOf(steps[way]);
        if (allows(from, steps[way])) edges.push_back({to, m_costs[to] * stepLengths[way]});
    }
}

double Terrain::lowerBound(int from, int to) const {
    const int across = std::abs(from % m_width - to % m_width);
    const int down = std::abs(from / m_width - to / m_width);
    return m_leastCost * (std::max(across, down) + (std::numbers::sqrt2 - 1) * std::min(across, down));
}

} // namespace fulcrum::ai
