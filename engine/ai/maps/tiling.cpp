#include "ai/maps/tiling.hpp"

#include "ai/maps/funnel.hpp"
#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <numbers>

namespace fulcrum::ai {
namespace {

using std::numbers::sqrt3;

/// In sides.
Vec2 pitchOf(Tiling::Shape shape) {
    if (shape == Tiling::Shape::Squares) return {1, 1};
    return shape == Tiling::Shape::Hexagons ? Vec2{sqrt3, 1.5} : Vec2{0.5, sqrt3 / 2};
}

bool pointsUp(Cell triangle) {
    return ((triangle.x + triangle.y) & 1) == 0;
}

} // namespace

Tiling::Tiling(Shape shape, const Bounds& room, double side)
    : m_shape(shape), m_low(room.low), m_side(side), m_pitch(pitchOf(shape) * side) {
    if (!(side >= 1e-3 && side <= 1e5))
        throw InputError(fmt::format("a cell's side cannot be {:g}: it is from 0.001 to 100,000", side));
    // The others have ragged rims, so their first and last centres lie on the room's edges or past them.
    const double columns =
        std::max(1.0, std::ceil(room.size().x / m_pitch.x - 1e-9)) + (shape == Shape::Squares ? 0 : 1);
    const double rows = std::max(1.0, std::ceil(room.size().y / m_pitch.y - 1e-9)) + (shape == Shape::Hexagons ? 1 : 0);
    if (columns * rows > mostCells)
        throw InputError("the grid would have more than 1,000,000 cells", "make them larger");
    m_size = {static_cast<int>(columns), static_cast<int>(rows)};
    m_costs.assign(nodeCount(), 1);
    m_neighbors.resize(nodeCount());
    for (int index = 0; index < nodeCount(); ++index) {
        const Polygon outline = outlineOf(index);
        m_neighbors[index].fill(noCell);
        for (std::size_t edge = 0; edge < outline.size(); ++edge)
            m_neighbors[index][edge] =
                cellAt({outline[edge] + outline[(edge + 1) % outline.size()] - place(index).point});
    }
    m_work += 32 * m_costs.size();
}

Vec2 Tiling::centerOf(Cell cell) const {
    Vec2 inPitches{cell.x + 0.5, cell.y + 0.5};
    if (m_shape == Shape::Hexagons) inPitches = {cell.x + 0.5 * (cell.y & 1), 1.0 * cell.y};
    if (m_shape == Shape::Triangles) inPitches = {1.0 * cell.x, cell.y + (pointsUp(cell) ? 1 : 2) / 3.0};
    return m_low + Vec2{inPitches.x * m_pitch.x, inPitches.y * m_pitch.y};
}

Polygon Tiling::outlineOf(int index) const {
    const Cell cell{index % m_size.x, index / m_size.x};
    // In whole steps of a finer lattice, so that neighbours have the very same corners.
    const auto outline = [&](Cell origin, Vec2 step, std::initializer_list<Cell> corners) {
        Polygon polygon;
        for (const Cell corner : corners)
            polygon.push_back(m_low + Vec2{(origin.x + corner.x) * step.x, (origin.y + corner.y) * step.y});
        return polygon;
    };
    if (m_shape == Shape::Squares) return outline(cell, m_pitch, {{0, 0}, {1, 0}, {1, 1}, {0, 1}});
    if (m_shape == Shape::Hexagons) {
        return outline({2 * cell.x + (cell.y & 1), 3 * cell.y}, {m_pitch.x / 2, m_pitch.y / 3},
                       {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}});
    }
    return pointsUp(cell) ? outline(cell, m_pitch, {{-1, 0}, {1, 0}, {0, 1}})
                          : outline(cell, m_pitch, {{0, 0}, {1, 1}, {-1, 1}});
}

// In all three tilings, a cell is what is nearest to its centre.
int Tiling::cellAt(Place place) const {
    const auto along = [](double pitches, int count) {
        return static_cast<int>(std::floor(std::clamp(pitches, -3.0, count + 3.0)));
    };
    const Vec2 offset = place.point - m_low;
    const Cell guess{along(offset.x / m_pitch.x, m_size.x), along(offset.y / m_pitch.y, m_size.y)};
    Cell best = guess;
    for (int y = guess.y; y <= guess.y + 1 && m_shape != Shape::Squares; ++y) {
        for (int x = guess.x - 1; x <= guess.x + 1; ++x) {
            if ((centerOf({x, y}) - place.point).lengthSquared() < (centerOf(best) - place.point).lengthSquared())
                best = {x, y};
        }
    }
    return best.x >= 0 && best.y >= 0 && best.x < m_size.x && best.y < m_size.y ? best.y * m_size.x + best.x : noCell;
}

