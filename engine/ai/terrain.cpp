#include "ai/terrain.hpp"

#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <array>
#include <numbers>

namespace fulcrum::ai {
namespace {

constexpr int longestSide = 8192;
constexpr std::array<Cell, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

} // namespace

Terrain::Terrain(int width, int height) : m_width(width), m_height(height) {
    if (width < 1 || height < 1 || width > longestSide || height > longestSide) {
        throw InputError(
            fmt::format("a terrain cannot be {}x{}: each side is from 1 to {}", width, height, longestSide));
    }
    m_costs.assign(static_cast<std::size_t>(width) * height, 1.0);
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
    for (const Cell step : steps) {
        const Cell to{from.x + step.x, from.y + step.y};
        if (!isOpen(to)) continue;
        const bool isDiagonal = step.x != 0 && step.y != 0;
        if (isDiagonal && !(isOpen({to.x, from.y}) && isOpen({from.x, to.y}))) continue;
        edges.push_back({indexOf(to), m_costs[indexOf(to)] * (isDiagonal ? std::numbers::sqrt2 : 1.0)});
    }
}

double Terrain::lowerBound(int from, int to) const {
    const int across = std::abs(from % m_width - to % m_width);
    const int down = std::abs(from / m_width - to / m_width);
    return m_leastCost * (std::max(across, down) + (std::numbers::sqrt2 - 1) * std::min(across, down));
}

} // namespace fulcrum::ai