void Tiling::setCost(int index, double cost) {
    checkCell(index);
    m_costs[index] = checkedCost(cost);
    m_leastCostPerMetre = std::min(m_leastCostPerMetre, cost);
    ++m_revision;
}

void Tiling::paint(const Polygon& polygon, double cost) {
    checkedCost(cost);

    for (int index = 0; index < nodeCount(); ++index) {
        if (contains(polygon, place(index).point)) setCost(index, cost);
    }
}

void Tiling::block(const Walls& walls) {
    std::vector<int> near;
    for (int index = 0; index < nodeCount(); ++index) {
        const Vec2 center = place(index).point;
        walls.facing(center, m_side, near);
        Polygon inside = near.empty() ? Polygon{} : outlineOf(index);
        for (Vec2& corner : inside) corner = lerp(center, corner, 1 - 1e-5); // A wall may run along its edge.
        const auto cuts = [&](int wall) { return overlaps(inside, walls.all()[wall].from, walls.all()[wall].to); };
        if (!walls.isOpen(center) || std::ranges::any_of(near, cuts)) setCost(index, HUGE_VAL);
    }
    m_work += walls.takeWork();
}

void Tiling::edgesFrom(int node, std::vector<Edge>& edges) const {
    edges.clear();
    if (!isOpenCell(node)) return;
    const double step = m_shape == Shape::Squares    ? m_side
                        : m_shape == Shape::Hexagons ? m_side * sqrt3
                                                     : m_side / sqrt3;
    const std::array<int, 6>& beside = m_neighbors[node];
    for (int edge = 0; edge < std::ssize(beside); ++edge) {
        if (!isOpenCell(beside[edge])) continue;
        edges.push_back({beside[edge], step * m_costs[beside[edge]]});
        if (m_shape != Shape::Squares || !isOpenCell(beside[(edge + 1) % 4])) continue;
        const int diagonal = m_neighbors[beside[edge]][(edge + 1) % 4];
        if (isOpenCell(diagonal)) edges.push_back({diagonal, step * std::numbers::sqrt2 * m_costs[diagonal]});
    }
}

Place Tiling::nearestOpen(Place place) const {
    if (isOpen(place)) return {place.point};
    m_work += m_costs.size();
    int best = noCell;
    const auto gapTo = [&](int index) { return (this->place(index).point - place.point).lengthSquared(); };
    for (int index = 0; index < nodeCount(); ++index) {
        if (isOpenCell(index) && (best == noCell || gapTo(index) < gapTo(best))) best = index;
    }
    if (best == noCell) throw InputError("there is no open ground at all");
    return this->place(best);
}

std::vector<Edge> Tiling::entrances(Place start) const {
    const int index = cellAt(start);
    return {{index, m_costs[index] * distanceBetween(start, place(index))}};
}

double Tiling::directCost(Place start, Place goal) const {
    return cellAt(start) == cellAt(goal) ? m_costs[cellAt(start)] * distanceBetween(start, goal) : HUGE_VAL;
}

Route Tiling::smoothRouteThrough(Place start, const std::vector<int>& nodes, Place goal) const {
    const auto portalFrom = [&](int from, int edge) {
        const Polygon outline = outlineOf(from);
        return Portal{outline[(edge + 1) % outline.size()], outline[edge]};
    };
    std::vector<Portal> portals;
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        const std::array<int, 6>& beside = m_neighbors[nodes[i - 1]];
        for (int edge = 0; edge < std::ssize(beside); ++edge) {
            if (beside[edge] == nodes[i]) portals.push_back(portalFrom(nodes[i - 1], edge));
            const int nextEdge = (edge + 1) % 4;
            if (m_shape != Shape::Squares || beside[edge] == noCell || m_neighbors[beside[edge]][nextEdge] != nodes[i])
                continue;
            // A diagonal step widens into each cell beside it that is no dearer than its ends.
            const Portal right = portalFrom(nodes[i - 1], edge);
            const double dearest = std::max(m_costs[nodes[i - 1]], m_costs[nodes[i]]);
            const Portal left = portalFrom(nodes[i - 1], nextEdge);
            const bool widensLeft = m_costs[beside[nextEdge]] <= dearest;
            const bool widensRight = m_costs[beside[edge]] <= dearest;
            portals.push_back({widensLeft ? left.left : left.right, widensRight ? right.right : right.left});
            portals.push_back({widensLeft ? portalFrom(beside[nextEdge], edge).left : left.right,
                               widensRight ? portalFrom(beside[edge], nextEdge).right : right.left});
        }
    }
    Funnel funnel(start.point, std::move(portals), goal.point);
    while (funnel.step()) m_work += 4;
    Route route;
    for (const Funnel::Corner& corner : funnel.corners()) route.add({corner.point});
    return route;
}

} // namespace fulcrum::ai
